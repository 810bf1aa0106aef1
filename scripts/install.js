// Installs what is missing: the packages, and with --browser a Chromium for the browser tests.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromiumOnPath } from './chromium.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const packagesIn = (file) =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};

function hasPackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
}

async function installBrowser() {
  const { chromium } = await import('@playwright/test');
  if (chromiumOnPath() || existsSync(chromium.executablePath())) return true;
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  return (
    run('npx playwright install chromium') ||
    run(`${sudo}apt-get update && ${sudo}apt-get install -y chromium`)
  );
}

// Scripts are skipped because ours is a build, which the caller makes anyway.
if (!hasPackages() && !run('npm ci --include=dev --ignore-scripts')) process.exit(1);
if (process.argv.includes('--browser') && !(await installBrowser())) {
  console.error('No browser could be installed. Put a Chromium on PATH, and try again.');
  process.exit(1);
}
