import { bakerStreet, CHARACTERS, type Character } from '@deerstalker/core/baker-street';
import { createBot, dealRecord, type Game } from '@deerstalker/core/engine';
import type { Choice } from '../../base/attributes.js';
import { checkChoice, readRoles } from '../../base/problem.js';
import type { Presenter } from '../../table/presenter.js';
import { actionsOf, promptOf } from './actions.js';
import { portrait } from './art/people.js';
import { renderBoard } from './board.js';
import { renderCaseFile } from './case-file.js';
import { endingOf } from './ending.js';
import { ownHand } from './hands.js';
import { leadsAhead, logOf } from './narration.js';
import { offeredCards, renderOverlay } from './overlays.js';
import { NOTES, type BakerStreetBoardTypes } from './scene.js';
import { bakerStreetWords, type BakerStreetKey } from './words.js';

const CASE: Choice = { name: 'case', values: [...'123456'], initial: '1' };
const FIRST: Choice = { name: 'first', values: [...'1234'], initial: '1' };
const roles = { name: 'characters', values: CHARACTERS, modes: ['none', 'dealt'] as const };

export const presenter: Presenter<BakerStreetBoardTypes> = {
  game: bakerStreet as Game<BakerStreetBoardTypes>,
  words: { 'baker-street': bakerStreetWords },
  terms: [],
  guide: {
    seats: [{}, { level: 'casual' }, { level: 'casual' }],
    record: { ...dealRecord(bakerStreet, { players: 3, seed: 'guide' }), moves: [] },
    steps: [],
  },
  usualTable: { players: 3, level: 'expert' },
  options: [CASE, FIRST],
  roles,
  settings: [NOTES],
  setup: ({ characters = 'none', ...attributes }) => ({
    case: Number(checkChoice(CASE, attributes.case)),
    first: Number(checkChoice(FIRST, attributes.first)) - 1,
    characters:
      roles.modes.find((mode) => mode === characters.toLowerCase()) ??
      readRoles<Character>(roles, characters),
  }),

  botName: ({ characters }, seat, t) =>
    t(characters[seat] ?? (`officer${seat}` as BakerStreetKey), { form: 'short' }),
  badge({ view, t, seats }, seat) {
    const character = view.characters[seat];
    const named = character && !seats[seat]?.level;
    const detail = named
      ? t(character, { form: 'short' })
      : t('cardCount', { count: view.hands[seat]?.length });
    return { art: portrait(character, seat), detail };
  },
  // A turn is one move, so each needs time to be read.
  beat: () => 1.8,

  board: renderBoard,
  overlay: renderOverlay,
  hand: (scene) => (scene.view.offered.length ? offeredCards(scene) : ownHand(scene)),
  aside: { label: 'caseFile', render: renderCaseFile },
  prompt: promptOf,
  actions: actionsOf,
  controlFor: () => '.stage',
  hint: ({ view, moves }) => ({
    moves: [createBot(bakerStreet, { level: 'expert', seed: 'hint' }).choose(view, moves)],
    reason: '',
  }),
  rules: () => [],
  log: logOf,
  // The Leads, the Impossible and the hands have labels of their own.
  position: (scene) => [scene.t('holmes', { count: scene.view.holmes }), ...leadsAhead(scene)],
  ending: endingOf,
};
