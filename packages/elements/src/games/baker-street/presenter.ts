import {
  EXPERT_WIN_PERCENT,
  bakerStreet,
  CHARACTERS,
  type Character,
} from '@deerstalker/core/baker-street';
import type { Game } from '@deerstalker/core/engine';
import type { Choice } from '../../base/attributes.js';
import { checkChoice, readRoles } from '../../base/problem.js';
import type { Option } from '../../table/presenter.js';
import type { GameElementDefinition } from '../../definition/index.js';
import { actionsOf, promptOf } from './actions.js';
import { portrait } from './art/people.js';
import { renderBoard } from './board.js';
import { renderCaseFile } from './case-file.js';
import { controlFor } from './controls.js';
import { endingOf } from './ending.js';
import { guide } from './guide.js';
import { ownHand } from './hands.js';
import { hintOf } from './hint.js';
import { leadsAhead, logOf } from './narration.js';
import { offeredCards, renderOverlay } from './overlays.js';
import { rulesOf } from './rules.js';
import { NOTES, type BakerStreetBoardTypes } from './scene.js';
import { bakerStreetWords, type BakerStreetKey } from './words.js';

const CASE: Choice = { name: 'case', values: [...'123456'], initial: '1' };
const SEATS = [...'1234'];
const FIRST: Option = {
  name: 'first',
  values: SEATS,
  initial: '1',
  valuesFor: (players) => SEATS.slice(0, players),
};
const roles = { name: 'characters', values: CHARACTERS, modes: ['none', 'dealt'] as const };

export const presenter: GameElementDefinition<BakerStreetBoardTypes> = {
  game: bakerStreet as Game<BakerStreetBoardTypes>,
  words: bakerStreetWords,
  terms: [
    'lead',
    'impossible',
    'investigation',
    'assist',
    'investigate',
    'eliminate',
    'confirm',
    'pursue',
    'character',
  ],
  guide,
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
  attributesOf: (setup) => ({
    case: `${setup.case}`,
    first: `${setup.first + 1}`,
    characters: `${setup.characters}`,
  }),
  winRate: ({ players, case: number }) => ({
    percent: EXPERT_WIN_PERCENT[players]?.[number - 1] as number,
    isTeam: true,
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

  board: renderBoard,
  overlay: renderOverlay,
  hand: (scene) => (scene.view.offered.length ? offeredCards(scene) : ownHand(scene)),
  aside: { label: 'caseFile', render: renderCaseFile },
  prompt: promptOf,
  actions: actionsOf,
  controlFor,
  hint: hintOf,
  rules: rulesOf,
  log: logOf,
  // The Leads, the Impossible and the hands have labels of their own.
  position: (scene) => [scene.t('holmes', { count: scene.view.holmes }), ...leadsAhead(scene)],
  ending: endingOf,
};
