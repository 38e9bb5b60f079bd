import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type LaunchOptions } from 'playwright-core';
import { run } from './run.js';
import { root } from './workspace.js';

/** The headless shell comes first: with no windows to draw, it opens a page for under half the work. */
const PROGRAMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

const HOW_TO_INSTALL = `The browser tests need Chrome or Chromium, and none was found. Install one:
  Debian   sudo apt-get install chromium-headless-shell
  Ubuntu   sudo snap install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome
or set CHROME_PATH to the program of one that you have.`;

function usualPlaces(): string[] {
  const { PATH = '', LOCALAPPDATA, PROGRAMFILES } = process.env;
  if (process.platform === 'win32') {
    const browsers = [
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ];
    const folders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
    return browsers.flatMap((browser) =>
      folders.flatMap((folder) => (folder ? [join(folder, browser)] : [])),
    );
  }
  const applications = ['Google Chrome', 'Chromium'].flatMap((name) =>
    ['/', homedir()].map((base) => join(base, `Applications/${name}.app/Contents/MacOS/${name}`)),
  );
  const folders = [...PATH.split(delimiter).filter(Boolean), '/usr/bin', '/snap/bin'];
  return [
    ...(process.platform === 'darwin' ? applications : []),
    ...PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program))),
    '/opt/google/chrome/chrome',
  ];
}

/** The path of Chrome or Chromium: `CHROME_PATH`, the usual places, then Playwright's own copy. */
export function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (!chosen) return [...usualPlaces(), chromium.executablePath()].find((at) => existsSync(at));
  if (!existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  return chosen;
}

function installWithApt(): string | undefined {
  if (!existsSync('/usr/bin/apt-get') || process.getuid?.() !== 0) return undefined;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run('apt-get', ['update', '-qq'], { env });
  const install = (browser: string): boolean =>
    run(
      'apt-get',
      ['install', '-qq', '-y', '--no-install-recommends', browser, 'fonts-liberation'],
      { env },
    );
  if (!install('chromium-headless-shell')) install('chromium');
  return findBrowser();
}

function installWithPlaywright(): string | undefined {
  const cli = join(root, 'node_modules', 'playwright-core', 'cli.js');
  run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  return findBrowser();
}

/** Finds a browser, else installs one, else throws an error that says what to install. */
export function ensureBrowser(): string {
  const found = findBrowser();
  if (found) return found;
  console.log('Found no Chrome or Chromium; trying to install one.');
  const installed = installWithApt() ?? installWithPlaywright();
  if (!installed) throw new Error(HOW_TO_INSTALL);
  return installed;
}

/** Playwright's options for a headless browser that makes no requests of its own. */
export function launchOptions(): LaunchOptions {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error(HOW_TO_INSTALL);
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-gpu',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
    ],
  };
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch(launchOptions());
}
