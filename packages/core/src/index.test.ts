import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { build } from 'vite';
import { expect, test } from 'vitest';

const index = fileURLToPath(new URL('index.ts', import.meta.url));
const program = `
  import { clue, createMatch } from ${JSON.stringify(index)};
  const match = createMatch(clue, { players: 2, seed: 1 });
  match.play(0, { type: 'roll' });
  report(match.phase);`;

test('a bundle of clue and createMatch holds no DOM and no other game, and runs with no host', async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'program',
        resolveId: (id) => (id === 'program' ? '\0program' : null),
        load: (id) => (id === '\0program' ? program : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'program', output: { format: 'iife' } } },
  });
  const [{ code, moduleIds }] = output;
  expect(code).not.toMatch(/\b(document|HTMLElement|customElements|localStorage|navigator)\b/);
  const needed =
    /\/(xstate|valibot|@noble\/ciphers)\/|\/core\/src\/(index\.ts|engine\/|records\/|deduction\/|games\/clue\/)|^\0/;
  expect(moduleIds.filter((id) => !needed.test(id))).toEqual([]);

  const phases = [];
  runInNewContext(code, { report: (phase) => phases.push(phase), console });
  expect(phases).toEqual(['moving']);
});
