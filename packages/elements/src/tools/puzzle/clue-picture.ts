import { cardsIn, type Clue } from '@deerstalker/core/deduction';
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { envelopeHeading } from '../../clue-shared/notebook/index.js';
import { portrait, type PuzzleText } from './puzzle-text.js';

/** The side of one tile, and the distance from one to the next. */
const [SIDE, PITCH] = [48, 56];
const [INK, PAPER, GOOD, BAD] = ['#2b2118', '#fbf3df', '#1f6340', '#a3242b'];
const LONGEST_LABEL = 8;

type Sign = 'yes' | 'no' | 'maybe';

const SIGNS: Record<Sign, [colour: string, path: string]> = {
  yes: [GOOD, 'M-5 0l4 4 6-8'],
  no: [BAD, 'M-4-4l8 8m0-8l-8 8'],
  maybe: [INK, 'M-3-3c0-4 7-3.5 6 .5L0 1.5m0 4v.1'],
};

function badge(sign: Sign, x: number): SVGTemplateResult {
  const [colour, path] = SIGNS[sign];
  return svg`<g transform="translate(${x} ${SIDE - 7})">
    <circle r="11" fill=${colour} stroke=${PAPER} stroke-width="2" />
    <path d=${path} fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round" />
  </g>`;
}

/** For a card or a player that we have no picture of. */
function label(name: string): SVGTemplateResult {
  const letters = [...name].slice(0, LONGEST_LABEL);
  const size = Math.min(18, 84 / letters.length);
  return svg`<text x="24" y="28" fill=${INK} font-size=${size} font-weight="700" text-anchor="middle">${letters.join('')}</text>`;
}

function tile(art: unknown, x: number): SVGTemplateResult {
  return svg`<rect x=${x} width=${SIDE} height=${SIDE} rx="7" fill=${PAPER} stroke="#8a7448" />
    <svg x=${x + 2} y="2" width=${SIDE - 4} height=${SIDE - 4} viewBox="0 0 48 48">${art}</svg>`;
}

/** Whose cards they are, and the cards. A frame with one sign speaks of its cards together. */
function drawClues(
  { names, cardName }: PuzzleText,
  clues: readonly [Clue, ...Clue[]],
): TemplateResult {
  const [first] = clues;
  const cards = clues.flatMap(cardsIn);
  const isFramed = 'cards' in first && cards.length > 1;
  const sign =
    first.type === 'lacks' || first.type === 'notSolution' ? 'no' : isFramed ? 'maybe' : 'yes';
  const width = cards.length * PITCH + 12;
  const tiles = cards.map((id, place) => [
    tile(names.illustrated ? names.face(id).art : label(cardName(id)), place * PITCH),
    isFramed ? '' : badge(sign, place * PITCH + SIDE - 7),
  ]);
  const frame = svg`<rect x="-4" y="-4" width=${cards.length * PITCH} height=${SIDE + 8} rx="10" fill="none" stroke="currentColor" stroke-width="2" stroke-dasharray="6 4" />`;
  const holder =
    'player' in first ? (portrait(first.player) ?? html`<b>${first.player}</b>`) : envelopeHeading;
  return html`<span
    >${holder}<svg class="tiles" viewBox="-6 -6 ${width + 6} ${SIDE + 14}">
      ${tiles}${isFramed ? [frame, badge(sign, cards.length * PITCH - 2)] : ''}
    </svg></span
  >`;
}

/** One entry in pictures. It goes beside the words, so a screen reader skips it. */
export function cluePicture(puzzleText: PuzzleText, index: number): TemplateResult {
  const { caseFile, sources } = puzzleText.puzzle;
  const groups = new Map<string, [Clue, ...Clue[]]>();
  for (const clue of caseFile.clues.filter((_, each) => sources[each] === index + 1)) {
    const key = `${clue.type} ${'player' in clue && clue.player}`;
    groups.set(key, [...(groups.get(key) ?? []), clue] as [Clue, ...Clue[]]);
  }
  return html`<span class="clue-picture" aria-hidden="true"
    >${[...groups.values()].map((clues) => drawClues(puzzleText, clues))}</span
  >`;
}
