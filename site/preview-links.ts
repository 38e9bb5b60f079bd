import { CATALOGUE } from './catalogue.js';
import { language } from './page.js';

/** The element whose links start so, after the `#`. */
const LINKED = {
  puzzle: 'deduction-puzzle',
  notebook: 'clue-notebook',
  // A game's link to a replay starts with its own tag.
  ...Object.fromEntries(CATALOGUE.map(({ tag }) => [tag, tag])),
};

function forward(): void {
  const link = new URLSearchParams(location.hash.slice(1));
  const element = Object.entries(LINKED).find(([name]) => link.has(name))?.[1];
  if (element)
    location.replace(
      `play.html?${new URLSearchParams({ element, lang: language })}${location.hash}`,
    );
}

/** An element links to the page that it is on. On a page that shows no such element of its own, that link opens the play page. */
export function forwardPreviewLinks(): void {
  forward();
  addEventListener('hashchange', forward);
}
