import type { ReactiveController, ReactiveElement } from 'lit';

const pageAddress = (): string => location.href.split('#')[0] as string;

/** In milliseconds: how long a page may go on growing above an element that a link opened. */
const SETTLING_MS = 5000;

/** Scrolls to an element, and again as the page grows, until the reader takes over. */
function keepInView(element: Element): void {
  const page = element.ownerDocument;
  const growth = new ResizeObserver(() => {
    const { top } = element.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 4) element.scrollIntoView({ behavior: 'instant' });
  });
  for (const each of [page.documentElement, page.body, element]) growth.observe(each);
  const signal = AbortSignal.timeout(SETTLING_MS);
  const stop = (): void => growth.disconnect();
  signal.addEventListener('abort', stop);
  for (const type of ['wheel', 'pointerdown', 'keydown'])
    page.addEventListener(type, stop, { capture: true, passive: true, signal });
}

/**
 * Redraws an element when the text inside it changes, or the part of the address after `#`, and
 * brings it into view when that is a link to it.
 */
export class PageSources implements ReactiveController {
  private writing: MutationObserver | undefined;
  /** The link that was last brought into view. */
  private shown: string | undefined;
  private readonly refresh = (): void => this.host.requestUpdate();
  private readonly follow = (): void => {
    const { linked } = this;
    if (linked && linked !== this.shown) keepInView(this.host);
    this.shown = linked;
    this.refresh();
  };

  /** A link reads `#name=code`. With no name given, it is the element's tag. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly name?: string,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.writing = new MutationObserver(this.refresh);
    this.writing.observe(this.host, { childList: true, characterData: true, subtree: true });
    addEventListener('hashchange', this.follow);
    this.follow();
  }

  hostDisconnected(): void {
    this.writing?.disconnect();
    removeEventListener('hashchange', this.follow);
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
    this.shown = undefined;
  }

  /** Of several such elements on a page, a link opens the one that made it. */
  private get linkName(): string {
    const { host, name = host.localName } = this;
    const place = [...(host.getRootNode() as ParentNode).querySelectorAll(host.localName)].indexOf(
      host,
    );
    return place > 0 ? `${name}${place + 1}` : name;
  }
}
