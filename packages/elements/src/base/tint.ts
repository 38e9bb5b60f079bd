import { unsafeCSS, type CSSResult } from 'lit';
import { formatColour, luminanceOf, parseHex, withLuminance, type Colour } from './colour.js';

/** The scale from black to white has this many steps, which look about evenly spaced. */
const STEPS = 60;
const GAMMA = 2.2;

/** The beiges of the drawings: paper and linen, floors and walls, and the backdrops of portraits. */
const IN_DRAWINGS = `#fbf3df #fffaf0 #fff8e0 #ead8b0 #cdbb98 #8a7448 #a89878 #ffe8c8 #c9a070 #d9d2c4
  #c89878 #e8c888 #e4bc9c #d9b380 #e4d0a0 #d8c08c #a07c50 #d8d6d0 #d8c8a0 #d8b8a0 #e4d0b8 #d0c8b0
  #d8d0a0 #e8c088`.split(/\s+/);

/**
 * A cream, beige or brown of the default theme, as `#rrggbb`. Under a page's own colours it takes
 * their hue and keeps its luminance, and so its contrast with whatever is drawn on it.
 */
export function tinted(hex: string): CSSResult {
  const step = Math.round(STEPS * luminanceOf(parseHex(hex)) ** (1 / GAMMA));
  return unsafeCSS(`var(--_tint-${step}, ${hex})`);
}

/** Black at this opacity, laid over the table. Over a page's light table it is a paler tint. */
export function shaded(percent: number): CSSResult {
  return unsafeCSS(`color-mix(in srgb, var(--_derived-shade, black) ${percent}%, transparent)`);
}

/** The rules that give every tinted colour, and the drawings' beiges, the hue of `midtone`. */
export function tintRules(midtone: Colour): string {
  const scale = Array.from({ length: STEPS + 1 }, (_, step) => {
    const tint = withLuminance(midtone, (step / STEPS) ** GAMMA);
    return `--_tint-${step}: ${formatColour(tint)};`;
  });
  // With no specificity, so that a class which recolours a shape still wins.
  const drawings = IN_DRAWINGS.flatMap((hex) =>
    ['fill', 'stroke'].map((paint) => `:where([${paint}='${hex}']) { ${paint}: ${tinted(hex)} }`),
  );
  return `.frame { ${scale.join('')} } ${drawings.join('')}`;
}
