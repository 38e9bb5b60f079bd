// The package's expert. `noise` lets it try a move that is nearly the best.
#pragma once
#include "game.h"
#include "network.h"
#include <utility>

struct Choice {
  Move move;
  float score;
};

inline Choice expertMove(const Game &game, float noise) {
  const Position now = game.seenBy(game.turn);
  const int last = now.players - 1;
  int sets[6];
  float chances[6][24], deaths[3] = {-1, -1, -1}, most = -1;
  ownChances(now, sets, chances);
  Choice best = {{}, 0};
  auto isPoor = [&](float mean, int tried) {
    return tried >= 2 &&
           mean < best.score * (1 - (1.05f - best.score) * 1.2f / tried) - .1f * best.score / tried;
  };
  auto drawn = [&](Position p) {
    for (Hand &own = p.hands[last]; own.size < 12 / p.players && p.deck; p.deck--)
      own.told[own.size++] = ALL;
    return evaluate(p);
  };
  auto ifDead = [&](int k) {
    const Lead &lead = now.leads[k];
    if (!lead.under) return 0.f;
    if (deaths[k] >= 0) return deaths[k];
    Position p = now;
    p.unseen |= lead.cards, p.deck += countOf(lead.cards), p.leads[k].under--, fillImpossible(p);
    float sum = 0;
    int tried = 0;
    for (int i = 0, start = below(12);
         i < FACES[k] && !(tried > 2 && isPoor(sum / tried, tried + 2)); i++) {
      turnUp(p.leads[k], k, (start + 5 * i) % FACES[k]);
      if (p.leads[k].icon != lead.icon || p.leads[k].value != lead.value) sum += drawn(p), tried++;
    }
    return deaths[k] = sum / tried;
  };
  auto ifPlayed = [&](const Move &move) {
    int cards[24], count = 0, tried = 0;
    float sure = 0, open = 0, sum = 0, weight = 0;
    EACH(card, sets[move.slot]) {
      float chance = chances[move.slot][card];
      if (move.type == INVESTIGATE && lacksAfter(now.leads[move.lead], card) < 0)
        sure += chance * .98f * ifDead(move.lead);
      else if (move.type == INVESTIGATE || valueOf(card) <= now.gap)
        cards[count++] = card, open += chance;
    }
    if (sure + open < best.score) return 0.f;
    std::shuffle(cards, cards + count, generator);
    while (tried < count) {
      int card = cards[tried++];
      Position p = now;
      p.hands[last].remove(move.slot), p.unseen &= ~(1 << card);
      if (move.type == ELIMINATE)
        p.gap -= valueOf(card), fillImpossible(p);
      else
        p.leads[move.lead].lacks = lacksAfter(p.leads[move.lead], card);
      sum += chances[move.slot][card] * drawn(p), weight += chances[move.slot][card];
      if (tried > 2 && isPoor(sure + open * sum / weight, tried)) break;
    }
    return sure + (count ? open * sum / weight : 0);
  };
  bool hasWaited = false;
  for (const Move &move : game.moves()) {
    Position p = now;
    float score;
    if (move.type == CONFIRM)
      p.leads[move.lead].isOpen = 0, p.holmes = std::min(15, p.holmes + 1), score = drawn(p);
    else if (move.type == PURSUE)
      score = ifDead(move.lead);
    else if (move.type == ASSIST) {
      int seat = (move.to - game.turn + last) % now.players;
      p.hands[seat].tell(move.about), p.holmes--;
      if (!memcmp(p.hands[seat].told, now.hands[seat].told, sizeof p.hands[0].told) &&
          std::exchange(hasWaited, true))
        continue;
      score = drawn(p);
    } else if (std::find(sets, sets + move.slot, sets[move.slot]) < sets + move.slot)
      continue;
    else
      score = ifPlayed(move);
    float tried = score + noise * uniform() * score * (1 - score);
    if (tried > most) most = tried, best = {move, score};
  }
  return best;
}
