import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchOptions } from '../../scripts/browser.js';
import { servePages } from '../../scripts/serve.js';
import { startNetwork } from './network.js';
import { useServer } from './tables.js';

export const control = (page, action) => page.locator(`[data-action="${action}"]`).first();
export const press = (page, action) => control(page, action).click();
export const shows = (page, text) => page.getByText(text).first().waitFor();

export async function joinAs(page, name) {
  await page.fill('input[name=name]', name);
  await press(page, 'join');
}

export async function violationsIn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run('[server]'));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** A blog and a server on two origins. Their names make both plain http, as on a school's network. */
export function useDevices() {
  const server = useServer();
  const opened = [];
  const complaints = [];
  const world = { server, network: undefined, address: '', publish, device };
  let browser;

  beforeAll(async () => {
    const options = launchOptions();
    options.args.push('--host-resolver-rules=MAP *.test 127.0.0.1');
    browser = await chromium.launch(options);
    world.network = await startNetwork(server.url);
    world.address = `http://games.test:${world.network.port}`;
  });
  afterEach(async () => {
    for (const each of opened.splice(0)) await each.close();
    world.network.mendAll();
    expect(complaints.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    world.network.close();
  });

  /** Gives the address of a post with this element. Its policy is the least that online play needs. */
  async function publish(tag, attributes = '', scripts = [tag, 'online']) {
    const sources = scripts.map((name) => `<script src="/dist/${name}.js"></script>`).join('');
    const element = `<${tag} server="${world.address}" pace="instant" ${attributes}></${tag}>`;
    const { host } = new URL(world.address);
    const policy = `default-src 'none'; script-src 'self'; connect-src http://${host} ws://${host}`;
    const blog = await servePages(
      {
        '/': `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>${element}${sources}`,
      },
      { 'content-security-policy': policy },
    );
    opened.push(blog);
    return blog.url.replace('127.0.0.1', 'blog.test');
  }

  /** A browser with storage of its own. An error in it fails the test, unless it is a failed request. */
  async function device(name, url, [width, height] = [376, 640]) {
    const context = await browser.newContext({
      userAgent: name,
      viewport: { width, height },
      reducedMotion: 'reduce',
    });
    opened.unshift(context);
    context.on('weberror', (error) => complaints.push(error.error().stack));
    context.on('console', (line) => {
      const isOfNetwork = /Failed to load resource|WebSocket|connection was closed/.test(
        line.text(),
      );
      if (line.type() === 'error' && !isOfNetwork) complaints.push(line.text());
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  }

  return world;
}
