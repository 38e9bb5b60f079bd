import type { ReactiveController, ReactiveElement } from 'lit';

/** In pixels. A narrower place is a sidebar, and a phone's column is this wide or more. */
const NARROWEST_OPEN = 320;

interface FoldingHost {
  isDaily(): boolean;
  isCompact(): boolean;
  /** Gives the element the height of a card, or its usual one. */
  resize(isFolded: boolean): void;
}

/** Whether the daily mystery is shown as a small card. */
export class Folding implements ReactiveController {
  /** Whether the reader has asked for the whole puzzle, or is already at work on it. */
  isWanted = false;
  isFolded = false;
  canFold = false;

  readonly #element: ReactiveElement;
  readonly #host: FoldingHost;
  #isNarrow: boolean | undefined;
  #resizes: ResizeObserver | undefined;

  constructor(element: ReactiveElement, host: FoldingHost) {
    this.#host = host;
    (this.#element = element).addController(this);
  }

  /** The height is set before the first render, so that the page does not jump. */
  hostConnected(): void {
    this.#isNarrow = undefined;
    this.hostUpdate();
  }

  hostDisconnected(): void {
    this.#resizes?.disconnect();
    this.#resizes = undefined;
  }

  hostUpdate(): void {
    const host = this.#host;
    this.canFold = host.isDaily() && (host.isCompact() || (this.#isNarrow ??= this.#watchWidth()));
    const isFolded = this.canFold && !this.isWanted;
    if (isFolded !== this.isFolded) host.resize((this.isFolded = isFolded));
  }

  want(isWanted: boolean): void {
    this.isWanted = isWanted;
    const element = this.#element;
    element.requestUpdate();
    // Opened low on a phone's screen, its buttons would be out of sight.
    if (isWanted)
      void element.updateComplete.then(() => element.scrollIntoView({ block: 'nearest' }));
  }

  /** Gives whether the element is narrow now. One that is hidden has no width, and is not. */
  #watchWidth(): boolean {
    const element = this.#element;
    const isNarrow = (): boolean => element.offsetWidth > 0 && element.offsetWidth < NARROWEST_OPEN;
    const follow = (): void => {
      if (this.#isNarrow === isNarrow()) return;
      this.#isNarrow = isNarrow();
      element.requestUpdate();
    };
    // A change of height inside the observer's own callback would be reported as an error.
    (this.#resizes ??= new ResizeObserver(() => requestAnimationFrame(follow))).observe(element);
    return isNarrow();
  }
}
