import type { Game } from '@deerstalker/core/engine';
import { legalMovesOf, positionOf } from '@deerstalker/core/inspection';
import { stateName, type Chart } from './chart.js';
import type { CheckOptions } from './options.js';
import type { Step } from './trace.js';

export function assertInvariants(game: Game, { invariants }: CheckOptions, step: Step): void {
  if (!invariants) return;
  const position = positionOf(game, step.snapshot);
  const { phase, state } = position;
  const rules = Object.entries(invariants)
    .filter(([name]) => step.snapshot.matches(name))
    .flatMap(([, named]) => Object.entries(named));
  if (!rules.length) throw new Error(`"${phase}" has no invariant`);
  const legal = legalMovesOf(game, position);
  for (const [name, holds] of rules) {
    if (holds(state, legal) !== true) throw new Error(`In "${phase}" it is not so that ${name}`);
  }
}

export function assertStatesExist({ states }: Chart, { invariants = {} }: CheckOptions): void {
  const unknown = Object.keys(invariants).find((name) => !states.map(stateName).includes(name));
  if (unknown) throw new Error(`"invariants" names "${unknown}", which is not a state`);
}
