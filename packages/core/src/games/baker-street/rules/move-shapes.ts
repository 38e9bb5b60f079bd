import * as v from 'valibot';
import { moveShape, wholeNumber, type MoveShapes } from '../../../engine/index.js';
import { ICONS, KINDS } from './cards.js';
import type { BakerStreetMove } from './moves.js';

const lead = v.picklist(KINDS);
const slot = wholeNumber;
const to = wholeNumber;

/** Game codes count moves in this order, so it never changes. */
export const MOVE_SHAPES: MoveShapes<BakerStreetMove> = {
  assist: v.union([
    moveShape('assist', { to, icon: v.picklist(ICONS) }),
    moveShape('assist', { to, value: wholeNumber }),
  ]),
  investigate: moveShape('investigate', { slot, lead }),
  confirm: moveShape('confirm', { lead }),
  eliminate: moveShape('eliminate', { slot }),
  pursue: moveShape('pursue', { lead }),
  distract: moveShape('distract'),
  foresee: moveShape('foresee'),
  sniff: moveShape('sniff'),
  recover: moveShape('recover', { eliminated: wholeNumber }),
  exchange: moveShape('exchange', { eliminated: wholeNumber, lead, played: wholeNumber }),
  trade: moveShape('trade', { slot, to, theirSlot: slot }),
  decline: moveShape('decline'),
  leave: moveShape('leave'),
  bury: moveShape('bury'),
  pick: moveShape('pick', { card: wholeNumber }),
};
