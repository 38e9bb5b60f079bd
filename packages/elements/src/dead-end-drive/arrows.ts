import { nearest, rove } from '../host/focus.js';

const SIGNS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
/** Further than any two squares of one row. */
const ROW = 100;

const squareOf = ({ dataset }: SVGElement): [number, number] =>
  dataset.place?.split(',').map(Number) as [number, number];

/**
 * Up and down go to the very next row, and left and right keep to the row while they can. An exact
 * count lights squares of one colour, and going to the nearest would jump half of them for good.
 */
export function roveByRows(event: KeyboardEvent): void {
  const sign = SIGNS[event.key];
  if (!sign || event.altKey || event.ctrlKey || event.metaKey) return rove(event);
  event.preventDefault();
  const upright = ['ArrowUp', 'ArrowDown'].includes(event.key);
  const [fromX, fromY] = squareOf(event.target as SVGElement);
  const all = (event.currentTarget as Element).querySelectorAll<SVGElement>('[data-place]');
  const next = nearest(all, (target) => {
    const [x, y] = squareOf(target);
    const ahead = sign * (upright ? y - fromY : x - fromX);
    return ahead > 0 ? ROW * Math.abs(y - fromY) + Math.abs(x - fromX) : Infinity;
  });
  if (!next) return;
  for (const target of all) target.tabIndex = target === next ? 0 : -1;
  next.focus();
}
