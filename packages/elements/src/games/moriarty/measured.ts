import { nothing } from 'lit';
import { AsyncDirective, directive, type ChildPart } from 'lit/async-directive.js';
import type { Size } from './outline.js';

/** `isSteady` is false on the first drawing at a size, which should not be animated. */
type Draw = (size: Size, isSteady: boolean) => unknown;

/** For a parent that is hidden. */
const PHONE: Size = { width: 350, height: 300 };

class Measured extends AsyncDirective {
  /** Nothing is drawn until the parent has been measured. */
  private size: Size | undefined;
  private isSteady = false;
  private parent: HTMLElement | undefined;
  private redraw: (() => void) | undefined;
  private readonly observer = new ResizeObserver(() => this.measure());

  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- It types the directive's arguments.
  render(draw: Draw, _redraw: () => void): unknown {
    const { isSteady, size } = this;
    if (!size) return nothing;
    this.isSteady = true;
    return draw(size, isSteady);
  }

  override update(part: ChildPart, [draw, redraw]: Parameters<this['render']>): unknown {
    this.redraw = redraw;
    if (!this.parent) {
      this.parent = part.parentNode as HTMLElement;
      this.reconnected();
      // The observer would report only after the empty wall had been seen by scripts and the pointer.
      queueMicrotask(() => this.measure());
    }
    return this.render(draw, redraw);
  }

  protected override reconnected(): void {
    if (this.parent) this.observer.observe(this.parent, { box: 'border-box' });
  }

  protected override disconnected(): void {
    this.observer.disconnect();
  }

  private measure(): void {
    const { offsetWidth: width = 0, offsetHeight: height = 0 } = this.parent ?? {};
    const size = width && height ? { width, height } : (this.size ?? PHONE);
    if (size.width === this.size?.width && size.height === this.size.height) return;
    this.size = size;
    this.isSteady = false;
    this.redraw?.();
  }
}

/** Draws for the size of the parent element, and asks for a redraw when that changes. */
export const measured = directive(Measured);
