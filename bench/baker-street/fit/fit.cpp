// Fits the expert's weights by self-play. It goes on from the file's weights, if there is a file.
// Its deals come from a generator of its own, so none is a deal that the bench reports on.
#include "casual.h"
#include "expert.h"
#include "weights-file.h"
#include <cstdio>

const int SIZE = ROWS * 16, BATCH = 128, REPLAYS = 8, ALL_CASUAL = 15, GAMES_A_REPORT = 6000;
const size_t MOST_SAMPLES = 200000;
// How much of a target comes from later turns than the seat's next.
const float LAMBDA = .6f, NOISE = .1f;

struct Sample {
  Position position;
  float target;
};
static std::vector<Sample> samples;
static size_t sampleCount;
// The weights, averaged over the last few steps. These play the games, and are saved.
static float average[SIZE];

// Adds a sample for each move of an expert. `casuals` has a bit for each seat of a casual bot.
bool playGame(int players, int number, int casuals) {
  struct Turn {
    int seat;
    Position after;
    float expected, found;
  };
  Game game(players, number);
  std::vector<Turn> turns;
  bool hasExperts = casuals != ALL_CASUAL;
  float result;
  while ((result = game.result()) < 0) {
    int seat = game.turn;
    bool isCasual = casuals >> seat & 1;
    Choice choice = isCasual ? Choice{casualMove(game), 0} : expertMove(game, NOISE);
    // A game that is all but lost teaches little.
    if (!isCasual && choice.score < .01f && !below(3)) {
      result = choice.score;
      break;
    }
    game.play(choice.move);
    if (isCasual && hasExperts) continue;
    Position after = game.seenBy(seat);
    turns.push_back({seat, after, choice.score,
                     hasExperts && game.result() < 0 ? evaluate(after) : game.result()});
  }
  // Each seat learns from its own later estimates, less the luck of its own cards.
  float targets[4];
  std::fill(targets, targets + 4, result);
  for (int i = turns.size() - 1; i >= 0; i--) {
    auto &[seat, after, expected, found] = turns[i];
    if (i + 1 < (int)turns.size() || (settled(after) < 0 && !game.isOutOfLeads)) {
      if (samples.size() < MOST_SAMPLES) samples.push_back({});
      samples[sampleCount++ % MOST_SAMPLES] = {after, targets[seat]};
    }
    if (hasExperts) targets[seat] = expected + LAMBDA * (targets[seat] - found);
  }
  return result == 1;
}

// One step of Adam, on samples from the latest `window`.
void learn(float rate, size_t window) {
  static float first[SIZE], second[SIZE], count;
  for (int i = 0; i < BATCH; i++) {
    const Sample &sample =
        samples[(sampleCount - 1 - below(std::min(window, samples.size()))) % MOST_SAMPLES];
    int out = Network<true>::run(sample.position);
    // A target can lie outside 0 to 1, which must not push the odds without limit.
    float odds = values[out], excess = odds - std::clamp(odds, -7.f, 7.f);
    backpropagate(out, (1 / (1 + expf(-odds)) - sample.target + .002f * excess) / BATCH);
  }
  float scale = 1 / (1 - powf(.995f, ++count));
  rate *= std::min(1.f, count / 50);
  for (int i = 0; i < SIZE; i++) {
    float g = std::exchange(weightGradients[i], 0);
    first[i] += .1f * (g - first[i]), second[i] += .005f * (g * g - second[i]);
    weights[i] -= rate * (first[i] / (sqrtf(second[i] * scale) + 1e-7f) + .01f * weights[i]);
    average[i] += .01f * (weights[i] - average[i]);
  }
}

// Random weights would never win, so the first lesson is from the casual bot's games.
void startAfresh() {
  for (int i = 0; i < SIZE; i++) weights[i] = (uniform() - .5f) * (i >= SEAT * 16 ? .25f : .5f);
  for (int i = 0; i < 4; i++) weights[(OUT + 32 + i) * 16] = .4f;
  for (int i = 0; i < 7000; i++) playGame(2 + below(3), 1 + below(2), ALL_CASUAL);
  for (int i = 0; i < 2000; i++) learn(.003f, MOST_SAMPLES);
  samples.clear(), sampleCount = 0;
}

int main(int count, char **arguments) {
  if (count != 5)
    return fputs("Usage: fit <weights.ts> <games> <first rate> <last rate>\n", stderr), 1;
  const char *path = arguments[1];
  int games = atoi(arguments[2]), wins[7] = {}, played[7] = {};
  float firstRate = atof(arguments[3]), lastRate = atof(arguments[4]);
  generator.seed(games);
  bool isNew = !std::ifstream(path);
  if (isNew)
    startAfresh();
  else if (!readWeights(path, weights))
    return fprintf(stderr, "%s lacks some weights.\n", path), 1;
  std::copy(weights, weights + SIZE, average);

  size_t learned = 0;
  for (int game = 1; game <= games; game++) {
    int players = below(10) < 7 ? 3 : 2 + 2 * below(2), hasCasual = below(100) < 22;
    int number = hasCasual ? (below(5) ? 1 : 2 + below(2)) : "122333444455555666"[below(18)] - '0';
    std::swap_ranges(average, average + SIZE, weights);
    bool won = playGame(players, number, hasCasual << below(players));
    std::swap_ranges(average, average + SIZE, weights);
    if (players == 3 && (!hasCasual || number == 1))
      wins[hasCasual ? 0 : number] += won, played[hasCasual ? 0 : number]++;

    float rate = firstRate + (lastRate - firstRate) * game / games;
    if (game < (isNew ? 200 : 2000)) learned = sampleCount * REPLAYS;
    for (; learned + BATCH < sampleCount * REPLAYS; learned += BATCH)
      learn(rate, isNew ? 5000 + sampleCount / 3 : MOST_SAMPLES);

    if (game % GAMES_A_REPORT && game < games) continue;
    printf("%d games. Won with a casual bot, then by Case:", game);
    for (int i = 0; i < 7; i++)
      printf(" %.0f%%",
             100. * std::exchange(wins[i], 0) / std::max(1, std::exchange(played[i], 0)));
    puts(""), fflush(stdout);
    writeWeights(path, average);
  }
}
