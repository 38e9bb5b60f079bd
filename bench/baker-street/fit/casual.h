// The package's casual bot, as a partner to learn with.
#pragma once
#include "game.h"

inline Move casualMove(const Game &game) {
  int gone = game.eliminated;
  for (const Lead &lead : game.leads)
    if (lead.isOpen) gone |= lead.cards;
  auto canMake = [&](const Lead &lead, int sum, int without) {
    uint64_t sums = 1;
    EACH(card, 63 << 6 * lead.icon & ~gone & ~without) sums |= sums << valueOf(card);
    return sum >= 0 && sum < 22 && sums >> sum & 1;
  };
  // The worth of each card on the track, and then on each Lead.
  float worth[4][24];
  for (int card = 0; card < 24; card++) {
    int value = valueOf(card), left = game.gap - value;
    bool isWanted = false;
    for (int k = 0; k < 3; k++) {
      const Lead &lead = game.leads[k];
      bool helps = iconOf(card) == lead.icon;
      isWanted |= lead.isOpen && helps && value <= lead.lacks;
      worth[k + 1][card] = !lead.isOpen || !lead.lacks    ? -20
                           : helps && value >= lead.lacks ? (value == lead.lacks ? 10 : -14)
                           : !canMake(lead, lacksAfter(lead, card), 1 << card) ? -8
                           : helps                                             ? 6 + value / 3.f
                                                                               : -4;
    }
    worth[0][card] = left < 0 ? -80 : isWanted ? -3 : left ? 3 + value / 2.f : 9;
  }
  auto asTold = [&](int told, int place) {
    float sum = 0;
    EACH(card, told) sum += worth[place][card];
    return sum / countOf(told);
  };
  auto helpOf = [&](const Move &move) {
    const Hand &hand = game.hands[move.to];
    float help = 0;
    for (int i = 0; i < hand.size; i++) {
      int card = hand.cards[i], told = hand.told[i], place = 0;
      for (int other = 1; other < 4; other++)
        if (worth[other][card] > worth[place][card]) place = other;
      if (worth[place][card] <= 0 || !(move.about >> card & 1)) continue;
      float before = asTold(told, place),
            after = std::clamp(asTold(told & move.about, place), -6.f, 4.f);
      help += after - std::clamp(before, -6.f, 4.f) +
              (told & ~move.about && before < 4 ? 2 + std::max(0.f, after) : 0);
    }
    return help;
  };
  Position seen = game.seenBy(game.turn);
  int unseen = seen.unseen;
  for (const Lead &lead : game.leads)
    if (!lead.isOpen) unseen |= lead.cards;
  bool isLastStep = game.room <= 0 && game.holmes == 1;
  auto moves = game.moves();
  std::shuffle(moves.begin(), moves.end(), generator);
  Move best;
  float most = -1e9;
  for (const Move &move : moves) {
    const Lead &lead = game.leads[move.lead];
    int told = game.hands[game.turn].told[move.slot];
    bool loses = true, deathLoses = !lead.under || isLastStep;
    float score = 0;
    switch (move.type) {
    case CONFIRM:
      score = 20, loses = game.gap && game.openLeads() == 1;
      break;
    case ASSIST:
      score = 4 - 30 / (6 + std::max(0.f, helpOf(move))), loses = game.holmes == 1;
      break;
    case PURSUE:
      score = canMake(lead, lead.lacks, 0) ? -12 : 5, loses = deathLoses;
      break;
    case ELIMINATE:
      score = asTold(told, 0);
      EACH(card, told & unseen) loses &= isLastStep || valueOf(card) > game.gap;
      break;
    case INVESTIGATE:
      score = asTold(told, move.lead + 1);
      EACH(card, told & unseen) loses &= deathLoses && lacksAfter(lead, card) < 0;
    }
    if (score - 1000 * loses > most) most = score - 1000 * loses, best = move;
  }
  return best;
}
