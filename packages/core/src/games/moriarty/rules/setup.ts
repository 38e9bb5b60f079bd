import { Random, readWhole, SetupError, type Setup } from '../../../engine/index.js';
import { CHARACTERS, DECK, type Character } from './cards.js';
import { MOVES_IN_A_TURN } from './board-state.js';
import type { MoriartyState } from './state.js';
import { tilesOf, type Kind, type Tile } from './tiles.js';
import { LOOSE } from './web.js';

export interface MoriartyOptions {
  /** One for each seat; three or four for one player; and for two, a third that they share. */
  characters: Character[];
  /** One more Crime to begin with. */
  advanced: boolean;
  /** The piece that starts, counted from 0. */
  first: number;
}

const FEWEST_PIECES = 3;

function readCharacters(asked: unknown, players: number): Character[] {
  const most = players === 1 ? 4 : Math.max(players, FEWEST_PIECES);
  if (
    !Array.isArray(asked) ||
    asked.length > most ||
    CHARACTERS.filter((each) => asked.includes(each)).length < asked.length
  ) {
    throw new SetupError(
      'characters',
      `up to ${most} different names from ${CHARACTERS.join(', ')}`,
      asked,
    );
  }
  const own = [...new Set<Character>([...asked, ...CHARACTERS])].slice(
    0,
    Math.max(players, asked.length),
  );
  const shared: Character[] = players === 2 ? ['hudson'] : [];
  return [...new Set([...own, ...shared, ...CHARACTERS])].slice(
    0,
    Math.max(own.length, FEWEST_PIECES),
  );
}

export function readOptions(asked: Record<string, unknown>, players: number): MoriartyOptions {
  const { advanced = false, first = 0 } = asked;
  if (typeof advanced !== 'boolean') throw new SetupError('advanced', 'true or false', advanced);
  const characters = readCharacters(asked.characters ?? [], players);
  return { characters, advanced, first: readWhole('first', first, 0, characters.length - 1) };
}

export function deal(setup: Setup<MoriartyOptions>): MoriartyState {
  const { players, characters, advanced, first } = setup;
  const random = Random.of(setup);
  const stackOf = (kind: Kind): Tile[] => random.shuffle(tilesOf(kind));
  const stacks = {
    location: stackOf('location'),
    clue: stackOf('clue'),
    witness: stackOf('witness'),
    informant: stackOf('informant'),
    crime: stackOf('crime'),
  };
  const deck = random.shuffle(DECK);
  const clues = stacks.clue.splice(0, characters.length);
  const crimes = stacks.crime.splice(0, characters.length + Number(advanced));
  return {
    random: random.state,
    players,
    web: Object.fromEntries(['moriarty', ...clues, ...crimes].map((tile) => [tile, LOOSE])),
    pieces: characters.map((character, index) => ({
      character,
      tile: clues[index] as Tile,
      kidnapped: false,
      guarding: [],
    })),
    turn: first,
    power: null,
    movesLeft: MOVES_IN_A_TURN,
    stacks,
    deck,
    discards: [],
    pending: [],
    drawn: [],
    shown: false,
    undo: [],
    actions: 0,
    proposer: 0,
    history: null,
  };
}
