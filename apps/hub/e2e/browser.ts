import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

interface BrowserKind {
  /** The environment variable that names its program. */
  variable: string;
  names: string[];
  usualPlaces: string[];
  howToGetOne: string;
}

const onWindows = (path: string): string[] =>
  [process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA]
    .filter((folder) => folder !== undefined)
    .map((folder) => join(folder, path));

export const CHROME: BrowserKind = {
  variable: 'CHROME_PATH',
  names: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'],
  usualPlaces: [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...onWindows('Google/Chrome/Application/chrome.exe'),
  ],
  howToGetOne:
    'Install Chrome or Chromium (on Debian: apt-get install chromium), or set CHROME_PATH to its program.',
};

export const FIREFOX: BrowserKind = {
  variable: 'FIREFOX_PATH',
  names: ['firefox-esr', 'firefox'],
  usualPlaces: [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    ...onWindows('Mozilla Firefox/firefox.exe'),
  ],
  howToGetOne:
    'Install Firefox (on Debian: apt-get install firefox-esr), or set FIREFOX_PATH to its program.',
};

/** The program that the kind's variable names, or else the first of its kind on this computer. */
export function findBrowser({ variable, names, usualPlaces }: BrowserKind = CHROME):
  string | undefined {
  const { [variable]: named, PATH = '' } = process.env;
  if (named) {
    if (existsSync(named)) return named;
    console.error(`${variable} is ${named}, but there is no such file.`);
    process.exit(1);
  }
  const onPath = PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return [...onPath, ...usualPlaces].find((path) => existsSync(path));
}
