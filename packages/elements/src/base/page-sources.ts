import type { ReactiveController, ReactiveElement } from 'lit';

const pageAddress = (): string => location.href.split('#')[0] as string;

/** Redraws an element when the text inside it changes, or the part of the address after `#`. */
export class PageSources implements ReactiveController {
  private writing: MutationObserver | undefined;
  private readonly refresh = (): void => this.host.requestUpdate();

  /** A link reads `#name=code`. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly name: string,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.writing = new MutationObserver(this.refresh);
    this.writing.observe(this.host, { childList: true, characterData: true, subtree: true });
    addEventListener('hashchange', this.refresh);
  }

  hostDisconnected(): void {
    this.writing?.disconnect();
    removeEventListener('hashchange', this.refresh);
  }

  /** The code that the page's address holds for this element. */
  get linked(): string | undefined {
    return new URLSearchParams(location.hash.slice(1)).get(this.linkName) ?? undefined;
  }

  linkTo(code: string): string {
    return `${pageAddress()}#${this.linkName}=${code}`;
  }

  dropLink(): void {
    history.replaceState(history.state, '', pageAddress());
  }

  /** Of several such elements on a page, a link opens the one that made it. */
  private get linkName(): string {
    const { host, name } = this;
    const place = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)].indexOf(
      host,
    );
    return place > 0 ? `${name}${place + 1}` : name;
  }
}
