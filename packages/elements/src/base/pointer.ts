import { css, html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import { CREAM, icon, OXBLOOD, shape } from './art/engraving.js';
import { picture } from './controls.js';
import { isUsable, moveFocus } from './focus.js';
import { showInList } from './scroll.js';

/** In pixels, how far the hand reaches beyond its ring. */
const HAND_LENGTH = 34;
/** A thing wider than this has room for the hand, or the ring, inside it. */
const LONG = 200;

const HAND = icon(
  shape(
    'M36 50V10q7-12 14 0v24q8-7 13 2 8-4 11 5 9-2 10 7v16q-2 12-10 16H42L18 52q3-12 14-2l4 5M50 34v12m13-10v11m11-6v8',
    CREAM,
  ),
  shape('M38 78h40v15H38z', OXBLOOD),
);

/**
 * A ring round the first thing that a selector finds. Round a thing to `press` it has a hand, and
 * moves the reader's focus there. It must be a child of the frame, or of something that fills it.
 */
export function pointerAt(selector: string | undefined, purpose: 'press' | 'look'): unknown {
  if (!selector) return nothing;
  return html`<div class="pointer ${purpose}" part="pointer" data-at=${selector} hidden>
    ${purpose === 'press' ? picture(HAND) : nothing}
  </div>`;
}

function place(pointer: HTMLElement, target: Element, words: Element | null): void {
  const parent = pointer.offsetParent as HTMLElement | null;
  if (!parent) return;
  const [outer, box] = [parent.getBoundingClientRect(), target.getBoundingClientRect()];
  // A slide deck may scale the whole element.
  const scale = outer.width / parent.offsetWidth || 1;
  Object.assign(pointer.style, {
    left: `${(box.left - outer.left) / scale - parent.clientLeft}px`,
    top: `${(box.top - outer.top) / scale - parent.clientTop}px`,
    width: `${box.width / scale}px`,
    height: `${box.height / scale}px`,
  });
  // The hand keeps inside the frame, and off the sentence that goes with it.
  const [reach, said] = [HAND_LENGTH * scale, words?.getBoundingClientRect()];
  const isClear = (top: number, bottom: number): boolean =>
    bottom < outer.bottom &&
    (!said || bottom < said.top || top > said.bottom || box.right < said.left);
  const isLong = box.width > LONG * scale && box.width > 3 * box.height;
  const sides = {
    inside: isLong,
    below: isClear(box.bottom, box.bottom + reach),
    above: isClear(box.top - reach, box.top),
    corner: true,
  };
  pointer.dataset.from = Object.entries(sides).find(([, isFree]) => isFree)?.[0];
  pointer.toggleAttribute('data-large', box.width > LONG * scale);
}

/** Keeps the element's pointers on their targets, through redraws, scrolling and animation. */
export class PointerPlacer implements ReactiveController {
  private targets = new Map<HTMLElement, Element>();
  private pressed: Element | undefined;
  private frame = 0;
  private resizing: ResizeObserver | undefined;

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot;
    if (!root) return;
    const [before, wasPressed] = [[...this.targets.values()], this.pressed];
    this.targets = new Map();
    this.pressed = undefined;
    wasPressed?.removeAttribute('data-pointed');
    for (const pointer of root.querySelectorAll<HTMLElement>('.pointer')) {
      const target = [...root.querySelectorAll(pointer.dataset.at ?? '')].find(isUsable);
      pointer.hidden = !target;
      if (!target) continue;
      this.targets.set(pointer, target);
      if (!before.includes(target)) showInList(target);
      if (!pointer.matches('.press')) continue;
      this.pressed = target;
      target.setAttribute('data-pointed', '');
      if (target !== wasPressed && root.activeElement) moveFocus(target);
    }
    if (!this.targets.size) return this.hostDisconnected();
    (this.resizing ??= new ResizeObserver(this.placeAll)).observe(this.host);
    root.addEventListener('scroll', this.placeAll, true);
    this.placeAll();
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.frame);
    this.resizing?.disconnect();
    this.host.shadowRoot?.removeEventListener('scroll', this.placeAll, true);
  }

  private readonly placeAll = (): void => {
    const root = this.host.shadowRoot as ShadowRoot;
    for (const [pointer, target] of this.targets)
      place(pointer, target, root.querySelector('[part~=prompt]'));
    cancelAnimationFrame(this.frame);
    const isMoving = root
      .getAnimations()
      .some((each) => each.playState === 'running' && !movedBy(each)?.closest('.pointer'));
    if (isMoving) this.frame = requestAnimationFrame(this.placeAll);
  };
}

function movedBy({ effect }: Animation): Element | null {
  return (effect as KeyframeEffect).target;
}

export const pointerStyles = css`
  .pointer {
    position: absolute;
    z-index: 3;
    border-radius: 7px;
    outline: 3px solid #ffd23f;
    outline-offset: 1px;
    box-shadow:
      0 0 0 6px #2b2118,
      0 0 14px 7px #ffd23f;
    pointer-events: none;
    &.look[data-large] {
      outline-width: 2px;
      outline-offset: 0;
      box-shadow: 0 0 0 3px #2b2118;
    }
    /* One ring at a time: with a thing to look at, the hand alone shows what to press. */
    .look:not([hidden]) ~ &.press {
      outline: 0;
      box-shadow: none;
    }
    > svg {
      position: absolute;
      top: calc(100% - 3px);
      left: calc(50% - 16px);
      width: 38px;
      filter: drop-shadow(0 0 1px #000) drop-shadow(0 2px 2px #0009);
      animation: point 0.6s 8 alternate ease-in-out;
    }
    &[data-from='above'] > svg {
      top: -35px;
      scale: 1 -1;
    }
    &[data-from='inside'] > svg {
      top: calc(50% - 16px);
      left: calc(100% - 40px);
      rotate: -90deg;
    }
    &[data-from='corner'] > svg {
      top: -8px;
      left: calc(100% - 29px);
      width: 26px;
      rotate: -130deg;
    }
  }
  @keyframes point {
    to {
      transform: translateY(-4px);
    }
  }
`;
