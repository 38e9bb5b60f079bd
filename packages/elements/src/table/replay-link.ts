import { BOT_LEVELS } from '@deerstalker/core/engine';
import type { Seat } from '@deerstalker/core/session';
import { normaliseText } from '../base/attributes.js';
import { badChoice } from '../base/problem.js';

/** A game code with its seats. A link has them after its `#`, as `tag=CODE&person=Ada&bot=casual`. */
export interface ReplayLink {
  code: string;
  /** Left out if the link names none. */
  seats?: Seat[];
}

/** What follows the element's name and `=`. */
export function formatReplayLink(code: string, seats: readonly Seat[]): string {
  const named = seats.map(({ level, name = '' }) => (level ? ['bot', level] : ['person', name]));
  // A chat leaves a last `.` or `=` out of a link.
  return `${code}&${new URLSearchParams(named)}`.replaceAll('.', '%2E').replace(/=(?=&|$)/g, '');
}

function seatOf([kind, value]: [string, string]): Seat[] {
  if (kind === 'person') return [value ? { name: normaliseText(value) } : {}];
  if (kind !== 'bot') return [];
  const level = BOT_LEVELS.find((each) => each === value);
  if (!level) throw badChoice('bot', value, BOT_LEVELS);
  return [{ level }];
}

/** Reads a link, or a bare code. */
export function parseReplayLink(text: string): ReplayLink {
  if (!text.includes('=')) return { code: text };
  const [, hash] = text.split('#');
  const fields = new URLSearchParams((hash || text.slice(text.indexOf('?') + 1)).trim());
  const seats = [...fields].flatMap(seatOf);
  const code = fields.get('code') ?? [...fields.values()][0] ?? '';
  return { code, seats: seats.length ? seats : undefined };
}
