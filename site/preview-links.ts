import { CATALOGUE } from './catalogue.js';
import { language } from './page.js';

/** The element whose links start so, after the `#`. */
const LINKED = {
  puzzle: 'deduction-puzzle',
  notebook: 'clue-notebook',
  // A game's link to a replay starts with its own tag.
  ...Object.fromEntries(CATALOGUE.map(({ tag }) => [tag, tag])),
  ...Object.fromEntries(CATALOGUE.map(({ tag }) => [`${tag}-table`, tag])),
};

/** The parameter that names the server of a page's preview. */
export const PREVIEW_SERVER = 'preview-server';

/** A link to a table is the page's address and a code, so the address must say where the table is. */
export function setPreviewServer(server: string | undefined): void {
  const address = new URL(location.href);
  if (server) address.searchParams.set(PREVIEW_SERVER, server);
  else address.searchParams.delete(PREVIEW_SERVER);
  if (address.href !== location.href) history.replaceState(null, '', address);
}

function forward(): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const element = Object.entries(LINKED).find(([name]) => link.has(name))?.[1];
  if (!element) return;
  const server = new URLSearchParams(location.search).get(PREVIEW_SERVER);
  const query = new URLSearchParams({ element, lang: language, ...(server && { server }) });
  location.replace(`play.html?${query}${location.hash}`);
}

/** An element links to the page that it is on. On a page that shows no such element of its own, that link opens the play page. */
export function forwardPreviewLinks(): void {
  forward();
  addEventListener('hashchange', forward);
}
