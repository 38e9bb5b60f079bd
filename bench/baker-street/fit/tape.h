// Arithmetic on one array of floats, with a tape for the gradients.
#pragma once
#include <cmath>
#include <cstring>

typedef float V16 __attribute__((vector_size(64), aligned(4), may_alias));
typedef float V4 __attribute__((vector_size(16), aligned(4), may_alias));

inline V16 greater(V16 a, V16 b) { return a > b ? a : b; }
inline V16 roots(V16 x) {
  for (int i = 0; i < 16; i++) x[i] = sqrtf(x[i]);
  return x;
}
inline float total(V16 x) {
  V4 *parts = (V4 *)&x, sum = parts[0] + parts[1] + parts[2] + parts[3];
  return sum[0] + sum[2] + (sum[1] + sum[3]);
}

const int MOST_ROWS = 1024;
// A row is the 16 weights of one input.
alignas(64) static float weights[MOST_ROWS * 16], weightGradients[MOST_ROWS * 16];
alignas(64) static float values[1 << 16], gradients[1 << 16];

enum Operation { DENSE, DENSE_INPUT, RELU, MAX, ADD, EASE, MULTIPLY_ADD, LOG, SCALE, INVERT };
struct Step {
  int operation, out, a, b, count;
};
static Step steps[1 << 15];
static int used, stepCount;

inline V16 &v16(int at) { return *(V16 *)(values + at); }
inline V4 &v4(int at) { return *(V4 *)(values + at); }
inline V16 &g16(int at) { return *(V16 *)(gradients + at); }
inline V4 &g4(int at) { return *(V4 *)(gradients + at); }
inline V16 &rowOf(int row) { return *(V16 *)(weights + row * 16); }

// Each operand and result is a place in `values`.
template <bool RECORDS> struct Tape {
  static void record(int operation, int out, int a, int b = 0, int count = 0) {
    if (RECORDS) steps[stepCount++] = {operation, out, a, b, count};
  }
  static int zeros(int count) {
    int at = used;
    used += (count + 15) & ~15;
    for (int i = at; i < used; i += 16) v16(i) = V16{};
    return at;
  }
  static int constant(float x) {
    int at = zeros(4);
    v4(at) = V4{x, x, x, x};
    return at;
  }
  static int input(const float *from, int count) {
    int at = zeros(count);
    for (int i = 0; i < count; i++) values[at + i] = from[i];
    return at;
  }
  static void dense(int out, int in, int count, int row, bool isInput = false) {
    V16 even = v16(out), odd = {};
    int i = 0;
    for (; i + 1 < count; i += 2) {
      even += values[in + i] * rowOf(row + i);
      odd += values[in + i + 1] * rowOf(row + i + 1);
    }
    if (i < count) even += values[in + i] * rowOf(row + i);
    v16(out) = even + odd;
    record(isInput ? DENSE_INPUT : DENSE, out, in, row, count);
  }
  static int layer(int in, int count, int row, bool isInput = false) {
    int out = zeros(16);
    dense(out, in, count, row, isInput);
    return out;
  }
  static void add(int out, int a) {
    v16(out) += v16(a);
    record(ADD, out, a);
  }
  static void relu(int at) {
    v16(at) = greater(v16(at), V16{});
    record(RELU, at, at);
  }
  static int max(int a, int b) {
    int out = zeros(16);
    v16(out) = greater(v16(a), v16(b));
    record(MAX, out, a, b);
    return out;
  }
  static int ease(int a) {
    int out = zeros(16);
    V16 x = v16(a) - 1.f, root = (x + roots(x * x + 4.f)) * .5f;
    v16(out) = root * root;
    record(EASE, out, a);
    return out;
  }
  static void multiplyAdd(int out, int a, int b) {
    v4(out) += v4(a) * v4(b);
    record(MULTIPLY_ADD, out, a, b);
  }
  // Adds a vector times one number.
  static void scale(int out, int a, int factor) {
    v16(out) += v16(a) * values[factor];
    record(SCALE, out, a, factor);
  }
  static int invert(int a) {
    int out = zeros(1);
    values[out] = 1 / values[a];
    record(INVERT, out, a);
    return out;
  }
  static int log(int a) {
    int out = zeros(4);
    for (int i = 0; i < 4; i++) values[out + i] = .25f * logf(values[a + i] + 1e-9f);
    record(LOG, out, a);
    return out;
  }
};

inline void backpropagate(int from, float gradient) {
  memset(gradients, 0, used * sizeof(float));
  gradients[from] = gradient;
  for (int step = stepCount - 1; step >= 0; step--) {
    auto [operation, out, a, b, count] = steps[step];
    if (operation == MULTIPLY_ADD) {
      V4 g = g4(out);
      g4(a) += g * v4(b);
      g4(b) += g * v4(a);
      continue;
    }
    V16 g = g16(out), none = {};
    switch (operation) {
    case DENSE:
      for (int i = 0; i < count; i++)
        if (values[a + i] != 0) gradients[a + i] += total(g * rowOf(b + i));
      [[fallthrough]];
    case DENSE_INPUT:
      for (int i = 0; i < count; i++) *(V16 *)(weightGradients + (b + i) * 16) += values[a + i] * g;
      break;
    case RELU:
      g16(out) = v16(out) > 0 ? g : none;
      break;
    case MAX:
      g16(a) += v16(a) >= v16(b) ? g : none;
      g16(b) += v16(a) >= v16(b) ? none : g;
      break;
    case ADD:
      g16(a) += g;
      break;
    case EASE: {
      V16 x = v16(a) - 1.f;
      g16(a) += g * v16(out) * 2.f / roots(x * x + 4.f);
      break;
    }
    case SCALE:
      g16(a) += g * values[b];
      gradients[b] += total(g * v16(a));
      break;
    case INVERT:
      gradients[a] -= gradients[out] * values[out] * values[out];
      break;
    case LOG:
      g4(a) += .25f * g4(out) / (v4(a) + 1e-9f);
      break;
    }
  }
}
