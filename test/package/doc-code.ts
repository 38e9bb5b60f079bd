import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/workspace.js';

/** The code blocks of a page of the docs. A block is a `file` if its first line is a comment that names one. */
export function codeBlocksOf(page: string) {
  const text = readFileSync(join(root, 'docs', page), 'utf8').replaceAll('\r\n', '\n');
  return [...text.matchAll(/^```\w+\n(.*?)^```$/gms)].map(([, code]) => ({
    code,
    file: /^(?:---\n)?(?:\/\/|<!--) ([\w/.-]+\.\w+)(?: -->)?\n/.exec(code)?.[1],
  }));
}
