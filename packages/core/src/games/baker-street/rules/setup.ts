import { Random, readWhole, SetupError, type Setup } from '../../../engine/index.js';
import { CASE_FILES, EVIDENCE, KINDS, LEADS_IN_A_PILE, leadsOf } from './cards.js';
import { CHARACTERS, handSize, type Character } from './characters.js';
import { untoldCard, type BakerStreetState } from './state.js';

export interface BakerStreetOptions {
  /** The Case File, 1 to 6. */
  case: number;
  /** A list gives each seat its Character. */
  characters: 'none' | 'dealt' | Character[];
  /** The seat that starts a game without Characters. */
  first: number;
}

export function readOptions(asked: Record<string, unknown>, players: number): BakerStreetOptions {
  const { characters = 'none' } = asked;
  const listed =
    Array.isArray(characters) &&
    characters.length === players &&
    CHARACTERS.filter((each) => characters.includes(each)).length === players;
  if (!listed && characters !== 'none' && characters !== 'dealt') {
    const accepts = `none, dealt, or ${players} different names from ${CHARACTERS.join(', ')}`;
    throw new SetupError('characters', accepts, characters);
  }
  return {
    case: readWhole('case', asked.case ?? 1, 1, CASE_FILES.length),
    characters: listed ? [...characters] : characters,
    first: readWhole('first', asked.first ?? 0, 0, players - 1),
  };
}

export function deal(setup: Setup<BakerStreetOptions>): BakerStreetState {
  const { players } = setup;
  const random = Random.of(setup);
  const piles = KINDS.map((kind) => [
    kind,
    {
      leads: random.shuffle(leadsOf(kind)).slice(0, LEADS_IN_A_PILE),
      cards: [],
      confirmed: false,
      faceUp: 1,
    },
  ]);
  const deck = random.shuffle(EVIDENCE);
  const cast = setup.characters === 'dealt' ? random.shuffle(CHARACTERS) : setup.characters;
  const characters = Array.from({ length: players }, (_, seat) =>
    cast === 'none' ? null : (cast[seat] as Character),
  );
  const lowest = CHARACTERS.find((each) => characters.includes(each));
  const { holmes, limit } = CASE_FILES[setup.case - 1] ?? CASE_FILES[0];
  return {
    random: random.state,
    case: setup.case,
    characters,
    spent: [],
    hands: characters.map((character) =>
      deck.splice(0, handSize(players, character)).map(untoldCard),
    ),
    deck,
    piles: Object.fromEntries(piles),
    eliminated: [],
    deadLeads: [],
    lostLeads: [],
    limit: limit + Number(characters.includes('stoner')),
    holmes,
    track: 0,
    turn: lowest ? characters.indexOf(lowest) : setup.first,
    history: null,
  };
}
