import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { colourProbes, derivedStyles } from './page-colours.js';

/** A computed colour's lightness from 0 to 1, or `undefined` if it is mostly see-through. */
export function lightnessOf(colour: string): number | undefined {
  const [, space = '', values = ''] = /^(\w+)\((?:[a-z][\w-]* )?(.*)\)$/.exec(colour) ?? [];
  const [first = 0, second = 0, third = 0, alpha = 1] = values
    .split(/[ ,/]+/)
    .map((value) => Number(value) || 0);
  if (!space || alpha < 0.5) return undefined;
  if (space.startsWith('ok')) return first;
  if (space.startsWith('l')) return first / 100;
  return (0.3 * first + 0.59 * second + 0.11 * third) / (space === 'color' ? 1 : 255);
}

/** Nearest first, through slots and shadow roots. */
function ancestorsOf(element: Element): Element[] {
  const parent =
    element.assignedSlot ??
    element.parentElement ??
    (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The nearest plain background decides. Over a picture, or none, the colour of the text does. */
function isOnDarkPage(element: Element): boolean {
  for (const ancestor of ancestorsOf(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(ancestor);
    const lightness = lightnessOf(backgroundColor);
    if (lightness !== undefined) return lightness < 0.5;
    if (backgroundImage !== 'none') break;
  }
  return (lightnessOf(getComputedStyle(element).color) ?? 0) > 0.5;
}

/** Follows whether the page around an element is light or dark, and the colours that it has set. */
export class PageTheme implements ReactiveController {
  readonly #host: ReactiveElement;
  #theme: 'light' | 'dark' | undefined;
  #stop: (() => void) | undefined;
  readonly #recolour: (styles: string) => void;
  #colours = '';
  /** The probe's class when the colours were last read. */
  #readAs: string | undefined;

  /** `recolour` is given a stylesheet whenever the colours derived from the page's change. */
  constructor(host: ReactiveElement, recolour: (styles: string) => void) {
    this.#host = host;
    this.#recolour = recolour;
    host.addController(this);
  }

  get current(): 'light' | 'dark' {
    return (this.#theme ??= isOnDarkPage(this.#host) ? 'dark' : 'light');
  }

  /** It takes the page's colours by a transition, whose end reports a change of any cause. */
  probe(theme: string): TemplateResult {
    return html`<i class="theme-probe ${theme}" aria-hidden="true" @transitionend=${this.#refresh}
      >${colourProbes}</i
    >`;
  }

  hostUpdated(): void {
    if (this.#probe?.className !== this.#readAs) this.#readColours();
  }

  get #probe(): Element | null | undefined {
    return this.#host.shadowRoot?.querySelector('.theme-probe');
  }

  #readColours(): void {
    const probe = this.#probe;
    if (!probe?.isConnected) return;
    this.#readAs = probe.className;
    // A transition that has just begun would give the colour from before.
    for (const transition of probe.getAnimations({ subtree: true })) transition.finish();
    const colours = derivedStyles(probe.children);
    if (colours !== this.#colours) this.#recolour((this.#colours = colours));
  }

  hostConnected(): void {
    const ancestors = ancestorsOf(this.#host);
    const listening = new AbortController();
    const { signal } = listening;
    const attributeChanges = new MutationObserver(this.#refresh);
    for (const ancestor of ancestors) attributeChanges.observe(ancestor, { attributes: true });
    const page = this.#host.ownerDocument;
    const afterFade = ({ target }: Event): void => {
      if (ancestors.includes(target as Element)) this.#refresh();
    };
    page.addEventListener('transitionend', afterFade, { signal });
    page.defaultView
      ?.matchMedia('(prefers-color-scheme: dark)')
      .addEventListener('change', this.#refresh, { signal });
    this.#stop = () => {
      listening.abort();
      attributeChanges.disconnect();
    };
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  readonly #refresh = (): void => {
    const before = this.#theme;
    this.#theme = undefined;
    if (before && before !== this.current) this.#host.requestUpdate();
    this.#readColours();
  };
}
