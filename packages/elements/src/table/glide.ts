import { noChange } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

export type Point = readonly [x: number, y: number];

class Glide extends Directive {
  private last: Point | undefined;

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- They type the directive's arguments.
  render(_to: Point, _duration: number, _via?: readonly Point[]): typeof noChange {
    return noChange;
  }

  override update(
    { element }: ElementPart,
    [to, duration, via = []]: Parameters<this['render']>,
  ): typeof noChange {
    const { last } = this;
    if (last?.join() === to.join()) return noChange;
    this.last = to;
    element.setAttribute('transform', `translate(${to.join()})`);
    if (last && duration) {
      const frames = [last, ...via, to].map(([x, y]) => ({
        transform: `translate(${x}px,${y}px)`,
      }));
      element.animate(frames, { duration, easing: 'ease-in-out' });
    }
    return noChange;
  }
}

/** Puts an SVG piece at a point, walking there through `via` from wherever it was. */
export const glide = directive(Glide);
