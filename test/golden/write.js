// Writes the golden records that are missing. With --views it also renews the digests of the
// others, after a deliberate change to a view. It never changes a record, a code or an outcome.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { runnerImport } from 'vite';

const { module } = await runnerImport(fileURLToPath(new URL('golden.ts', import.meta.url)));

for (const { game, setup, name, file } of module.goldens) {
  const old = existsSync(file) && JSON.parse(readFileSync(file, 'utf8'));
  if (old && !process.argv.includes('--views')) continue;
  const golden = old
    ? { ...old, views: module.describeRecord(old.record).views }
    : module.playGolden(game, setup);
  const style = { ...(await resolveConfig(file)), parser: 'json' };
  mkdirSync(new URL('.', file), { recursive: true });
  writeFileSync(file, await format(JSON.stringify(golden), style));
  console.log(`Wrote ${name}`);
}
