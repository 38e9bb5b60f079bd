import { html, unsafeCSS, type CSSResult, type TemplateResult } from 'lit';
import { formatColour, type Colour } from './colour.js';
import { COLOUR_TOKENS, derivePalette, type Tokens } from './palette.js';
import { tintRules } from './tint.js';

/** Each probe's colour is one token. Mixing it makes the browser give any notation back as sRGB. */
const PROBED = [
  ...COLOUR_TOKENS.map((token) => `var(--deerstalker-${token}, transparent)`),
  'light-dark(white, black)',
];

export const probeStyles: CSSResult = unsafeCSS(
  PROBED.map(
    (colour, at) =>
      `.theme-probe > :nth-child(${at + 1}) { color: color-mix(in srgb, ${colour} 100%, red) }`,
  ).join(''),
);

export const colourProbes: TemplateResult[] = PROBED.map(() => html`<i></i>`);

/** `undefined` for a token that is not set, or is mostly see-through. */
function colourOf(probe: Element | undefined): Colour | undefined {
  const [, values] = /^color\(srgb (.*)\)$/.exec(probe ? getComputedStyle(probe).color : '') ?? [];
  const numbers = values
    ?.split(/[ /]+/)
    .map((value) => Math.min(1, Math.max(0, Number(value) || 0)));
  return numbers && (numbers[3] ?? 1) >= 0.5 ? numbers.slice(0, 3) : undefined;
}

/** The stylesheet of the colours that follow from the page's tokens. With none set, it is empty. */
export function derivedStyles(probes: HTMLCollection): string {
  const given: Tokens = {};
  COLOUR_TOKENS.forEach((token, at) => {
    const colour = colourOf(probes[at]);
    if (colour) given[token] = colour;
  });
  const isDarkTheme = colourOf(probes[COLOUR_TOKENS.length])?.[0] === 0;
  const { colours, midtone } = derivePalette(given, isDarkTheme);
  const properties = Object.entries(colours)
    .map(([name, colour]) => `--_derived-${name}: ${formatColour(colour)};`)
    .join('');
  return (properties && `.frame { ${properties} }`) + (midtone ? tintRules(midtone) : '');
}
