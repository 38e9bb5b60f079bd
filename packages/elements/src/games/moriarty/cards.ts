import { crimesIn, unsolvedIn } from '@deerstalker/core/moriarty';
import type { Card, MoriartyEntry, MoriartyView } from '@deerstalker/core/moriarty';
import { html, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { picture } from '../../base/controls.js';
import { tileArt } from './art/tiles.js';
import { markIcon } from './pins.js';
import { nameCard, nameCardShortly, type MoriartyScene } from './scene.js';

export type Result = 'removed' | 'protected' | 'missed' | 'added' | 'choosing';

interface Played {
  card: Card;
  /** The tile that it took or added, or else the card itself. */
  subject: Card;
  result: Result;
}

const ORPHAN = svg`<path d="M11 11h26v26H11z" transform="rotate(12 24 24)" fill="#fffaf0" stroke="#2b2118" stroke-width="3" stroke-dasharray="6 4" />`;
const CRIME = svg`<path d="M24 2 40 24 24 46 8 24z" fill="#9c3434" stroke="#2b2118" stroke-width="2" /><path d="M24 13v13m0 5v4" stroke="#fff" stroke-width="4" />`;
const CROSS = svg`<path d="M7 7l34 34M41 7 7 41" stroke="#b3121b" stroke-width="4.5" stroke-linecap="round" />`;

export function cardArt(card: Card): unknown {
  if (card === 'crime') return CRIME;
  return card === 'orphan' ? ORPHAN : tileArt(card === 'informant' ? 'informant1' : card);
}

function playedIn(entry: MoriartyEntry): Played | [] {
  switch (entry.type) {
    case 'remove':
      return { card: entry.card, subject: entry.tile, result: 'removed' };
    case 'miss':
      return {
        card: entry.card,
        subject: entry.card,
        result: entry.protected ? 'protected' : 'missed',
      };
    case 'crime':
      return { card: 'crime', subject: entry.tile, result: 'added' };
    case 'overrun':
      return { card: 'crime', subject: 'crime', result: 'added' };
    default:
      return [];
  }
}

/** The cards of Moriarty's latest turn. They stay face up until the next tile is kept. */
function playedCards({ log, card }: MoriartyView): { since: number; cards: Played[] } {
  const since = log.findLastIndex(({ type }) => type === 'scheme' || type === 'keep');
  const cards = log.slice(since + 1).flatMap(playedIn);
  return { since, cards: card ? [...cards, { card, subject: card, result: 'choosing' }] : cards };
}

export function playedCard(
  scene: MoriartyScene,
  { card, subject, result }: Played,
): TemplateResult {
  const shield = svg`<g transform="translate(20 20)scale(.62)">${markIcon('shield')}</g>`;
  const stamp = { removed: CROSS, protected: shield }[result as string];
  return html`<li class="played ${result}" part="card" title=${nameCard(scene, card)}>
    ${picture([cardArt(subject), stamp])}
    <span><b>${nameCardShortly(scene, subject)}</b>${scene.t(`result.${result}`)}</span>
  </li>`;
}

export function statusLines({ view, t }: MoriartyScene): string[] {
  const unsolved = unsolvedIn(view.web).length;
  if (!unsolved) return [t('allSolved')];
  return [
    t('unsolvedCount', { count: unsolved }),
    t('willDraw', { count: view.pending || unsolved }),
    t('crimesInPlay', { count: crimesIn(view.web).length }),
  ];
}

/** Above the wall, where it covers no tile: the cards that Moriarty has just played, or the threat. */
export function renderStakes(scene: MoriartyScene): unknown {
  const { since, cards } = playedCards(scene.view);
  const [unsolved, draws, inPlay] = statusLines(scene);
  const threat = html`<p>
    <b>${unsolved}</b><span>${draws}</span><span class="in-play">${inPlay}</span>
  </p>`;
  const played = html`<ul class="blow">
    ${cards.map((each) => playedCard(scene, each))}
  </ul>`;
  return html`<div class="threat" aria-hidden="true">
    ${picture(tileArt('moriarty'))}${cards.length ? keyed(since, played) : threat}
  </div>`;
}
