const OPENING_QUOTE = /^[“”„‘’«»″]/;
const CLOSING_QUOTE = /[“”‘’«»″′]$/;

/** Undoes what an editor does to typed text: paragraphs, odd spaces, curled dashes and apostrophes. */
export function normaliseText(text: string): string {
  return text
    .replace(/<\/?(br|p)\s*\/?>/gi, ' ')
    .replace(/[\u200b\ufeff\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/[\u2010-\u2015]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}

/**
 * An attribute as its author meant it, or `undefined` when it is blank. HTML does not take curled
 * quotes for quotes, so `players=“Ada, casual”` arrives as two attributes, and is joined again here.
 */
export function readAttribute(element: Element, name: string): string | undefined {
  let text = String((element as unknown as Record<string, unknown>)[name] ?? '');
  if (OPENING_QUOTE.test(text)) {
    const names = element.getAttributeNames();
    const rest = names.slice(names.indexOf(name) + 1);
    const end = [text, ...rest].findIndex((piece) => CLOSING_QUOTE.test(piece));
    if (end >= 0) text = [text, ...rest.slice(0, end)].join(' ').slice(1, -1);
  }
  return normaliseText(text) || undefined;
}

export function splitList(text = ''): string[] {
  return text
    .split(/[,;，、،]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** An attribute that takes one of a few words. */
export interface Choice {
  readonly name: string;
  readonly values: readonly string[];
  readonly initial: string;
}

export const THEME: Choice = {
  name: 'theme',
  values: ['light', 'dark', 'auto', 'system'],
  initial: 'auto',
};

export const HINTS: Choice = { name: 'hints', values: ['on', 'off'], initial: 'on' };
