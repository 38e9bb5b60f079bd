import { deadEnd, type DeadEndMove, type Heir } from '@deerstalker/core/dead-end';
import { dealRecord } from '@deerstalker/core/engine';
import type { GuideScript } from '../../table/presenter.js';
import type { DeadEndBoardTypes } from './scene.js';

const roll: DeadEndMove = { type: 'roll' };
const keepPortrait: DeadEndMove = { type: 'keepPortrait' };
const walk = (heir: Heir, steps: number, x: number, y: number): DeadEndMove => ({
  type: 'move',
  heir,
  steps,
  to: { x, y },
});

/** It begins after the opening, in which no trap can be sprung. */
export const guide: GuideScript<DeadEndBoardTypes> = {
  seats: [{}, { level: 'casual' }, { level: 'casual' }],
  record: {
    ...dealRecord(deadEnd, { players: 3, seed: 'guide-1494' }),
    moves: [
      [roll, walk('maid', 3, 10, 3), walk('coach', 2, 5, 1)],
      [roll, walk('gardener', 4, 1, 1), walk('seer', 1, 7, 2)],
      [roll, keepPortrait, walk('chef', 8, 0, 5)],
      [roll, walk('butler', 5, 2, 2), walk('friend', 4, 3, 1)],
      [roll, walk('boyfriend', 6, 11, 1), walk('chauffeur', 2, 6, 8)],
      [roll, walk('cat', 6, 8, 1), walk('hairdresser', 4, 4, 1)],
      [roll],
    ].flat(),
  },
  steps: [
    { say: 'guide.heirs', look: '.hand' },
    { say: 'guide.goal', look: '.portrait' },
    {
      say: 'guide.rival',
      move: walk('gardener', 4, 1, 5),
      at: { '[data-place="1,5"]': 'guide.trap' },
    },
    { say: 'guide.draw' },
    { move: { type: 'draw' } },
    { say: 'guide.spring', move: { type: 'spring', card: 'chandelier+statue' } },
    { say: 'guide.sprung' },
    {
      say: 'guide.own',
      move: walk('chef', 5, 1, 9),
      at: { '[data-place="1,9"]': 'guide.door' },
    },
    ...[
      [roll, keepPortrait, walk('chauffeur', 4, 10, 2), walk('maid', 4, 11, 6)],
      [roll, walk('doctor', 3, 1, 1), walk('coach', 2, 7, 1)],
    ]
      .flat()
      .map((move) => ({ move })),
    { say: 'guide.secret' },
    { say: 'guide.detective', look: '.detective' },
    { say: 'guide.finish', look: '.door' },
  ],
};
