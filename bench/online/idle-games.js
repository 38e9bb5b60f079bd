// Games for boardgame.io that hold a given state and have one empty move. It is JavaScript, as
// the server runs with no TypeScript loader.

/** @typedef {{ shared: object, hands: readonly (readonly string[])[] }} IdleState */

const idleGame = {
  /** @type {(context: unknown, state: IdleState) => IdleState} */
  setup: (_context, state) => state,
  /** @type {(context: { G: IdleState, playerID: string }) => object} */
  playerView: ({ G, playerID }) => ({ ...G.shared, hand: G.hands[Number(playerID)] }),
  moves: { doNothing: () => undefined },
  // We have no undo, so it need not pay for one.
  disableUndo: true,
};

export const idleGames = {
  default: { ...idleGame, name: 'idle' },
  deltaState: { ...idleGame, name: 'idle-delta', deltaState: true },
};
