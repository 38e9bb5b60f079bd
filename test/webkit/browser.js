// Playwright drives only its own patched WebKit. Selenium drives WebKitGTK, on a virtual screen.
import { spawn, spawnSync } from 'node:child_process';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { ensurePackages } from '../../scripts/debian.js';

const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth'];
const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth'];
const SCREEN = { width: 1300, height: 1200 };

const isOnPath = (program) => spawnSync('which', [program]).status === 0;

/** A WebKit window, and a function that ends it. */
export async function launchWebKit() {
  ensurePackages(PACKAGES, () => PROGRAMS.every(isOnPath));
  const port = await findFreePort('127.0.0.1');
  const screen = `--server-args=-screen 0 ${SCREEN.width}x${SCREEN.height}x24 -nolisten tcp`;
  const server = spawn(
    'xvfb-run',
    ['--auto-servernum', screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
    {
      detached: true,
      stdio: 'ignore',
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    },
  );
  // It leads a process group, which holds the screen and the browser too.
  const stop = () => server.exitCode === null && !server.signalCode && process.kill(-server.pid);
  server.unref();
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000);
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  return { browser, close: () => browser.quit().finally(stop) };
}
