import { BOT_LEVELS } from '@deerstalker/core/engine';
import type { Seat } from '@deerstalker/core/session';
import { normaliseText } from '../base/attributes.js';
import { badChoice } from '../base/problem.js';
import type { ReviewRequest } from './review.js';

const REQUESTS = ['seat', 'step', 'from', 'to', 'fixed-seat', 'comments'] as const;

/**
 * A game code with its seats. A link has them after its `#`, as `tag=CODE&person=Ada&bot=casual`.
 * A page's own bot is `bot=casual&own=name`, which an older script reads as its stand-in.
 */
export interface ReplayLink {
  code: string;
  /** Left out if the link names none. */
  seats?: Seat[];
  request?: ReviewRequest;
}

/** What follows the element's name and `=`. */
export function formatReplayLink(
  code: string,
  seats: readonly Seat[],
  request: ReviewRequest = {},
): string {
  const named = seats.flatMap(({ level, name = '', bot }) => [
    level ? ['bot', level] : ['person', name],
    ...(level && bot ? [['own', bot]] : []),
  ]);
  const asked = REQUESTS.flatMap((name) => (request[name] ? [[name, request[name]]] : []));
  // A chat leaves a last `.` or `=` out of a link, and takes stars and underscores for emphasis.
  return `${code}&${new URLSearchParams([...named, ...asked])}`
    .replace(/[.*_]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/=(?=&|$)/g, '');
}

function seatOf([kind, value]: [string, string], index: number, fields: string[][]): Seat[] {
  if (kind === 'person') return [value ? { name: normaliseText(value) } : {}];
  if (kind !== 'bot') return [];
  const level = BOT_LEVELS.find((each) => each === value);
  if (!level) throw badChoice('bot', value, BOT_LEVELS);
  const [next, own = ''] = fields[index + 1] ?? [];
  const bot = next === 'own' && normaliseText(own);
  return [bot ? { level, bot } : { level }];
}

/** Reads a link, or a bare code. */
export function parseReplayLink(text: string): ReplayLink {
  if (!text.includes('=')) return { code: text };
  const [, hash] = text.split('#');
  const fields = new URLSearchParams((hash || text.slice(text.indexOf('?') + 1)).trim());
  const seats = [...fields].flatMap(seatOf);
  const code = fields.get('code') ?? [...fields.values()][0] ?? '';
  const asked = [...fields].filter(([name]) => REQUESTS.some((each) => each === name));
  return {
    code,
    seats: seats.length ? seats : undefined,
    ...(asked.length && { request: Object.fromEntries(asked) }),
  };
}
