import type { BakerStreetMove } from '@deerstalker/core/baker-street';
import type { SVGTemplateResult } from 'lit';
import { ICONS, lineIcon } from '../../../base/art/icons.js';

const SWAP = lineIcon('M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4');

export const ACTION_ART: Record<BakerStreetMove['type'], SVGTemplateResult> = {
  assist: lineIcon('M3 4h18v12H11l-5 5v-5H3zm4 4h10M7 12h6'),
  investigate: lineIcon('M5 2h14v20H5zm7 15V8m-4 3 4-4 4 4'),
  eliminate: lineIcon('M5 2h14v20H5zm4 6 6 8m0-8-6 8'),
  confirm: lineIcon('M5 9a7 7 0 1 0 14 0A7 7 0 1 0 5 9m4 0 2 2.5L15 7M8 15l-1 7 5-3 5 3-1-7'),
  pursue: lineIcon('M12 2v20m-4 0h8M12 4h7l3 3-3 3h-7m0 1H5l-3 3 3 3h7'),
  distract: lineIcon('M5 17q2-2 2-7a5 5 0 0 1 10 0q0 5 2 7zm5 3q2 2 4 0M12 2v3'),
  foresee: ICONS.board,
  sniff: lineIcon('M6 19c0-9 12-9 12 0q-3 2-6 0-3 2-6 0M4 9v2m5-7v3m6-3v3m5 2v2'),
  recover: ICONS.again,
  exchange: SWAP,
  trade: SWAP,
  decline: ICONS.done,
  leave: ICONS.done,
  bury: lineIcon('M12 3v11m-4-4 4 4 4-4M4 18h16M4 21h16'),
  pick: ICONS.done,
};
