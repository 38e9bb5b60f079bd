import type { Point } from '@deerstalker/core/online';
import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { centreOf, isUsable, nearest } from '../base/focus.js';
import { showInList } from '../base/scroll.js';
import type { BoardTypes, Presenter } from '../table/presenter.js';

type Pointable = NonNullable<Presenter<BoardTypes>['pointing']>;

/** In milliseconds. */
const SHOWN_FOR = 4000;
/** Where a press is a pointing, while the reader is choosing what to point at. */
const TABLE_TOP = '.stage, .hand';

function piecesOf(root: ShadowRoot, attributes: readonly string[]): [Element, string][] {
  return attributes.flatMap((name) =>
    [...root.querySelectorAll(`[${name}]`)]
      .filter(isUsable)
      .map((piece): [Element, string] => [piece, piece.getAttribute(name) ?? '']),
  );
}

/** From a plan's own units to the screen's. */
function transformOf(root: ShadowRoot, plan: string): DOMMatrix | undefined {
  return root.querySelector<SVGSVGElement>(plan)?.getScreenCTM() ?? undefined;
}

function targetAt(
  root: ShadowRoot,
  pointable: Pointable,
  [x, y]: [number, number],
): string | undefined {
  if ('pieces' in pointable) {
    return nearest(piecesOf(root, pointable.pieces), ([piece]) => {
      const [pieceX, pieceY] = centreOf(piece);
      return Math.hypot(pieceX - x, pieceY - y);
    })?.[1];
  }
  const box = root.querySelector(pointable.plan)?.getBoundingClientRect();
  if (!box || x < box.left || x > box.right || y < box.top || y > box.bottom) return undefined;
  const at = new DOMPoint(x, y).matrixTransform(transformOf(root, pointable.plan)?.inverse());
  return `${Math.round(at.x)},${Math.round(at.y)}`;
}

function placeOf(
  root: ShadowRoot,
  pointable: Pointable,
  target: string,
): [number, number] | undefined {
  if ('pieces' in pointable) {
    const [piece] = piecesOf(root, pointable.pieces).find(([, id]) => id === target) ?? [];
    if (piece) showInList(piece);
    return piece && centreOf(piece);
  }
  const [x = NaN, y = NaN] = target.split(',').map(Number);
  if (Number.isNaN(x + y) || !isUsable(root.querySelector(pointable.plan))) return undefined;
  const at = new DOMPoint(x, y).matrixTransform(transformOf(root, pointable.plan));
  return [at.x, at.y];
}

/** Turns a press into a target to point at, and shows what each seat is pointing at. */
export class Pointing implements ReactiveController {
  isChoosing = false;

  readonly #host: ReactiveElement;
  readonly #pointable: Pointable;
  readonly #send: (target: string) => void;
  /** The last of each seat. */
  #points: Point[] = [];

  constructor(host: ReactiveElement, pointable: Pointable, send: (target: string) => void) {
    this.#host = host;
    this.#pointable = pointable;
    this.#send = send;
    host.addController(this);
    host.shadowRoot?.addEventListener('click', (event) => this.#choose(event as MouseEvent), true);
  }

  toggle(isChoosing = !this.isChoosing): void {
    this.isChoosing = isChoosing;
    this.#host.requestUpdate();
  }

  show(point: Point): void {
    this.#setPoints([...this.#points.filter(({ seat }) => seat !== point.seat), point]);
    setTimeout(() => this.#setPoints(this.#points.filter((each) => each !== point)), SHOWN_FOR);
  }

  render(nameOf: (seat: number) => string, announce: (name: string) => string): unknown {
    return html`<div class="points" role="status">
      ${repeat(
        this.#points,
        (point) => point,
        ({ seat, target }) =>
          html`<div class="point" data-target=${target} hidden>
            <b aria-hidden="true">${nameOf(seat)}</b>
            <span class="unseen">${announce(nameOf(seat))}</span>
          </div>`,
      )}
    </div>`;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot as ShadowRoot;
    for (const mark of root.querySelectorAll<HTMLElement>('.point')) {
      const at = placeOf(root, this.#pointable, mark.dataset.target ?? '');
      const area = (mark.parentElement as Element).getBoundingClientRect();
      mark.hidden = !at;
      if (!at) continue;
      // In shares of the frame, which a slide deck may scale.
      const across = (at[0] - area.left) / area.width;
      mark.style.left = `${100 * across}%`;
      mark.style.top = `${(100 * (at[1] - area.top)) / area.height}%`;
      mark.style.setProperty('--_across', `${across}`);
    }
  }

  #setPoints(points: Point[]): void {
    this.#points = points;
    this.#host.requestUpdate();
  }

  #choose(event: MouseEvent): void {
    const pressed = event.target as Element;
    if (!this.isChoosing || !pressed.closest(TABLE_TOP)) return;
    event.stopPropagation();
    // A press by a key has no place of its own.
    const at: [number, number] = event.detail ? [event.clientX, event.clientY] : centreOf(pressed);
    const target = targetAt(this.#host.shadowRoot as ShadowRoot, this.#pointable, at);
    if (!target) return;
    this.#send(target);
    this.toggle(false);
  }
}
