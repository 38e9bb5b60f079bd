import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import compression from 'compression';
import express, { Router } from 'express';

/** Tells the site's scripts that its host has tables. The static site has none, and so asks for nothing. */
const MARK = '<meta name="deerstalker-server" />';

export function siteRoutes(folder: string): Router {
  const router = Router().use(compression());
  for (const name of readdirSync(folder).filter((each) => each.endsWith('.html'))) {
    const page = readFileSync(join(folder, name), 'utf8').replace('</head>', `${MARK}</head>`);
    router.get(name === 'index.html' ? ['/', `/${name}`] : `/${name}`, (_, response) => {
      response.type('html').send(page);
    });
  }
  return router.use(express.static(folder));
}
