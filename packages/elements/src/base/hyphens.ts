import { html } from 'lit';

/** A word this long may not fit a card or a column, and many browsers have no dictionary for it. */
const LONG_WORD = /(\p{L}{13,})/u;
/** After a vowel, with three letters or more since the last break and before the word's end. */
const SYLLABLES = /\p{L}{2,5}?[aeiouyáéíóúäöü](?=\p{L}{3})|\p{L}{5}(?=\p{L}{3})|.+/giu;

/** Lets long words break with a hyphen. The breaks are styles, so copied text has none. */
export function hyphenated(text: string): unknown {
  if (!LONG_WORD.test(text)) return text;
  return text
    .split(LONG_WORD)
    .map((piece, index) =>
      index % 2
        ? piece
            .match(SYLLABLES)
            ?.map((part, at) => (at ? html`<span class="syllable">${part}</span>` : part))
        : piece,
    );
}
