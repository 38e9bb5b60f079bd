import type { Notes } from '@deerstalker/core/deduction';
import { fingerprint } from '@deerstalker/core/engine';
import * as v from 'valibot';
import { Problem } from '../../base/problem.js';
import { readGame, writeNotes } from '../../clue-shared/notation.js';

const FORMAT = 1;

export const checksumOf = (text?: string): string | undefined =>
  text ? `${fingerprint(text)}` : undefined;

/** Read first, as a newer format may have any shape. */
const VERSIONED = v.object({ format: v.number() });
const SAVE = v.object({ origin: v.optional(v.string()), notation: v.string() });

function checkFormat(what: 'link' | 'save', format: number): void {
  if (format !== FORMAT) throw new Problem(`${what}.${format > FORMAT ? 'newer' : 'damaged'}`);
}

/** Runs `read`, and reports any error that is not yet a `Problem` as damage. */
function readOrDamaged<Result>(what: 'link' | 'save', read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(`${what}.damaged`);
  }
}

/** `origin` marks the inline text last opened, so that it does not open afresh at each visit. */
export function formatSave(notes: Notes, origin?: string): string {
  return JSON.stringify({ format: FORMAT, origin, notation: writeNotes(notes) });
}

/** Whether a save was begun from this inline text. A page with none accepts any. Throws if it is unreadable. */
export function isOfOrigin(text: string, inline: string): boolean {
  const stored: unknown = JSON.parse(text);
  checkFormat('save', v.parse(VERSIONED, stored).format);
  return !inline || v.parse(SAVE, stored).origin === checksumOf(inline);
}

export function parseSave(text: string): { notes: Notes; origin?: string } {
  return readOrDamaged('save', () => {
    const stored: unknown = JSON.parse(text);
    checkFormat('save', v.parse(VERSIONED, stored).format);
    const { origin, notation } = v.parse(SAVE, stored);
    return { notes: readGame(notation), origin };
  });
}

/** The format, the notation in URL-safe base 64, and a check that tells when the end is lost. */
export function formatLink(notes: Notes): string {
  const text = writeNotes(notes);
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  const packed = btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return [FORMAT, packed, checksumOf(text)].join('.');
}

export function parseLink(code: string): Notes {
  return readOrDamaged('link', () => {
    const [format, packed = '', check] = code.split('.');
    checkFormat('link', Number(format));
    const bytes = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const text = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    if (!text || checksumOf(text) !== check) throw new Problem('link.damaged');
    return readGame(text);
  });
}
