import { preview } from 'vite';
import { buildClassicScripts } from './build/classic-scripts.js';
import { buildSite, siteConfig } from './build/site.js';

await buildSite(await buildClassicScripts());

// If the port is taken, Vite moves on to the next free one.
const port = Number(process.env.PORT ?? 4221);
const server = await preview({ ...siteConfig, preview: { port, host: process.env.HOST } });
console.log(`\nDeerstalker is at ${server.resolvedUrls?.local[0]} (Ctrl+C stops it)`);
