import { describe, expect, test } from 'vitest';
import { games } from '../../packages/core/src/index.js';
import { unreachedBy } from '../../packages/testing/src/coverage.js';
import { tracerOf } from '../../packages/testing/src/trace.js';
import { coveringPaths } from './paths.js';

describe.each(games)('the covering paths of $id', (game) => {
  const { chart, trace } = tracerOf(game);
  const paths = coveringPaths(game).map(trace);

  test('reach every state and take every branch', () => {
    expect(unreachedBy(chart, paths.flat())).toEqual([]);
  });

  test('leave something unreached without any one of them', () => {
    for (const path of paths) {
      const others = paths.filter((other) => other !== path);
      expect(unreachedBy(chart, others.flat())).not.toEqual([]);
    }
  });
});
