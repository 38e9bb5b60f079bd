import type { Translation } from '../../i18n/language.js';
import { bakerStreet } from './baker-street.js';
import { clueNotebook } from './clue-notebook.js';
import { clue } from './clue.js';
import { comments } from './comments.js';
import { deadEnd } from './dead-end.js';
import { deck } from './deck.js';
import { moriarty } from './moriarty.js';
import { notation } from './notation.js';
import { notebook } from './notebook.js';
import { online } from './online.js';
import { puzzle } from './puzzle.js';
import { replay } from './replay.js';
import { table } from './table.js';

/** Model-translated. */
export const spanish: Translation = {
  contractions: { ' a el ': ' al ', ' de el ': ' del ' },
  table,
  comments,
  notebook,
  clue,
  'clue-notebook': clueNotebook,
  'baker-street': bakerStreet,
  'dead-end': deadEnd,
  moriarty,
  deck,
  notation,
  puzzle,
  replay,
  online,
};
