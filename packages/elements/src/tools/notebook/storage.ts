import type { Notes } from '@deerstalker/core/deduction';
import { fingerprint } from '@deerstalker/core/engine';
import { Problem } from '../../base/problem.js';
import { readNotes, writeNotes } from '../../clue-shared/notation.js';

const FORMAT = 1;

export const markOf = (text?: string): string | undefined =>
  text ? `${fingerprint(text)}` : undefined;

function unpack<Result>(
  what: 'link' | 'save',
  read: (checkFormat: (format: unknown) => void) => Result,
): Result {
  try {
    return read((format) => {
      if (format !== FORMAT)
        throw new Problem(`${what}.${Number(format) > FORMAT ? 'newer' : 'damaged'}`);
    });
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(`${what}.damaged`);
  }
}

/** `origin` marks the inline text last opened, so that it does not open afresh at each visit. */
export function formatSave(notes: Notes, origin?: string): string {
  return JSON.stringify({ format: FORMAT, origin, notation: writeNotes(notes) });
}

export function parseSave(text: string): { notes: Notes; origin?: string } {
  return unpack('save', (checkFormat) => {
    const { format, origin, notation } = JSON.parse(text);
    checkFormat(format);
    return { notes: readNotes(notation), origin };
  });
}

/** The format, the notation in URL-safe base 64, and a check that tells when the end is lost. */
export function formatLink(notes: Notes): string {
  const text = writeNotes(notes);
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
  const packed = btoa(bytes.join('')).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return [FORMAT, packed, markOf(text)].join('.');
}

export function parseLink(code: string): Notes {
  return unpack('link', (checkFormat) => {
    const [format, packed = '', check] = code.split('.');
    checkFormat(Number(format));
    const bytes = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const text = new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
    if (!text || markOf(text) !== check) throw new Problem('link.damaged');
    return readNotes(text);
  });
}
