// `npm run build [dist] [lib] [site] [server]`: with no names, all four.
import { buildClassicScripts } from './build/classic-scripts.js';
import { buildModules } from './build/modules.js';
import { buildServer } from './build/server.js';
import { buildSite } from './build/site.js';

const TARGETS = ['dist', 'lib', 'site', 'server'];
const names = process.argv.length > 2 ? process.argv.slice(2) : TARGETS;

const unknown = names.find((name) => !TARGETS.includes(name));
if (unknown) {
  console.error(`Cannot build "${unknown}". Choose from: ${TARGETS.join(', ')}.`);
  process.exit(1);
}

// The server holds the site, which holds dist.
const needsSite = names.includes('site') || names.includes('server');
if (names.includes('dist') || needsSite) {
  const libraries = await buildClassicScripts();
  console.log('Built dist.');
  if (needsSite) {
    await buildSite(libraries);
    console.log('Built site.');
  }
}
if (names.includes('server')) {
  await buildServer();
  console.log('Built the server.');
}
if (names.includes('lib')) {
  await buildModules();
  console.log('Built lib.');
}
