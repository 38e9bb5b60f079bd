import { setup } from 'xstate';
import { machineSteps, type Setup } from '../../../engine/index.js';
import * as player from './player-turn.js';
import * as moriarty from './moriarty-turn.js';
import * as guards from './guards.js';
import type { MoriartyMove } from './moves.js';
import type { MoriartyOptions } from './setup.js';
import type { MoriartyState } from './state.js';

const { action, moveAction, guard } = machineSteps<MoriartyState, MoriartyMove>();

export const machineSetup = setup({
  types: {} as { context: MoriartyState; events: MoriartyMove; input: Setup<MoriartyOptions> },
  actions: {
    beginTurn: action(player.beginTurn),
    borrowPower: moveAction('borrow', player.borrowPower),
    showTops: action(player.showTops),
    drawTwo: moveAction('draw', player.drawTwo),
    keepTile: moveAction('keep', player.keepTile),
    remember: action(player.remember),
    movePiece: moveAction('move', player.movePiece),
    jumpPiece: moveAction('jump', player.jumpPiece),
    attachTile: moveAction('attach', player.attachTile),
    takeBack: action(player.takeBack),
    straddleTile: moveAction('straddle', player.straddleTile),
    approveTurn: action(player.approveTurn),
    skipTurn: action(player.skipTurn),
    passTurn: action(player.passTurn),
    drawCards: action(moriarty.drawCards),
    announceCards: action(moriarty.announceCards),
    buryCard: moveAction('bury', moriarty.buryCard),
    discardCard: action(moriarty.discardCard),
    removeTile: moveAction('remove', moriarty.removeTile),
    playCard: action(moriarty.playCard),
  },
  guards: {
    isCommunal: guard(guards.isCommunal),
    isHudson: guard(guards.isHudson),
    isMycroft: guard(guards.isMycroft),
    isWatson: guard(guards.isWatson),
    isKidnapped: guard(guards.isKidnapped),
    allSolved: guard(guards.allSolved),
    hasCardToBury: guard(guards.hasCardToBury),
    cardsLeft: guard(guards.cardsLeft),
    thirteenthCrime: guard(guards.thirteenthCrime),
    severalQualify: guard(guards.severalQualify),
    allKidnapped: guard(guards.allKidnapped),
  },
});
