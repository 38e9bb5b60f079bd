import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseCode, replayMatch } from '../../packages/core/src/index.js';
import { describeRecord, goldens } from './golden.js';

// A failure here means that saved games and shared codes no longer replay as they did.
describe.each(goldens)('$name', ({ file }) => {
  function read() {
    expect(existsSync(file), 'write it with: node test/golden/write.js').toBe(true);
    return JSON.parse(readFileSync(file, 'utf8'));
  }

  test('the record replays to the same outcome', () => {
    const { record, outcome } = read();
    expect(replayMatch(record).outcome).toEqual(outcome);
  });

  test('every seat sees what it saw', () => {
    const { record, views } = read();
    expect(describeRecord(record).views).toBe(views);
  });

  test('the code and the record still stand for each other', () => {
    const { record, code } = read();
    expect(parseCode(code)).toEqual(record);
    expect(describeRecord(record).code).toBe(code);
  });
});
