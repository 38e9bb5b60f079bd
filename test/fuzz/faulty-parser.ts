import { RecordError } from '@deerstalker/core/engine';

/** Fails in the way that its input names, to show that the harness notices. */
export function parse(fault: string): unknown {
  const kept: unknown[] = [];
  while (fault === 'hang');
  while (fault === 'memory') kept.push(new Array(100_000).fill(0.5));
  if (fault === 'raw') throw new TypeError('not ours');
  if (fault === 'refuse') throw new RecordError('damaged', 'ours');
  return fault;
}
