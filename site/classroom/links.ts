// All that a link says is after its `#`, so no host sees a name or a token.
import { language, SITE } from '../page.js';

type Fields = Record<string, string | number>;

function linkTo(page: string, fields: Fields): string {
  const query = new URLSearchParams(
    Object.entries(fields).map(([name, value]) => [name, `${value}`]),
  );
  return `${SITE}${page}.html?lang=${language}#${query}`;
}

export const pupilLink = (fields: Fields): string => linkTo('work', fields);
export const teacherLink = (fields: Fields): string => linkTo('class', fields);

/** The server's short address for a class. */
export const classLink = (code: string): string =>
  SITE + code + (language === 'en' ? '' : `?lang=${language}`);

export const linkFields = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** Takes a secret out of the address, which may be on a projector or be passed on. */
export function dropFromAddress(name: string): void {
  const fields = linkFields();
  fields.delete(name);
  history.replaceState(null, '', `#${fields}`);
}
