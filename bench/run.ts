// `npm run bench [name…]`. A measurement is a file in `measurements/` whose `measure()` yields
// figures. It measures the built package, as a user would get it.
import { readdirSync } from 'node:fs';
import { arch, availableParallelism, cpus, loadavg, platform, totalmem } from 'node:os';
import { run } from '../scripts/run.js';
import { formatFigure, isMet, type Figure } from './figure.js';

interface Measurement {
  measure(): Iterable<Figure> | AsyncIterable<Figure>;
}

const folder = new URL('measurements/', import.meta.url);
const known = readdirSync(folder).flatMap((file) => /^(.+)\.ts$/.exec(file)?.[1] ?? []);
const asked = process.argv.slice(2);

const unknown = asked.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no measurement "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(1);
}
const names = asked.length > 0 ? asked : known;
const needsServer = names.some((name) => name.startsWith('online-'));
const builds = ['dist', 'lib', ...(needsServer ? ['server'] : [])];
if (!run(process.execPath, ['--import', 'tsx', 'scripts/build.ts', ...builds])) process.exit(1);

console.log(
  `\n${cpus()[0]?.model}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB,`,
  `${platform()} ${arch()}, Node ${process.versions.node}, load ${loadavg()[0]?.toFixed(1)}\n`,
);

for (const name of names) {
  try {
    const { measure } = (await import(new URL(`${name}.ts`, folder).href)) as Measurement;
    for await (const figure of measure()) {
      console.log(formatFigure(figure));
      if (!isMet(figure)) process.exitCode = 1;
    }
  } catch (error) {
    console.error(`${name} could not be measured:`, error);
    process.exitCode = 1;
  }
}
