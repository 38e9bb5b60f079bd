import { isPronoun } from '../../i18n/pronouns.js';
import type { Wording } from './notebook.js';

type Table = Pick<Wording, 't' | 'reader'> & { holders: readonly { id: string; name: string }[] };

export interface Person {
  name: string;
  form?: 'you' | 'quoted';
}

/**
 * A player as the subject of a phrase. One who is called "You" or "Me" is spoken to, unless another
 * player is the reader; then the name is put in quotes.
 */
export function personOf({ t, reader, holders }: Table, holder: string | undefined): Person {
  const name = holders.find(({ id }) => id === holder)?.name ?? '';
  if (!isPronoun(name)) return { name };
  const spokenTo = reader ?? holders.find((each) => isPronoun(each.name))?.id;
  return holder === spokenTo
    ? { name: t('youInSentence'), form: 'you' }
    : { name: t('quotedName', { name }), form: 'quoted' };
}
