// The arithmetic of `bots/evaluate.ts`, with gradients. A change to one must be made to the other.
#pragma once
#include "position.h"
#include "tape.h"

const int TABLE = 20, LEAD = 7, SLOT = 17, TO_TRACK = 6, TO_LEAD = 10, HABITS = 4;
// The first row of each layer.
enum Rows {
  CONTEXT = 0,
  LEAD_CONTEXT = CONTEXT + TABLE,
  LEAD_OWN = LEAD_CONTEXT + 16,
  LEAD_EASES = LEAD_OWN + LEAD,
  LEAD_PLAY = LEAD_EASES + 16,
  TRACK_EASES = LEAD_PLAY + 16,
  TRACK_PLAY = TRACK_EASES + 16,
  SLOT_LEAD = TRACK_PLAY + 16,
  SLOT_TRACK = SLOT_LEAD + SLOT,
  PAIR = SLOT_TRACK + SLOT + TO_TRACK,
  PAIR_EASES = PAIR + TO_LEAD,
  SLOT_EASES = PAIR_EASES + 16,
  SEAT = SLOT_EASES + 16,
  TOP = SEAT + 64 + HABITS,
  TOP_ROWS = TABLE + 64 + 4,
  OUT = TOP + 2 * TOP_ROWS,
  ROWS = OUT + 32 + 4
};

inline float squash(float ways) { return ways / (ways + .15f); }

template <bool RECORDS> struct Network : Tape<RECORDS> {
  using T = Tape<RECORDS>;
  using T::add, T::constant, T::dense, T::ease, T::input, T::layer, T::max, T::multiplyAdd, T::relu,
      T::scale, T::zeros;

  // As `easeOfPlans`, for all four weighings at once.
  static int sumOfPlans(const Position &p, int live, int toLead, int toTrack, int bySum, int giveUp,
                        int one) {
    int ofAll = 0, top = 0;
    for (int icon = 0; icon < 4; icon++) {
      int cards[6], count = 0, sums[64];
      EACH(card, live & 63 << icon * 6) cards[count++] = card;
      int sets = 1 << count;
      sums[0] = 0;
      for (int i = 0; i < count; i++)
        for (int s = 0; s < 1 << i; s++) sums[(1 << i) + s] = sums[s] + valueOf(cards[i]);
      auto products = [&](int eases, int most) {
        int at = zeros(4 * sets);
        v4(at) = V4{1, 1, 1, 1};
        for (int i = 0; i < count; i++)
          for (int s = 0; s < 1 << i; s++)
            if (sums[(1 << i) + s] <= most)
              multiplyAdd(at + 4 * ((1 << i) + s), at + 4 * s, eases + 4 * cards[i]);
        return at;
      };
      int spent = -1;
      for (int k = 0; k < 3; k++) {
        const Lead &lead = p.leads[k];
        if (!lead.isOpen || lead.icon != icon || !lead.lacks) continue;
        int product = products(toLead + 96 * k, lead.lacks + 6), next = zeros(4 * sets);
        auto meet = [&](int set, int a, int b) {
          if (spent < 0) return multiplyAdd(next + 4 * set, a, b);
          int both = zeros(4), others = sets - 1 - set;
          multiplyAdd(both, a, b);
          for (int rest = others;; rest = (rest - 1) & others) {
            multiplyAdd(next + 4 * (set | rest), both, spent + 4 * rest);
            if (!rest) break;
          }
        };
        meet(0, giveUp + 4 * k, one);
        for (int s = 1; s < sets; s++) {
          unsigned over = sums[s] - lead.lacks;
          if (over <= 6) meet(s, product + 4 * s, bySum + 28 * k + 4 * over);
        }
        if (spent < 0)
          for (int bit = 1; bit < sets; bit *= 2)
            for (int s = bit; s < sets; s = (s + 1) | bit)
              multiplyAdd(next + 4 * s, next + 4 * (s ^ bit), one);
        spent = next;
      }
      int product = products(toTrack, p.gap), ofIcon = zeros(4 * (p.gap + 1)),
          most = std::min<int>(p.gap, sums[sets - 1]);
      for (int s = 0; s < sets; s++)
        if (sums[s] <= p.gap)
          multiplyAdd(ofIcon + 4 * sums[s], product + 4 * s,
                      spent < 0 ? one : spent + 4 * (sets - 1 - s));
      if (icon) {
        int next = zeros(4 * (p.gap + 1)), least = icon == 3 ? p.gap : 0;
        for (int part = 0; part <= most; part++)
          for (int had = std::max(0, least - part); had <= std::min(top, p.gap - part); had++)
            multiplyAdd(next + 4 * (had + part), ofIcon + 4 * part, ofAll + 4 * had);
        ofIcon = next;
      }
      ofAll = ofIcon, top += most;
    }
    return ofAll + 4 * p.gap;
  }

  // Gives the place of the log odds of winning.
  static int run(const Position &p) {
    used = stepCount = 0;
    int last = p.players - 1, ownSets[6], live = p.unseen, placed = 0;
    float chances[6][24], undrawn[24], nearness[24] = {};
    ownChances(p, ownSets, chances);
    std::fill(undrawn, undrawn + 24, 1.f);
    for (int i = 0; i < p.hands[last].size; i++) {
      if (countOf(ownSets[i]) == 1) placed |= ownSets[i];
      EACH(card, ownSets[i]) undrawn[card] = std::max(0.f, undrawn[card] - chances[i][card]);
    }
    for (int seat = 0; seat < last; seat++) live |= p.hands[seat].set();
    EACH(card, live) nearness[card] = p.unseen >> card & 1 ? .6f - .4f * undrawn[card] : .6f;

    // For each card: five facts for each Lead, then its value, harm, and three facts for the track.
    alignas(64) float facts[24][32];
    float reach[3];
    EACH(card, live) {
      float *f = facts[card];
      *(V16 *)f = *(V16 *)(f + 16) = V16{};
      int left = p.gap - valueOf(card);
      f[15] = valueOf(card) / 6.f, f[17] = left < 0, f[18] = left == 0,
      f[19] = left > 0 ? 1.f / left : 0;
    }
    for (int k = 0; k < 3; k++) {
      const Lead &lead = p.leads[k];
      if (!lead.isOpen) continue;
      float ways[22] = {1};
      EACH(card, live & 63 << lead.icon * 6)
        for (int sum = 21, v = valueOf(card); sum >= v; sum--)
          ways[sum] += nearness[card] * ways[sum - v];
      auto without = [&](int card, int sum) {
        float total = 0, factor = 1;
        for (; sum >= 0; sum -= valueOf(card), factor *= -nearness[card])
          if (sum < 22) total += factor * ways[sum];
        return squash(std::max(0.f, total));
      };
      auto reachOf = [&](int sum) { return sum < 22 ? squash(ways[sum]) : 0; };
      reach[k] = reachOf(lead.lacks);
      EACH(card, live) {
        float *f = facts[card] + 5 * k;
        int left = lead.lacks - valueOf(card);
        if (iconOf(card) != lead.icon) {
          f[4] = reachOf(lead.lacks + valueOf(card)) - reach[k];
          continue;
        }
        f[0] = without(card, left), f[1] = left == 0, f[2] = 1, f[3] = left < 0;
        facts[card][16] += reach[k] - without(card, lead.lacks);
      }
    }

    int open = 0, ready = 0, lacks = 0;
    for (const Lead &lead : p.leads)
      if (lead.isOpen) open++, ready += !lead.lacks, lacks += lead.lacks;
    float room = std::max<int>(0, p.room),
          spare = p.holmes + open - 2 - std::max(0.f, (p.gap + 5) / 6 - room);
    float tableFacts[TABLE] = {1,
                               p.holmes / 8.f - 1,
                               1.f / p.holmes,
                               1.f * (p.holmes == 1),
                               room / 2,
                               1.f * (room > 0),
                               p.gap / 10.f - 1,
                               1.f * !p.gap,
                               1.f * (p.gap <= 6),
                               p.deck / 6.f - 1,
                               1.f * !p.deck,
                               1.f * (last == 1),
                               1.f * (last == 3),
                               open - 2.f,
                               1.f * ready,
                               1.f * (open == 1),
                               lacks / 15.f - 1,
                               spare / 6 - 1,
                               std::min(spare, 3.f) / 3,
                               1.f * (spare < 0)};
    int table = input(tableFacts, TABLE), context = layer(table, TABLE, CONTEXT, true),
        one = constant(1);
    relu(context);
    int toLead = zeros(3 * 96), toTrack = zeros(96), bySum = zeros(3 * 28), giveUp = zeros(12),
        pooled = zeros(64);
    auto offer = [&](int k, int card, int eases, int share) {
      if (iconOf(card) == p.leads[k].icon)
        multiplyAdd(toLead + 96 * k + 4 * card, eases, share);
      else
        multiplyAdd(bySum + 28 * k + 4 * valueOf(card), eases + 4, share);
    };
    int inDeck[24], leadPlay[3], leadContext = layer(context, 16, LEAD_CONTEXT);
    int deckToTrack = ease(layer(context, 16, TRACK_EASES)),
        trackPlay = layer(context, 16, TRACK_PLAY);
    EACH(card, p.unseen)
      multiplyAdd(toTrack + 4 * card, deckToTrack, inDeck[card] = constant(.3f * undrawn[card]));
    for (int k = 0; k < 3; k++) {
      const Lead &lead = p.leads[k];
      if (!lead.isOpen) continue;
      int rivals = -1;
      for (const Lead &other : p.leads) rivals += other.isOpen && other.icon == lead.icon;
      float leadFacts[LEAD] = {lead.lacks / 6.f,
                               1.f * !lead.lacks,
                               1.f * !lead.under,
                               1.f * (lead.under == 2),
                               reach[k],
                               1.f * rivals,
                               k - 1.f};
      int hidden = layer(input(leadFacts, LEAD), LEAD, LEAD_OWN, true);
      add(hidden, leadContext), relu(hidden), add(pooled, hidden);
      int eases = ease(layer(hidden, 16, LEAD_EASES));
      leadPlay[k] = layer(hidden, 16, LEAD_PLAY);
      v4(bySum + 28 * k) = v4(one);
      multiplyAdd(giveUp + 4 * k, eases + 8, constant(lead.under ? .03f : .0001f));
      EACH(card, p.unseen) offer(k, card, eases, inDeck[card]);
    }

    for (int seat = 0; seat <= last; seat++) {
      const Hand &hand = p.hands[seat];
      bool isOwn = seat == last;
      int held = isOwn ? 0 : hand.set(), known = 0;
      for (int i = 0; i < hand.size; i++)
        if (countOf(hand.told[i]) == 1) known |= hand.told[i];
      float assists = isOwn ? 0 : hand.assists / (hand.turns + 1.f),
            guesses = isOwn ? 0 : hand.guesses / (hand.turns + 1.f);
      int urges = constant(1), onLead = zeros(16), onTrack = zeros(16), sumLead = zeros(16),
          sumTrack = zeros(16);
      for (int i = 0; i < hand.size; i++) {
        int told = hand.told[i], actual = hand.cards[i];
        int set = isOwn ? ownSets[i] : (told & (held | p.unseen) & ~placed & ~known) | 1 << actual;
        V16 low = {}, high = {};
        float total = 0, sameIcon = 0, sameValue = 0;
        EACH(card, set) {
          float weight = isOwn ? chances[i][card] : undrawn[card];
          low += weight * *(V16 *)facts[card], high += weight * *(V16 *)(facts[card] + 16),
              total += weight;
        }
        alignas(64) float b[32];
        *(V16 *)b = low / total, *(V16 *)(b + 16) = high / total;
        const float *a = isOwn ? b : facts[actual];
        bool hasIcon = iconsIn(told) == 1, hasValue = valuesIn(told) == 1;
        if (!isOwn) {
          if (!hasIcon) sameIcon = countOf(held & 63 << iconOf(actual) * 6) / 2.f;
          if (!hasValue) sameValue = countOf(held & OF_VALUE << actual % 6) / 2.f;
        }
        float slotFacts[SLOT + TO_TRACK] = {1,
                                            1.f * hasIcon,
                                            1.f * hasValue,
                                            1.f * (hasIcon && hasValue),
                                            1.f / iconsIn(set),
                                            1.f / valuesIn(set),
                                            1.f / countOf(set),
                                            1.f * isOwn,
                                            1.f * !seat,
                                            b[15],
                                            b[16],
                                            a[15],
                                            a[16],
                                            sameIcon,
                                            sameValue,
                                            assists,
                                            guesses,
                                            b[17],
                                            b[18],
                                            b[19],
                                            a[17],
                                            a[18],
                                            a[19]};
        int slot = input(slotFacts, SLOT + TO_TRACK), shares[24], cards = isOwn ? set : 1 << actual;
        EACH(card, cards) shares[card] = isOwn ? constant(chances[i][card]) : one;
        int track = layer(slot, SLOT + TO_TRACK, SLOT_TRACK, true);
        add(track, trackPlay), relu(track), add(sumTrack, track);
        int eases = ease(layer(track, 16, SLOT_EASES));
        scale(onTrack, track, eases + 4), scale(urges, one, eases + 4);
        EACH(card, cards) multiplyAdd(toTrack + 4 * card, eases, shares[card]);
        int slotLead = layer(slot, SLOT, SLOT_LEAD, true), best = zeros(16);
        for (int k = 0; k < 3; k++) {
          if (!p.leads[k].isOpen) continue;
          int pair = zeros(TO_LEAD);
          for (int f = 0; f < 5; f++)
            values[pair + f] = b[5 * k + f], values[pair + 5 + f] = a[5 * k + f];
          int play = layer(pair, TO_LEAD, PAIR, true);
          add(play, slotLead), add(play, leadPlay[k]), relu(play);
          best = max(best, play);
          int eases = ease(layer(play, 16, PAIR_EASES));
          scale(onLead, play, eases + 8), scale(urges, one, eases + 8);
          EACH(card, cards) offer(k, card, eases, shares[card]);
        }
        add(sumLead, best);
      }
      int share = T::invert(urges), bestLead = zeros(16), bestTrack = zeros(16);
      scale(bestLead, onLead, share), scale(bestTrack, onTrack, share);
      float habits[HABITS] = {1, assists, guesses, 1.f * isOwn};
      int hidden = layer(input(habits, HABITS), HABITS, SEAT + 64, true);
      dense(hidden, bestLead, 16, SEAT), dense(hidden, bestTrack, 16, SEAT + 16);
      dense(hidden, sumLead, 16, SEAT + 32), dense(hidden, sumTrack, 16, SEAT + 48);
      relu(hidden), add(pooled + (isOwn ? 48 : seat ? 32 : 16), hidden);
    }

    int plans = T::log(sumOfPlans(p, live, toLead, toTrack, bySum, giveUp, one)),
        out = layer(plans, 4, OUT + 32);
    for (int half = 0; half < 2; half++) {
      int row = TOP + half * TOP_ROWS, hidden = layer(table, TABLE, row, true);
      dense(hidden, pooled, 64, row + TABLE), dense(hidden, plans, 4, row + TABLE + 64),
          relu(hidden);
      dense(out, hidden, 16, OUT + 16 * half);
    }
    return out;
  }
};

inline float evaluate(const Position &p) {
  float known = settled(p);
  if (known >= 0) return known;
  return 1 / (1 + expf(-values[Network<false>::run(p)]));
}
