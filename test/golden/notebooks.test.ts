import { expect, test } from 'vitest';
import { parseLink, parseSave } from '../../packages/elements/src/tools/notebook/storage.js';
import notebooks from './notebooks.json';

// A failure here means that shared notebook links, or saved notebooks, no longer open.

test.each(notebooks)('a link and a save of format 1 open whole: $name', ({ link, save, notes }) => {
  expect(parseLink(link)).toEqual(notes);
  expect(parseSave(save).notes).toEqual(notes);
});
