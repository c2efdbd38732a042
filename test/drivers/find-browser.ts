/** Finds an installed Chrome or Chromium, for the tests and the benchmark of the pupil's page. */
import fs from 'node:fs';
import path from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const NO_BROWSER = 'No Chrome or Chromium was found. Install one, or set CHROME to its path.';

/** Returns the browser that `CHROME` names, or else the first on the PATH or in its usual place. */
export function findBrowser() {
  const { CHROME, PATH = '' } = process.env;
  const onPath = PATH.split(path.delimiter).flatMap((folder) => NAMES.map((name) => path.join(folder, name)));
  return (CHROME ? [CHROME] : [...onPath, ...USUAL_PLACES]).find((file) => fs.existsSync(file));
}
