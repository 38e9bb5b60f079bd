// Games for boardgame.io that hold a given state and have one empty move. Its server loads this
// file too, with no TypeScript loader.

/** @typedef {{ shared: object, hands: readonly (readonly string[])[] }} IdleState */

const idleGame = {
  /** @type {(context: unknown, state: IdleState) => IdleState} */
  setup: (_context, state) => state,
  /** @type {(context: { G: IdleState, playerID: string }) => object} */
  playerView: ({ G, playerID }) => ({ ...G.shared, hand: G.hands[Number(playerID)] }),
  // With `client: false`, a client's state changes only when the server has answered.
  moves: { doNothing: { move: () => undefined, client: false } },
  // We have no undo, so it need not pay for one.
  disableUndo: true,
};

export const idleGames = {
  default: { ...idleGame, name: 'idle' },
  deltaState: { ...idleGame, name: 'idle-delta', deltaState: true },
};
