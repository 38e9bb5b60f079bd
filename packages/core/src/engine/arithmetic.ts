// `Math.exp`, `Math.log` and `**` may differ in their last digit from engine to engine, and so
// could change a bot's move. These use only operations that IEEE 754 fixes to the bit.

const bits = new DataView(new ArrayBuffer(8));
const BIAS = 1023;
/** The least number whose exponent is all in its exponent bits, and a factor that lifts any to it. */
const LEAST_NORMAL = 2.2250738585072014e-308;
const LIFT = 18_014_398_509_481_984;

function twoTo(exponent: number): number {
  bits.setUint32(0, (exponent + BIAS) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** Good to 12 digits. */
export function exp(x: number): number {
  if (x < -708) return 0;
  if (x > 709) return Infinity;
  const doublings = Math.round(x / Math.LN2);
  const rest = x - doublings * Math.LN2;
  let sum = 1;
  for (let term = 11; term > 0; term--) sum = 1 + (sum * rest) / term;
  return sum * twoTo(doublings);
}

/** The natural logarithm, good to 12 digits. */
export function log(x: number): number {
  if (!(x > 0)) return x === 0 ? -Infinity : NaN;
  if (x === Infinity) return x;
  if (x < LEAST_NORMAL) return log(x * LIFT) - 54 * Math.LN2;
  bits.setFloat64(0, x);
  const high = bits.getUint32(0);
  bits.setUint32(0, (high & 0xfffff) | (BIAS << 20));
  const isHigh = bits.getFloat64(0) > Math.SQRT2;
  const mantissa = bits.getFloat64(0) / (isHigh ? 2 : 1);
  const ratio = (mantissa - 1) / (mantissa + 1);
  let sum = 0;
  for (let term = 15; term > 0; term -= 2) sum = 1 / term + sum * ratio * ratio;
  return ((high >>> 20) - BIAS + (isHigh ? 1 : 0)) * Math.LN2 + 2 * ratio * sum;
}

/** A negative base needs a whole exponent. */
export function power(base: number, exponent: number): number {
  if (!Number.isInteger(exponent)) return exp(exponent * log(base));
  if (exponent < 0) return 1 / power(base, -exponent);
  let result = 1;
  for (let left = exponent, factor = base; left; left = Math.floor(left / 2), factor *= factor)
    if (left % 2) result *= factor;
  return result;
}

/** How many of a number's 32 bits are set. */
export function bitsIn(set: number): number {
  let count = 0;
  for (let rest = set; rest; rest &= rest - 1) count++;
  return count;
}
