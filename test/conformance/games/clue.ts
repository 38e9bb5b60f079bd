import {
  CARDS,
  CATEGORIES,
  SUSPECTS,
  WEAPONS,
} from '../../../packages/core/src/games/clue/index.js';
import type { ClueEntry, ClueTypes, Theory } from '../../../packages/core/src/games/clue/index.js';
import { Random } from '../../../packages/core/src/engine/index.js';
import type { CheckOptions } from '../../../packages/testing/src/index.js';
import { knownHistory, type LogFields } from '../known-history.js';

const LOG_FIELDS: LogFields<ClueEntry> = {
  roll: ['seat', 'die'],
  move: ['seat', 'path'],
  passage: ['seat', 'to'],
  wait: ['seat'],
  pass: ['seat'],
  undisproved: ['seat'],
  suggest: ['seat', 'suspect', 'weapon', 'room'],
  show: ['seat', 'to', 'card'],
  accuse: ['seat', 'suspect', 'weapon', 'room', 'right'],
};

export default {
  variants: (players) => [{ suspects: SUSPECTS.toReversed().slice(0, players) }],

  box: () => [...CARDS, ...[...SUSPECTS, ...WEAPONS].map((name) => `${name} piece`)],

  pieces: ({ hands, envelope, pawns, weapons, out, suspects }) => [
    ...hands.flat(),
    ...Object.values(envelope),
    ...[
      ...SUSPECTS.filter((suspect) => pawns[suspect] || out.includes(suspects.indexOf(suspect))),
      ...WEAPONS.filter((weapon) => weapons[weapon]),
    ].map((name) => `${name} piece`),
  ],

  redeal(state, { viewer, random, toMove }) {
    const history = knownHistory(state.history, LOG_FIELDS, (entry) =>
      entry.type === 'show' && entry.seat !== viewer && entry.to !== viewer
        ? { ...entry, card: random.pick(CARDS) }
        : entry,
    );
    const unseen = { history, random: Random.seeded(`${random.below(1e9)}`).state };
    // The ending turns every card face up.
    if (toMove === null) return { ...state, ...unseen };

    const own = viewer === 'spectator' ? [] : state.hands[viewer]!;
    const pile = random.shuffle(CARDS.filter((card) => !own.includes(card)));
    const envelope = Object.fromEntries(
      Object.entries<readonly string[]>(CATEGORIES).map(([kind, cards]) => {
        const first = pile.findIndex((card) => cards.includes(card));
        return [kind, pile.splice(first, 1)[0]];
      }),
    ) as unknown as Theory;
    const hands = state.hands.map((hand, seat) =>
      seat === viewer ? hand : pile.splice(0, hand.length),
    );
    return { ...state, ...unseen, envelope, hands };
  },
} satisfies CheckOptions<ClueTypes>;
