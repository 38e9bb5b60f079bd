// What one seat knows just after its move. A set of cards is 24 bits, six to an icon.
#pragma once
#include <algorithm>
#include <cstdint>

const int ALL = 0xffffff, OF_VALUE = 0x41041;
inline int iconOf(int card) { return card / 6; }
inline int valueOf(int card) { return card % 6 + 1; }
inline int countOf(int set) { return __builtin_popcount(set); }
inline int iconsIn(int set) {
  return !!(set & 63) + !!(set & 63 << 6) + !!(set & 63 << 12) + !!(set >> 18);
}
inline int valuesIn(int set) { return countOf((set | set >> 6 | set >> 12 | set >> 18) & 63); }
#define EACH(card, set)                                                                            \
  for (int rest_ = (set), card; rest_ && (card = __builtin_ctz(rest_), 1); rest_ &= rest_ - 1)

struct Hand {
  int8_t size, cards[6];
  int told[6];
  // Turns taken, those that were Assists, and those that were plays with no public reason.
  uint8_t turns, assists, guesses;
  int set() const {
    int all = 0;
    for (int i = 0; i < size; i++) all |= 1 << cards[i];
    return all;
  }
  void remove(int slot) {
    size--;
    for (int i = slot; i < size; i++) cards[i] = cards[i + 1], told[i] = told[i + 1];
  }
  void tell(int about) {
    for (int i = 0; i < size; i++) told[i] &= about >> cards[i] & 1 ? about : ~about;
  }
};
struct Lead {
  int8_t isOpen, icon, value, lacks, under;
  int cards;
};
struct Position {
  int8_t players, holmes, room, gap, deck;
  int unseen;
  Lead leads[3];
  // The next to move first, and the viewer last.
  Hand hands[4];
  int openLeads() const { return leads[0].isOpen + leads[1].isOpen + leads[2].isOpen; }
};

// The chance of each card in each of the viewer's slots.
inline void ownChances(const Position &p, int *sets, float chances[][24]) {
  const Hand &own = p.hands[p.players - 1];
  for (int i = 0; i < own.size; i++) sets[i] = own.told[i] & p.unseen;
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < own.size; i++)
      if (countOf(sets[i]) == 1)
        for (int j = 0; j < own.size; j++)
          if (sets[j] != sets[i]) sets[j] &= ~sets[i];
  float free[24], stays[6];
  std::fill(free, free + 24, 1.f);
  for (int i = 0; i < own.size; i++) {
    stays[i] = 1 - 1 / (countOf(sets[i]) + .01f);
    EACH(card, sets[i]) free[card] *= stays[i];
  }
  for (int i = 0; i < own.size; i++) {
    float total = 0;
    EACH(card, sets[i]) total += free[card];
    EACH(card, sets[i]) chances[i][card] = free[card] / total;
  }
}

// 0 or 1 where the ending is plain, and otherwise -1.
inline float settled(const Position &p) {
  if (!p.openLeads()) return !p.gap;
  if (p.holmes <= 0 || p.gap < 0) return 0;
  for (const Lead &lead : p.leads)
    if (lead.isOpen && lead.lacks) return -1;
  return p.gap ? -1 : 1;
}
