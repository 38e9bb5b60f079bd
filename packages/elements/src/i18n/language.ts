/**
 * Text with `{placeholders}`. Where grammar needs it, a phrase has forms: `you` when the reader is
 * its subject, and the language's plural categories, chosen by `count`.
 */
export type Phrase = string | ({ other: string } & Record<string, string>);
export type Words = Record<string, Phrase>;
export type Params = { form?: string; count?: number } & Record<
  string,
  string | number | undefined
>;
export type Translate<Key extends string> = (key: Key, params?: Params) => string;

/** Words by section, such as `table` or `clue`. */
export type Translation = Record<string, Words | undefined>;

/** On the global object, so that separately loaded scripts share their languages. */
export function languages(): Record<string, Translation | undefined> {
  const shared = globalThis as unknown as Record<symbol, Record<string, Translation>>;
  return (shared[Symbol.for('deerstalker.languages')] ??= Object.create(null));
}

export const LANGUAGE_EVENT = 'deerstalker-language';

/**
 * Adds a language, or changes some words of one. Phrases left out stay in English. A section named
 * `contractions` lists text to replace in every finished sentence, such as `' a el '` by `' al '`.
 */
export function registerLanguage(language: string, translation: Translation): void {
  const [tag = 'en'] = Intl.getCanonicalLocales(language);
  const known = (languages()[tag.toLowerCase()] ??= {});
  for (const [section, words] of Object.entries(translation))
    known[section] = { ...known[section], ...words };
  (globalThis.document as Document | undefined)?.dispatchEvent(new Event(LANGUAGE_EVENT));
}

/** The nearest language that we have to the one the page asks of this element. */
export function languageOf(element: Element): string {
  let asked: Element | null | undefined;
  for (let node: Element | undefined = element; node && !asked;) {
    asked = node.closest('[lang]');
    node = (node.getRootNode() as ShadowRoot).host;
  }
  const parts =
    asked
      ?.getAttribute('lang')
      ?.toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  while (parts.length && !languages()[parts.join('-')]) parts.pop();
  return parts.join('-') || 'en';
}

/** Looks a key up in each section of the language, and then in the English given here. */
export function createTranslator<Key extends string>(
  language: string,
  english: Record<string, Words>,
): Translate<Key> {
  const sections = Object.keys(english).map((section) => languages()[language]?.[section]);
  const words: Words = Object.assign({}, ...Object.values(english), ...sections);
  const contractions = Object.entries(languages()[language]?.contractions ?? {}) as [
    string,
    string,
  ][];
  return (key, params = {}) => {
    const phrase = words[key] ?? key;
    const { count, form = count === undefined ? '' : pluralOf(language, count) } = params;
    const text = typeof phrase === 'string' ? phrase : (phrase[form] ?? phrase.other);
    const filled = text.replace(/{(\w+)}/g, (_, name: string) => String(params[name] ?? ''));
    return contractions.reduce((sentence, pair) => sentence.replaceAll(...pair), filled);
  };
}

// English does without `Intl`, whose first use blocks the main thread for some 30 ms.

const pluralRules: Record<string, Intl.PluralRules> = {};

function pluralOf(language: string, count: number): string {
  if (language === 'en') return count === 1 ? 'one' : 'other';
  return (pluralRules[language] ??= new Intl.PluralRules(language)).select(count);
}

const listFormats: Record<string, Intl.ListFormat> = {};

/** "A, B, and C", or with `all` false, "A, B, or C". */
export function listOf(language: string, items: readonly string[], all = true): string {
  if (language === 'en') {
    const last = `${all ? 'and' : 'or'} `;
    return items.length < 3
      ? items.join(` ${last}`)
      : items.with(-1, last + items.at(-1)).join(', ');
  }
  const type = all ? 'conjunction' : 'disjunction';
  return (listFormats[language + type] ??= new Intl.ListFormat(language, { type })).format(items);
}

export function capitalised(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}
