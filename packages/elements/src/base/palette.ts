import { BLACK, chromaOf, contrastOf, luminanceOf, midtoneOf, mix } from './colour.js';
import { oppositeOf, readableOn, WHITE, withLuminance, type Colour } from './colour.js';

export const COLOUR_TOKENS = [
  'paper',
  'panel',
  'ink',
  'muted',
  'line',
  'accent',
  'on-accent',
  'brass',
  'good',
  'table',
  'on-table',
] as const;

/** The colour tokens that a page has set. */
export type Tokens = Partial<Record<(typeof COLOUR_TOKENS)[number], Colour>>;

export interface Palette {
  /** The stylesheets read each as `--_derived-<name>`. */
  colours: Record<string, Colour>;
  /** The hue that replaces beige. With none, the default theme's stays. */
  midtone?: Colour;
}

/** WCAG's 4.5, with room for rounding. */
const TEXT = 4.7;
/** For text on a surface that is shaded in places, and for the main text. */
const STRONG_TEXT = 8;
const GREY: Colour = [0.5, 0.5, 0.5];
const GREEN: Colour = [0.2, 0.65, 0.4];

const isDark = (colour: Colour): boolean => oppositeOf(colour) === WHITE;

/** The paper's hue. A grey paper borrows another token's, unless a pale shade of that is beige. */
function midtoneFor(given: Tokens): Colour {
  const surface = given.paper ?? given.panel ?? GREY;
  if (chromaOf(surface) > 0.015) return midtoneOf(surface, Math.min(0.35, 10 * chromaOf(surface)));
  const other = given.accent ?? given.ink ?? given.table ?? given.brass ?? GREY;
  const [, green = 0, blue = 0] = other;
  const isWarm = blue <= green && blue <= Math.min(...other) && green < (other[0] ?? 0) * 1.15;
  return isWarm ? GREY : midtoneOf(other, Math.min(0.2, chromaOf(other)));
}

/** A surface near `paper`. Where `wanted` would cost the ink its contrast, it moves the other way. */
function surfaceFor(ink: Colour, paper: Colour, wanted: Colour, share: number): Colour {
  return contrastOf(ink, wanted) >= 6 ? wanted : mix(paper, oppositeOf(ink), share);
}

/** The colours of the title bar and the cloth. */
function tableColours(
  given: Tokens,
  table: Colour,
  ink: Colour,
  brass: Colour,
): Palette['colours'] {
  const onTable = given['on-table'] ?? readableOn([table], ink, TEXT);
  const panel = surfaceFor(onTable, table, mix(table, onTable, 0.1), 0.15);
  const wash = surfaceFor(onTable, table, mix(table, brass, 0.16), 0.3);
  const surfaces = [table, panel, wash];
  return {
    table,
    'on-table': onTable,
    shade: isDark(onTable) ? withLuminance(midtoneFor(given), 0.5) : BLACK,
    'table-panel': panel,
    'table-wash': wash,
    'table-muted': readableOn(surfaces, mix(onTable, table, 0.2), STRONG_TEXT),
    'table-brass': readableOn(surfaces, brass, TEXT),
  };
}

/** Cards, tiles and hints are light in both themes, and the curtain is dark. */
function fixedColours(accent: Colour): Palette['colours'] {
  const hue = midtoneOf(accent, Math.min(0.9, 2 * chromaOf(accent)));
  const highlight = withLuminance(hue, 0.76);
  return {
    highlight,
    'strong-highlight': withLuminance(hue, 0.58),
    'card-accent': readableOn([highlight], accent, 6),
    curtain: withLuminance(mix(hue, GREY, 0.3), 0.03),
  };
}

/** The colours that go with a page's tokens. `isDarkTheme` decides only where they name no surface or text. */
export function derivePalette(given: Tokens, isDarkTheme: boolean): Palette {
  const onAccent = given.accent && { 'on-accent': oppositeOf(given.accent) };
  // One accent, say, only retouches the default theme.
  if (!given.paper && !given.panel && Object.keys(given).length < 2)
    return { colours: { ...onAccent } };

  const midtone = midtoneFor(given);
  const shade = (luminance: number): Colour => withLuminance(midtone, luminance);
  const wantsDark = given.ink ? !isDark(given.ink) : isDarkTheme;
  const plain = shade(wantsDark ? 0.01 : 0.92);
  const paper =
    given.paper ?? given.panel ?? (given.ink ? readableOn([given.ink], plain, TEXT) : plain);
  const dark = isDark(paper);
  const ink = given.ink ?? readableOn([paper], shade(dark ? 0.85 : 0.015), STRONG_TEXT);
  const panel = given.panel ?? surfaceFor(ink, paper, mix(paper, WHITE, dark ? 0.06 : 0.6), 0.15);
  const tone = given.accent ?? given.brass ?? shade(dark ? 0.5 : 0.07);
  const wash = surfaceFor(ink, paper, mix(panel, tone, 0.14), 0.3);
  const text = (colour: Colour): Colour => readableOn([paper, panel, wash], colour, TEXT);
  const accent = given.accent ?? text(tone);
  const table = given.table ?? (given.paper || given.ink ? paper : mix(shade(0.03), BLACK, 0.1));
  return {
    midtone,
    colours: {
      paper,
      panel,
      ink,
      wash,
      accent,
      muted: text(mix(ink, paper, 0.28)),
      line: mix(paper, ink, 0.25),
      'on-accent': oppositeOf(accent),
      'accent-text': text(accent),
      brass: text(mix(accent, shade(luminanceOf(accent)), 0.4)),
      good: text(withLuminance(GREEN, dark ? 0.55 : 0.1)),
      ...tableColours(given, table, ink, accent),
      ...fixedColours(given.accent ?? given.brass ?? midtone),
    },
  };
}
