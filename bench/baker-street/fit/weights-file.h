// Reads and writes the package's `weights.ts`.
#pragma once
#include "network.h"
#include <fstream>
#include <sstream>
#include <string>

// A layer of the top has 32 outputs, kept in two blocks of rows.
struct Layer {
  const char *name;
  int row, inputs, outputs = 16, firstOutput = 0;
};
const Layer LAYERS[] = {
    {"table", CONTEXT, TABLE},
    {"tableToLead", LEAD_CONTEXT, 16},
    {"lead", LEAD_OWN, LEAD},
    {"leadEases", LEAD_EASES, 16, 8},
    {"giveUpEases", LEAD_EASES, 16, 4, 8},
    {"leadToPlay", LEAD_PLAY, 16},
    {"deckEases", TRACK_EASES, 16, 4},
    {"tableToEliminate", TRACK_PLAY, 16},
    {"slotToPlay", SLOT_LEAD, SLOT},
    {"eliminate", SLOT_TRACK, SLOT + TO_TRACK},
    {"play", PAIR, TO_LEAD},
    {"playEases", PAIR_EASES, 16, 9},
    {"eliminateEases", SLOT_EASES, 16, 5},
    {"likelyPlay", SEAT, 16},
    {"likelyElimination", SEAT + 16, 16},
    {"plays", SEAT + 32, 16},
    {"eliminations", SEAT + 48, 16},
    {"habits", SEAT + 64, HABITS},
    {"tableToTop", TOP, TABLE, 32},
    {"leadsToTop", TOP + TABLE, 16, 32},
    {"nextToTop", TOP + TABLE + 16, 16, 32},
    {"laterToTop", TOP + TABLE + 32, 16, 32},
    {"ownToTop", TOP + TABLE + 48, 16, 32},
    {"plansToTop", TOP + TABLE + 64, 4, 32},
    {"odds", OUT, 32, 1},
    {"plansToOdds", OUT + 32, 4, 1},
};

inline int placeOf(const Layer &layer, int input, int output) {
  return (layer.row + input + output / 16 * TOP_ROWS) * 16 + layer.firstOutput + output % 16;
}

inline bool readWeights(const char *path, float *into) {
  std::string text;
  if (!std::getline(std::ifstream(path).ignore(1000, '{'), text, '}')) return false;
  for (char &each : text)
    if (!isdigit(each) && each != '-') each = ' ';
  std::istringstream numbers(text);
  for (const Layer &layer : LAYERS)
    for (int input = 0; input < layer.inputs; input++)
      for (int output = 0, weight = 0; output < layer.outputs; output++)
        numbers >> weight, into[placeOf(layer, input, output)] = weight / 32.f;
  return !numbers.fail();
}

inline void writeWeights(const char *path, const float *from) {
  std::ofstream file(path);
  file << "// Written by bench/baker-street/fit. A layer has a row for each input, with a weight "
          "for each\n"
          "// output, in 32nds.\n\n// prettier-ignore\nexport const WEIGHTS = {\n";
  for (const Layer &layer : LAYERS) {
    file << "  " << layer.name << ": [\n";
    for (int input = 0; input < layer.inputs; input++) {
      for (int output = 0; output < layer.outputs; output++)
        file << (output ? ", " : "    [") << lroundf(32 * from[placeOf(layer, input, output)]);
      file << "],\n";
    }
    file << "  ],\n";
  }
  file << "};\n";
}
