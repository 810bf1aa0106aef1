// Installs what is missing: the packages; with --browser, a Chromium; with --other-browsers,
// Debian's WebKit and Firefox.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { chromiumOnPath, onPath } from './programs.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const packagesIn = (file) =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};

function apt(packages) {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo ';
  return run(`${sudo}apt-get update && ${sudo}apt-get install -y ${packages}`);
}

function installPackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  const present = Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || installed[path]?.version === version,
  );
  // Scripts are skipped because ours leads back here. A global install from git hands its own
  // settings down to this one, so they are set aside.
  return present || run('npm ci --include=dev --ignore-scripts --global=false --prefix=.');
}

async function installChromium() {
  const { chromium } = await import('@playwright/test');
  if (chromiumOnPath() || existsSync(chromium.executablePath())) return true;
  return run('npx playwright install chromium') || apt('chromium chromium-headless-shell');
}

function installOtherBrowsers() {
  const present = ['WebKitWebDriver', 'xvfb-run', 'firefox-esr'].every((name) => onPath(name));
  return present || apt('webkit2gtk-driver xvfb xauth firefox-esr');
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (!installPackages()) fail('The packages could not be installed.');
if (process.argv.includes('--browser') && !(await installChromium())) {
  fail('No browser could be installed. Put a Chromium on PATH, and try again.');
}
if (process.argv.includes('--other-browsers') && !installOtherBrowsers()) {
  fail('This needs Debian’s webkit2gtk-driver, xvfb and firefox-esr.');
}
