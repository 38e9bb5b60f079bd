// `npm run build [dist] [lib] [site]`: with no names, all three.
import { buildClassicScripts } from './build/classic-scripts.js';
import { buildModules } from './build/modules.js';
import { buildSite } from './build/site.js';

const TARGETS = ['dist', 'lib', 'site'];
const names = process.argv.length > 2 ? process.argv.slice(2) : TARGETS;

const unknown = names.find((name) => !TARGETS.includes(name));
if (unknown) {
  console.error(`Cannot build "${unknown}". Choose from: ${TARGETS.join(', ')}.`);
  process.exit(1);
}

if (names.includes('dist') || names.includes('site')) {
  const libraries = await buildClassicScripts();
  console.log('Built dist.');
  if (names.includes('site')) {
    await buildSite(libraries);
    console.log('Built site.');
  }
}
if (names.includes('lib')) {
  await buildModules();
  console.log('Built lib.');
}
