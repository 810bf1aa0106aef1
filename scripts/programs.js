import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** Undefined leaves Playwright to use its own. */
export function chromiumOnPath() {
  return onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');
}
