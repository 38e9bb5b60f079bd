import { bakerStreet, createMatch } from 'deerstalker/core';
import type { BakerStreetView, Match } from 'deerstalker/core';
import type { BakerStreetTypes } from '../../packages/core/src/games/baker-street/index.js';
import { botOf, shareOf, type Level, type Share } from '../bot-games.js';

/** A seat's view as if everyone had been told all of each card. The deck stays hidden. */
function faceUpView(match: Match<BakerStreetTypes>, seat: number): BakerStreetView {
  const view = match.view(seat);
  const ownCards = match.view((seat + 1) % view.hands.length).hands[seat] ?? [];
  const hands = view.hands.map((hand, owner) =>
    hand.map((held, slot) => {
      const card = owner === seat ? ownCards[slot]?.card : held.card;
      return card ? { ...held, icons: [card.icon], values: [card.value] } : held;
    }),
  );
  return { ...view, hands };
}

/** How often three bots win with every hand face up, on the deals that `winRate` plays. */
export function faceUpWinRate(level: Level, number: number, games: number): Share {
  let wins = 0;
  for (let round = 0; round < games; round++) {
    const seed = `contest ${round}`;
    const match = createMatch(bakerStreet, { players: 3, case: number, seed });
    const bot = botOf(bakerStreet, level, seed);
    for (let seat = match.toMove; seat !== null; seat = match.toMove)
      match.play(seat, bot.choose(faceUpView(match, seat), match.legalMoves(seat)));
    if (match.outcome?.winners.length) wins++;
  }
  return shareOf(wins, games);
}
