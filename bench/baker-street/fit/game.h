// The rules, without Characters.
#pragma once
#include "position.h"
#include <numeric>
#include <random>
#include <vector>

static std::mt19937 generator(1);
inline int below(int count) { return generator() % count; }
inline float uniform() { return generator() / 4294967296.f; }

const int LEAST_VALUE[3] = {11, 9, 7}, FACES[3] = {12, 8, 8};
enum Type { CONFIRM, ASSIST, ELIMINATE, INVESTIGATE, PURSUE };
// `about` is the set of cards that an Assist names.
struct Move {
  Type type;
  int slot, lead, to, about;
};

inline void turnUp(Lead &lead, int kind, int face) {
  lead.icon = face % 4, lead.lacks = lead.value = LEAST_VALUE[kind] + face / 4, lead.cards = 0;
}
inline void fillImpossible(Position &p) { p.holmes -= p.room <= 0, p.room--; }
inline int lacksAfter(const Lead &lead, int card) {
  return lead.lacks + (iconOf(card) == lead.icon ? -1 : 1) * valueOf(card);
}

// Its hands are by seat.
struct Game : Position {
  std::vector<int> pile;
  int faces[3][12], turn = 0, eliminated = 0;
  bool isOutOfLeads = false;

  Game(int seats, int number) : Position{} {
    const int HOLMES[] = {15, 12, 11, 10, 9, 8}, LIMIT[] = {4, 4, 2, 2, 1, 1};
    players = seats, holmes = HOLMES[number - 1], room = LIMIT[number - 1], gap = 20;
    for (int card = 0; card < 24; card++) pile.push_back(card);
    std::shuffle(pile.begin(), pile.end(), generator);
    for (int k = 0; k < 3; k++) {
      std::iota(faces[k], faces[k] + FACES[k], 0);
      std::shuffle(faces[k], faces[k] + FACES[k], generator);
      leads[k].isOpen = 1, leads[k].under = 2, turnUp(leads[k], k, faces[k][2]);
    }
    for (int seat = 0; seat < players; seat++) drawUp(hands[seat]);
  }
  void drawUp(Hand &hand) {
    for (; hand.size < 12 / players && pile.size(); pile.pop_back())
      hand.cards[hand.size] = pile.back(), hand.told[hand.size++] = ALL;
  }
  float result() const { return isOutOfLeads ? 0 : settled(*this); }
  Position seenBy(int seat) const {
    Position p = *this;
    p.deck = pile.size(), p.unseen = hands[seat].set();
    for (int card : pile) p.unseen |= 1 << card;
    for (int i = 0; i < players; i++) p.hands[i] = hands[(seat + 1 + i) % players];
    return p;
  }
  std::vector<Move> moves() const {
    std::vector<Move> all;
    for (int k = 0; k < 3; k++)
      if (leads[k].isOpen && !leads[k].lacks) all.push_back({CONFIRM, 0, k});
    for (int to = 0; to < players; to++)
      for (int topic = 0; topic < 10 && to != turn; topic++) {
        int about = topic < 4 ? 63 << 6 * topic : OF_VALUE << (topic - 4);
        if (about & hands[to].set()) all.push_back({ASSIST, 0, 0, to, about});
      }
    for (int slot = 0; slot < hands[turn].size; slot++) {
      all.push_back({ELIMINATE, slot});
      for (int k = 0; k < 3; k++)
        if (leads[k].isOpen) all.push_back({INVESTIGATE, slot, k});
    }
    for (int k = 0; k < 3; k++)
      if (leads[k].isOpen) all.push_back({PURSUE, 0, k});
    return all;
  }
  void kill(int k) {
    EACH(card, leads[k].cards) pile.push_back(card);
    std::shuffle(pile.begin(), pile.end(), generator);
    fillImpossible(*this);
    if (leads[k].under)
      turnUp(leads[k], k, faces[k][--leads[k].under]);
    else
      isOutOfLeads = true;
  }
  void play(const Move &move) {
    Hand &hand = hands[turn];
    Lead &lead = leads[move.lead];
    int card = hand.cards[move.slot], told = hand.told[move.slot], wanted = 0;
    for (const Lead &each : leads)
      if (each.isOpen) wanted |= 63 << 6 * each.icon;
    hand.turns++;
    switch (move.type) {
    case CONFIRM:
      lead.isOpen = 0, holmes = std::min(15, holmes + 1);
      break;
    case ASSIST:
      hands[move.to].tell(move.about), holmes--, hand.assists++;
      break;
    case PURSUE:
      kill(move.lead);
      break;
    case ELIMINATE:
      hand.guesses += valuesIn(told) > 1 && told & wanted;
      hand.remove(move.slot), gap -= valueOf(card), eliminated |= 1 << card, fillImpossible(*this);
      break;
    case INVESTIGATE:
      hand.guesses += valuesIn(told) > 1 && iconsIn(told) > 1 && told & 63 << 6 * lead.icon;
      hand.remove(move.slot), lead.cards |= 1 << card, lead.lacks = lacksAfter(lead, card);
      if (lead.lacks < 0) kill(move.lead);
    }
    drawUp(hand);
    turn = (turn + 1) % players;
  }
};
