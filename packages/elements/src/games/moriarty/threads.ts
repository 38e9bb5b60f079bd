import type { Tile } from '@deerstalker/core/moriarty';
import { svg } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Arrangement } from './arrangement.js';
import { pathThrough } from './outline.js';

/** A thread from each solved Crime to Moriarty. It runs under the pictures, and over joined borders. */
export function drawThreads(paths: readonly Tile[][], { locate }: Arrangement): unknown {
  return ['casing', 'thread'].map((name) =>
    repeat(
      paths,
      (path) => path.join(),
      (path) =>
        svg`<path class=${name} pathLength="1" d=${pathThrough(path.map((tile) => locate(tile)))} />`,
    ),
  );
}
