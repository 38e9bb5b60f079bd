// Other suites play the same bot games. The package's index would bring @xstate/test into their pages.
export { playThrough, viewersOf } from '../../packages/testing/src/bot-games.js';
