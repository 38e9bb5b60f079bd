/** Digits, as they are read aloud in any language and typed on a phone's keypad. */
export const TABLE_CODE_LENGTH = 8;

/** A code as people type it, with spaces or dashes. `undefined` if it cannot be one. */
export function readTableCode(text: string): string | undefined {
  const digits = text.normalize('NFKC').replace(/[\s\p{Pd}\p{Cf}.]/gu, '');
  return digits.length === TABLE_CODE_LENGTH && /^\d+$/.test(digits) ? digits : undefined;
}

export function spacedTableCode(code: string): string {
  return `${code.slice(0, TABLE_CODE_LENGTH / 2)} ${code.slice(TABLE_CODE_LENGTH / 2)}`;
}
