import { KINDS } from '@deerstalker/core/baker-street';
import { html, type TemplateResult } from 'lit';
import { partnersHands } from './hands.js';
import { impossible } from './impossible.js';
import { leadPile } from './leads.js';
import { tableItem } from './pieces.js';
import type { BakerStreetScene } from './scene.js';
import { holmesTrack, investigationTrack } from './tracks.js';

function deck({ view, t }: BakerStreetScene): TemplateResult {
  return tableItem(
    { look: `deck ${view.deck ? 'hidden' : 'free'}`, label: t('deck', { count: view.deck }) },
    html`${t('deckName')}<b>${view.deck}</b>`,
  );
}

export function renderBoard(scene: BakerStreetScene): TemplateResult {
  const { view } = scene;
  return html`<div class="baize">
    ${holmesTrack(scene, view.holmes)} ${partnersHands(scene)}
    <div class="piles">${KINDS.map((kind) => leadPile(scene, kind))}</div>
    <div class="discards">
      ${impossible(scene)} ${deck(scene)} ${investigationTrack(scene, view.track)}
    </div>
  </div>`;
}
