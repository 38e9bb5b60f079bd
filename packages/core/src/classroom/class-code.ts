import { readDigits } from '../online/table-code.js';

/** Their lengths tell them from each other and from a table's, so one field takes any. */
export const CODE_LENGTHS = { class: 7, rejoin: 9 };

/** A class's code, or a pupil's code to rejoin with, as people type it. `undefined` if it is neither. */
export function readClassCode(text: string): string | undefined {
  return readDigits(text, CODE_LENGTHS.class) ?? readDigits(text, CODE_LENGTHS.rejoin);
}

export function spacedClassCode(code: string): string {
  return code.replace(code.length === CODE_LENGTHS.class ? /^\d{3}/ : /\d{3}(?=\d)/g, '$& ');
}
