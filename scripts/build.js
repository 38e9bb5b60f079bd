// `npm run build [dist] [lib] [site]`: with no names, all three.
import { buildClassicScripts } from './build/classic-scripts.js';
import { buildModules } from './build/modules.js';
import { buildSite } from './build/site.js';

const steps = { dist: buildClassicScripts, lib: buildModules, site: buildSite };
const names = process.argv.slice(2);

const unknown = names.find((name) => !Object.hasOwn(steps, name));
if (unknown) {
  console.error(`Cannot build "${unknown}". Choose from: ${Object.keys(steps).join(', ')}.`);
  process.exit(1);
}
if (names.includes('site')) names.push('dist');

for (const [name, step] of Object.entries(steps)) {
  if (names.length > 0 && !names.includes(name)) continue;
  await step();
  console.log(`Built ${name}.`);
}
