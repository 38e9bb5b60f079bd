/** Red, green and blue in sRGB, each from 0 to 1. */
export type Colour = readonly number[];

export const BLACK: Colour = [0, 0, 0];
export const WHITE: Colour = [1, 1, 1];

/** WCAG's relative luminance. */
export function luminanceOf(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** WCAG's contrast ratio, from 1 to 21. */
export function contrastOf(one: Colour, other: Colour): number {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  return from.map((value, at) => value + ((to[at] as number) - value) * share);
}

/** Black or white, whichever is easier to read on the colour. */
export function oppositeOf(colour: Colour): Colour {
  return contrastOf(colour, BLACK) > contrastOf(colour, WHITE) ? BLACK : WHITE;
}

/** The least share, from 0 to 1, that is enough. */
function leastShare(isEnough: (share: number) => boolean): number {
  let [low, high] = [0, 1];
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** The colour, made just so much darker or lighter that it has this contrast on every background. */
export function readableOn(backgrounds: readonly Colour[], colour: Colour, ratio: number): Colour {
  const isReadable = (each: Colour): boolean =>
    backgrounds.every((background) => contrastOf(each, background) >= ratio);
  if (isReadable(colour)) return colour;
  const goal = oppositeOf(backgrounds[0] as Colour);
  const share = leastShare((each) => isReadable(mix(colour, goal, each)));
  return mix(colour, goal, share);
}

/** How far a colour is from grey, from 0 to 1. */
export const chromaOf = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

/** The colour of the same hue, halfway between black and white, at this saturation. */
export function midtoneOf(colour: Colour, saturation: number): Colour {
  const [least, chroma] = [Math.min(...colour), chromaOf(colour)];
  return colour.map((value) => 0.5 + (chroma && saturation * ((value - least) / chroma - 0.5)));
}

/** The colour, made darker or lighter until it has this luminance. */
export function withLuminance(colour: Colour, luminance: number): Colour {
  const at = (share: number): Colour =>
    share < 0.5 ? mix(BLACK, colour, 2 * share) : mix(colour, WHITE, 2 * share - 1);
  return at(leastShare((share) => luminanceOf(at(share)) >= luminance));
}

export function parseHex(hex: string): Colour {
  return [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) / 255);
}

export function formatColour(colour: Colour): string {
  return `rgb(${colour.map((value) => Math.round(value * 255)).join(', ')})`;
}
