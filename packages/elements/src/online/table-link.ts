import type { ReactiveElement } from 'lit';
import { PageSources } from '../base/page-sources.js';

/**
 * Links to a table, as `#clue-board-table=CODE`. A personal one adds `&seat=TOKEN`. A browser sends
 * nothing after the `#` to any server.
 */
export class TableLink {
  readonly #sources: PageSources;

  constructor(element: ReactiveElement) {
    this.#sources = new PageSources(element, `${element.localName}-table`);
  }

  /** The code that the page's address holds for this element. */
  get code(): string | undefined {
    return this.#sources.linked;
  }

  to(code: string, token?: string): string {
    return this.#sources.linkTo(token ? `${code}&seat=${token}` : code);
  }

  /** Takes the token out of the address, so that nobody passes it on with an invitation. */
  takeToken(): string | undefined {
    const { code } = this;
    const token = new URLSearchParams(location.hash.slice(1)).get('seat');
    if (code === undefined || token === null) return undefined;
    history.replaceState(history.state, '', this.to(encodeURIComponent(code)));
    return token;
  }

  drop(): void {
    if (this.code !== undefined) this.#sources.dropLink();
  }
}
