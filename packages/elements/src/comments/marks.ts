import { html, svg, type ReactiveController, type ReactiveElement } from 'lit';
import { spotFinder, type Spot } from './spots.js';

export interface Marks {
  readonly lights: readonly Spot[];
  readonly arrows: readonly (readonly [Spot, Spot])[];
  /** Whose they are: the writer's, or those of the move that a reader has tried. */
  readonly look: 'written' | 'tried';
}

type Shape = [path: string, transform?: string];

/** In pixels. */
const [HEAD, SHAFT, MARGIN] = [8, 2.8, 1.5];

function lightAround({ x, y, width, height }: DOMRect, isRound = false): Shape {
  const [across, down] = [width + 2 * MARGIN, height + 2 * MARGIN];
  if (!isRound) return [`M${x - MARGIN} ${y - MARGIN}h${across}v${down}h${-across}z`];
  const radius = (across + down) / 4;
  const half = (to: number): string => `a${radius} ${radius} 0 0 0 ${to} 0`;
  return [`M${x + width / 2 - radius} ${y + height / 2}${half(2 * radius)}${half(-2 * radius)}`];
}

/** From the middle of one thing to the middle of another, stopping short so that both can be seen. */
function arrowBetween(from: DOMRect, to: DOMRect): Shape {
  const [x, y] = [from.x + from.width / 2, from.y + from.height / 2];
  const [across, down] = [to.x + to.width / 2 - x, to.y + to.height / 2 - y];
  const whole = Math.hypot(across, down);
  const clearance = ({ width, height }: DOMRect): number =>
    Math.min(width / 3, height / 3, 12, whole / 6);
  const [start, end] = [clearance(from), whole - clearance(to)];
  const neck = Math.max(start, end - 1.6 * HEAD);
  return [
    `M${start} ${-SHAFT}H${neck}V${-HEAD}L${end} 0 ${neck} ${HEAD}V${SHAFT}H${start}z`,
    `translate(${x} ${y})rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  ];
}

/** In the order in which they are drawn. A thing that is not on show has none. */
function shapesOf(
  { lights, arrows }: Marks,
  find: ReturnType<typeof spotFinder>,
): (Shape | undefined)[] {
  return [
    ...lights.map((spot): Shape | undefined => {
      const { rect, transform } = find(spot) ?? {};
      return (
        rect && (spot.outline ? [spot.outline, `${transform}`] : lightAround(rect, spot.isRound))
      );
    }),
    ...arrows.map((ends) => {
      const [from, to] = ends.map((spot) => find(spot)?.rect);
      return from && to && arrowBetween(from, to);
    }),
  ];
}

/** Draws lights and arrows over the table, and keeps them there as it moves and is resized. */
export class MarkPainter implements ReactiveController {
  readonly #host: ReactiveElement;
  #marks: readonly Marks[] = [];
  #frame = 0;
  #resizing: ResizeObserver | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** It must be a child of what it covers. Its paths get their shapes once the table is laid out. */
  render(marks: readonly Marks[] = []): unknown {
    this.#marks = marks.filter(({ lights, arrows }) => lights.length + arrows.length);
    if (!this.#marks.length) return undefined;
    return html`<svg class="marks" aria-hidden="true">
      ${this.#marks.map(({ lights, arrows, look }) => [
        lights.map(
          ({ id }) =>
            svg`<g class=${look} data-lit=${id}><path class="edge" /><path class="light" /></g>`,
        ),
        arrows.map(
          ([from, to]) =>
            svg`<g class=${look} data-arrow="${from.id} to ${to.id}"><path class="arrow" /></g>`,
        ),
      ])}
    </svg>`;
  }

  hostUpdated(): void {
    if (!this.#marks.length) return this.hostDisconnected();
    (this.#resizing ??= new ResizeObserver(this.#paint)).observe(this.#host);
    this.#host.shadowRoot?.addEventListener('scroll', this.#paint, true);
    this.#paint();
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.#frame);
    this.#resizing?.disconnect();
    this.#host.shadowRoot?.removeEventListener('scroll', this.#paint, true);
  }

  dispose(): void {
    this.hostDisconnected();
    this.#host.removeController(this);
  }

  readonly #paint = (): void => {
    const root = this.#host.shadowRoot as ShadowRoot;
    const layer = root.querySelector<SVGSVGElement>('svg.marks');
    if (!layer) return;
    // Everything is drawn in the screen's own units, so a slide deck may scale the element.
    const { x, y, width, height } = layer.getBoundingClientRect();
    const find = spotFinder(root);
    const shapes = this.#marks.flatMap((marks) => shapesOf(marks, find));
    layer.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
    [...layer.children].forEach((group, index) => {
      const [path = '', transform = 'scale(1)'] = shapes[index] ?? [];
      group.setAttribute('transform', transform);
      for (const each of group.children) each.setAttribute('d', path);
    });
    cancelAnimationFrame(this.#frame);
    const isMoving = ({ playState, effect }: Animation): boolean =>
      playState === 'running' && effect?.getTiming().iterations !== Infinity;
    if (root.getAnimations().some(isMoving)) this.#frame = requestAnimationFrame(this.#paint);
  };
}
