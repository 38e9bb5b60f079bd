import type { Target } from './targets.js';

export interface Figure {
  what: string;
  value: number;
  unit: string;
  target?: Target;
  detail?: string;
}

export function isMet({ value, target = {} }: Figure): boolean {
  const { atLeast = -Infinity, atMost = Infinity, under = Infinity } = target;
  return value >= atLeast && value <= atMost && value < under;
}

export function formatFigure(figure: Figure): string {
  const { what, value, unit, target, detail } = figure;
  const words = { atLeast: 'at least', atMost: 'at most', under: 'under' };
  const bounds = Object.entries(target ?? {}).map(
    ([kind, bound]) => `${words[kind as keyof Target]} ${bound}`,
  );
  const verdict = target
    ? `${isMet(figure) ? 'met' : 'MISSED'}: ${bounds.join(', ')}`
    : 'no target';
  const line = `${what.padEnd(58)} ${value.toFixed(1).padStart(7)} ${unit.padEnd(5)}  ${verdict}`;
  return detail ? `${line}\n    ${detail}` : line;
}
