import { test } from 'vitest';
import { sameValue } from '../../packages/core/src/engine/index.js';
import { games } from '../../packages/core/src/index.js';
import { checksFor } from '../../packages/testing/src/index.js';
import { chartOptionsOf } from '../model/games/index.js';
import { storedRecords } from '../model/paths.js';

const files = import.meta.glob('./games/*.ts', { eager: true, import: 'default' });

for (const game of games) {
  const secrets = files[`./games/${game.id}.ts`];
  if (!secrets) throw new Error(`Write test/conformance/games/${game.id}.ts`);

  // The package lets a viewer know everything. In these four, something is hidden at every move.
  function redeal(state, at) {
    const other = secrets.redeal(state, at);
    if (!other || sameValue(state, other)) throw new Error('The redeal changed nothing');
    return other;
  }

  const options = { ...secrets, ...chartOptionsOf(game), redeal, records: storedRecords(game) };
  for (const { name, run } of checksFor(game, options)) test(name, run);
}
