/**
 * @typedef {object} Figure
 * @property {string} what
 * @property {number} value
 * @property {string} unit
 * @property {import('./targets.js').Target} [target]
 * @property {string} [detail]
 */

/**
 * @param {Figure} figure
 * @returns {boolean}
 */
export function isMet({ value, target = {} }) {
  const { atLeast = -Infinity, atMost = Infinity, under = Infinity } = target;
  return value >= atLeast && value <= atMost && value < under;
}

/**
 * @param {Figure} figure
 * @returns {string}
 */
export function formatFigure(figure) {
  const { what, value, unit, target, detail } = figure;
  const words = { atLeast: 'at least', atMost: 'at most', under: 'under', aim: 'aim for' };
  const bounds = Object.entries(target ?? {}).map(([kind, bound]) => `${words[kind]} ${bound}`);
  const verdict = target
    ? `${isMet(figure) ? 'met' : 'MISSED'}: ${bounds.join(', ')}`
    : 'no target';
  const line = `${what.padEnd(58)} ${value.toFixed(1).padStart(7)} ${unit.padEnd(5)}  ${verdict}`;
  return detail ? `${line}\n    ${detail}` : line;
}
