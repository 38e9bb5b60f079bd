// Finds anew the games in `records/`. Run it after a change to a statechart:
//   npx tsx test/model/write.ts [game id]
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { formatCode, games } from '../../packages/core/src/index.js';
import { routesOf, takesAll, type Route } from '../../packages/testing/src/routes.js';
import { playedTo, tracerOf, type Step } from '../../packages/testing/src/trace.js';
import { findCovering } from './covering.js';
import { chartOptionsOf } from './games/index.js';
import type { Players } from './players.js';
import { findWitnesses } from './witnesses.js';

const [asked] = process.argv.slice(2);

for (const game of games.filter(({ id }) => id === (asked ?? id))) {
  const players: Players = (await import(`./players/${game.id}.js`)).default;
  const options = chartOptionsOf(game);
  const tracer = tracerOf(game);
  const routes = routesOf(tracer.chart);
  const isListed = (route: Route) =>
    (options.impossible ?? []).some(({ takes }) => takesAll(route, takes));

  const starts = players.starts().map((played) => tracer.trace(played).at(-1)!);
  const covering = findCovering(tracer, options, starts);
  const known = [...starts, ...covering.map(({ last }) => last)];
  const { witnesses, missing, effort } = findWitnesses(tracer, players, routes, isListed, known);

  const codeOf = (last: Step) => formatCode({ format: 1, game: game.id, ...playedTo(last) });
  const stored = {
    starts: starts.map(codeOf),
    covering: Object.fromEntries(covering.map(({ name, last }) => [name, codeOf(last)])),
    witnesses: witnesses.map(codeOf),
  };
  const filepath = fileURLToPath(new URL(`records/${game.id}.ts`, import.meta.url));
  const text = `// Written by ../write.ts.\nexport default ${JSON.stringify(stored, null, 2)};`;
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));

  for (const kind of new Set(routes.map((route) => route.kind))) {
    const count = (some: Route[]) => some.filter((route) => route.kind === kind).length;
    console.log(`${game.id}: ${count(routes)} ${kind}s, of which ${count(missing)} not found`);
  }
  console.log(`${game.id}: ${effort} moves searched, ${witnesses.length} witnesses stored`);
  for (const route of routes.filter((each) => isListed(each) !== missing.includes(each))) {
    console.error(`${isListed(route) ? 'Listed, but found' : 'Not found'}: ${route.name}`);
    process.exitCode = 1;
  }
}
