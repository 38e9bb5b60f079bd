import { areTrapsShut, deadEnd } from '@deerstalker/core/dead-end';
import { createBot, dealRecord, type Game } from '@deerstalker/core/engine';
import type { Presenter } from '../../table/presenter.js';
import { actionsOf, promptOf } from './actions.js';
import { sealArt } from './art/seals.js';
import { renderBoard } from './board.js';
import { endingOf } from './ending.js';
import { renderEvidence } from './evidence.js';
import { renderChoice, renderHand, secretsOf } from './hand.js';
import { logOf } from './narration.js';
import { NOTES, type DeadEndBoardTypes } from './scene.js';
import { deadEndWords, type DeadEndKey } from './words.js';

/** In beats, how long a trap's animation runs. */
const SPRINGING = 2.8;

export const presenter: Presenter<DeadEndBoardTypes> = {
  game: deadEnd as Game<DeadEndBoardTypes>,
  words: { 'dead-end': deadEndWords },
  terms: [],
  guide: {
    seats: [{}, { level: 'casual' }, { level: 'casual' }],
    record: { ...dealRecord(deadEnd, { players: 3, seed: 'guide' }), moves: [] },
    steps: [],
  },
  usualTable: { players: 3, level: 'casual' },
  options: [],
  settings: [NOTES],
  setup: () => ({}),

  botName: (_, seat, t) => t(`seal${seat}` as DeadEndKey),
  badge({ view, t }, seat) {
    const out = view.out.includes(seat);
    return {
      art: sealArt(seat),
      detail: out ? t('out') : t('cardCount', { count: view.handSizes[seat] }),
      out,
    };
  },
  beat: ({ log }) =>
    log.findLast(({ type }) => type !== 'out' && type !== 'portrait')?.type === 'spring'
      ? SPRINGING
      : 0.9,

  board: renderBoard,
  overlay: renderChoice,
  hand: renderHand,
  aside: { label: 'evidence', render: renderEvidence },
  secrets: secretsOf,
  prompt: promptOf,
  actions: actionsOf,
  controlFor: () => '.stage',
  hint: ({ view, moves }) => ({
    moves: [createBot(deadEnd, { level: 'expert', seed: 'hint' }).choose(view, moves)],
    reason: '',
  }),
  rules: () => [],
  log: logOf,
  // Each pawn's own label says where it is.
  position: ({ t, view }) => [
    t('detective', { count: view.detective }),
    ...(areTrapsShut(view) ? [t('trapsShut')] : []),
  ],
  ending: endingOf,
};
