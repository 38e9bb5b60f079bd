import { svg } from 'lit';

const SPOKES = 12;
const RINGS = [70, 100, 136, 180, 232, 294, 368, 456];
const SPOKE_LENGTH = 900;

function pointAt(radius: number, spoke: number): string {
  const angle = (spoke / SPOKES) * 2 * Math.PI;
  return `${Math.round(radius * Math.cos(angle))} ${Math.round(radius * Math.sin(angle))}`;
}

const strands = Array.from({ length: SPOKES }, (_, spoke) => [
  `M0 0L${pointAt(SPOKE_LENGTH, spoke)}`,
  ...RINGS.map(
    (radius) =>
      `M${pointAt(radius, spoke)}Q${pointAt(0.88 * radius, spoke + 0.5)} ${pointAt(radius, spoke + 1)}`,
  ),
]);

/** Centred on 0, 0, where Moriarty sits. */
export const cobweb = svg`<path class="cobweb" d=${strands.flat().join('')} />`;
