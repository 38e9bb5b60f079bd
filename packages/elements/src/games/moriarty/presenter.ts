import type { Game } from '@deerstalker/core/engine';
import {
  EXPERT_WIN_PERCENT,
  CHARACTERS,
  moriarty,
  type Character,
} from '@deerstalker/core/moriarty';
import { checkChoice, readRoles } from '../../base/problem.js';
import type { Option } from '../../table/presenter.js';
import type { GameElementDefinition } from '../../definition/index.js';
import { actionsOf } from './actions.js';
import { renderBoard } from './board.js';
import { statusLines } from './cards.js';
import { endingOf } from './ending.js';
import { guide } from './guide.js';
import { controlFor, hintOf } from './hint.js';
import { logOf } from './narration.js';
import { promptOf } from './prompt.js';
import { rulesOf } from './rules.js';
import type { MoriartyBoardTypes } from './scene.js';
import { badgeOf, foreseenLines, renderTeam } from './team.js';
import { renderTray } from './tray.js';
import { moriartyWords } from './words.js';

const DIFFICULTY: Option = {
  name: 'difficulty',
  values: ['standard', 'advanced'],
  initial: 'standard',
};
const TEAM: Option = {
  name: 'team',
  values: ['3', '4'],
  initial: '3',
  valuesFor: (players) => (players === 1 ? TEAM.values : []),
};
const FIRST: Option = {
  name: 'first',
  values: [...'123456'],
  initial: '1',
  // One or two players still have three characters.
  valuesFor: (players) => FIRST.values.slice(0, Math.max(players, 3)),
};
const roles = { name: 'characters', values: CHARACTERS };

export const presenter: GameElementDefinition<MoriartyBoardTypes> = {
  game: moriarty as Game<MoriartyBoardTypes>,
  words: moriartyWords,
  terms: ['crime', 'attach', 'border', 'informant', 'orphan', 'protect', 'kidnap', 'bury', 'veto'],
  guide,
  usualTable: { players: 3, level: 'expert' },
  options: [DIFFICULTY, TEAM, FIRST],
  roles,
  setup(attributes, players) {
    const listed = readRoles<Character>(roles, attributes.characters);
    const team = Number(checkChoice(TEAM, attributes.team));
    return {
      characters:
        players === 1 && listed.length < team
          ? [...new Set([...listed, ...CHARACTERS])].slice(0, team)
          : listed,
      advanced: checkChoice(DIFFICULTY, attributes.difficulty) === 'advanced',
      first: Number(checkChoice(FIRST, attributes.first)) - 1,
    };
  },
  winRate: ({ characters, advanced }) => ({
    percent: EXPERT_WIN_PERCENT[characters.length as 3][advanced ? 'advanced' : 'standard'],
    isTeam: true,
  }),
  attributesOf({ players, characters, advanced, first }) {
    // A fourth name that `team` would add anyway is left out, so that `team` can take it away again.
    const isAdded =
      characters[3] === CHARACTERS.find((each) => !characters.slice(0, 3).includes(each));
    return {
      characters: (players === 1 && isAdded ? characters.slice(0, 3) : characters).join(),
      difficulty: advanced ? 'advanced' : 'standard',
      first: String(first + 1),
      ...(players === 1 && { team: String(characters.length) }),
    };
  },

  botName: (view, seat, t) => t(view.pieces[seat]?.character ?? 'holmes', { form: 'short' }),
  order: ({ pieces }) => [...pieces.keys()],
  badge: badgeOf,

  pointing: { pieces: ['data-tile', 'data-loose'] },
  board: renderBoard,
  hand: renderTray,
  aside: { label: 'theTeam', render: renderTeam, hasNews: ({ view }) => view.foreseen.length > 0 },
  prompt: promptOf,
  meanwhile: (scene) => (scene.view.phase === 'scheming' ? promptOf(scene) : undefined),
  actions: actionsOf,
  controlFor,
  hint: hintOf,
  rules: rulesOf,
  log: logOf,
  // Each tile's own label says what it is joined to, and who stands there.
  position: (scene) => [...statusLines(scene), ...foreseenLines(scene)],
  ending: endingOf,
};
