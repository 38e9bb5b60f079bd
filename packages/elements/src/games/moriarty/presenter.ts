import {
  CHARACTERS,
  moriarty,
  type Character,
  type MoriartyView,
} from '@deerstalker/core/moriarty';
import { createBot, dealRecord, type Game } from '@deerstalker/core/engine';
import type { Choice } from '../../base/attributes.js';
import { checkChoice, readRoles } from '../../base/problem.js';
import type { Presenter } from '../../table/presenter.js';
import { actionsOf, promptOf } from './actions.js';
import { characterArt } from './art/people.js';
import { renderBoard, statusLines } from './board.js';
import { endingOf } from './ending.js';
import { logOf } from './narration.js';
import type { MoriartyBoardTypes } from './scene.js';
import { foreseenLines, renderTeam } from './team.js';
import { renderTray } from './tray.js';
import { moriartyWords } from './words.js';

const DIFFICULTY: Choice = {
  name: 'difficulty',
  values: ['standard', 'advanced'],
  initial: 'standard',
};
const TEAM: Choice = { name: 'team', values: ['3', '4'], initial: '3' };
const FIRST: Choice = { name: 'first', values: [...'123456'], initial: '1' };
const roles = { name: 'characters', values: CHARACTERS };

/** A lone player's seat shows whichever of their pieces is in turn. */
function pieceOf(
  { pieces, players, turn }: MoriartyView,
  seat: number,
): MoriartyView['pieces'][number] {
  return pieces[players === 1 ? turn : seat] as MoriartyView['pieces'][number];
}

export const presenter: Presenter<MoriartyBoardTypes> = {
  game: moriarty as Game<MoriartyBoardTypes>,
  words: { moriarty: moriartyWords },
  terms: [],
  guide: {
    seats: [{}, { level: 'casual' }, { level: 'casual' }],
    record: { ...dealRecord(moriarty, { players: 3, seed: 'guide' }), moves: [] },
    steps: [],
  },
  usualTable: { players: 3, level: 'expert' },
  options: [DIFFICULTY, TEAM, FIRST],
  roles,
  settings: [],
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

  botName: (view, seat, t) => t(view.pieces[seat]?.character ?? 'holmes', { form: 'short' }),
  badge({ view, t, seats }, seat) {
    const { character, kidnapped, tile } = pieceOf(view, seat);
    const detail = kidnapped
      ? t('kidnapped')
      : t(seats[seat]?.level ? tile : character, { form: 'short' });
    return { art: characterArt(character), detail };
  },
  // Each of Moriarty's cards needs time to be seen.
  beat: ({ log }) => (['remove', 'crime', 'unsolved'].includes(log.at(-1)?.type ?? '') ? 1.6 : 0.9),

  board: renderBoard,
  hand: renderTray,
  aside: { label: 'theTeam', render: renderTeam, hasNews: ({ view }) => view.foreseen.length > 0 },
  prompt: promptOf,
  meanwhile: (scene) => (scene.view.phase === 'scheming' ? promptOf(scene) : undefined),
  actions: actionsOf,
  controlFor: () => '.stage',
  hint: ({ view, moves }) => ({
    moves: [createBot(moriarty, { level: 'expert', seed: 'hint' }).choose(view, moves)],
    reason: '',
  }),
  rules: () => [],
  log: logOf,
  // Each tile's own label says what it is joined to, and who stands there.
  position: (scene) => [...statusLines(scene), ...foreseenLines(scene)],
  ending: endingOf,
};
