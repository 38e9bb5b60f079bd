import { cameo } from './base/art/cameo.js';
import { die } from './base/art/die.js';
import { HOLMES, WATSON } from './base/art/portraits.js';
import { cardArt } from './clue-shared/art/card-art.js';
import { petArt } from './clue-shared/art/pets.js';
import { EVIDENCE_ART } from './games/baker-street/art/evidence.js';
import { heirArt } from './games/dead-end/art/heirs.js';
import { trapArt } from './games/dead-end/art/traps.js';
import { tileArt } from './games/moriarty/art/tiles.js';

/** Three pictures that stand for each element, by tag. Each fills a 48 by 48 box. */
export const COVERS: Record<string, readonly unknown[]> = {
  'clue-board': [cardArt('candlestick'), cardArt('scarlet'), cardArt('library')],
  'baker-street-case': [EVIDENCE_ART.clue, cameo(HOLMES), EVIDENCE_ART.document],
  'dead-end-drive': [trapArt('chandelier'), heirArt('cat'), trapArt('statue')],
  'moriarty-web': [tileArt('key'), tileArt('moriarty'), tileArt('letter')],
  'clue-notebook': [cardArt('rope'), cardArt('plum'), cardArt('study')],
  'deduction-puzzle': [petArt('sock'), cameo(WATSON), petArt('rabbit')],
  'game-replay': [die(5), cardArt('mustard'), trapArt('stairs')],
};
