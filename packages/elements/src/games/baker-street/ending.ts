import { KINDS, type Kind, type Lead } from '@deerstalker/core/baker-street';
import { html, nothing } from 'lit';
import { picture } from '../../base/controls.js';
import { capitalised } from '../../i18n/language.js';
import { holmes } from './art/people.js';
import { leadCard } from './board.js';
import { partnersHands } from './hands.js';
import { nameLead, type BakerStreetScene } from './scene.js';
import type { BakerStreetKey } from './words.js';

function solvedStory(scene: BakerStreetScene): string {
  const leadOf = (kind: Kind): Lead => scene.view.piles[kind].lead as Lead;
  return scene.t('story', {
    suspect: nameLead(scene, leadOf('suspect')),
    motive: nameLead(scene, leadOf('motive')),
    opportunity: capitalised(nameLead(scene, leadOf('opportunity'))),
    proof: scene.t(`proof.${leadOf('suspect').icon}`),
  });
}

export function endingOf(scene: BakerStreetScene): { headline: string; story: unknown } {
  const { view, t } = scene;
  const solved = view.phase === 'solved';
  return {
    headline: t(`end.${view.phase}` as BakerStreetKey),
    story: html`<h3 class="stamp">${t(solved ? 'caseClosed' : 'caseLost')}</h3>
      <div class="member tale">
        ${solved ? nothing : picture(holmes())}
        <p>${solved ? solvedStory(scene) : t(`tale.${view.phase}` as BakerStreetKey)}</p>
      </div>
      <div class="piles">${KINDS.map((kind) => leadCard(scene, kind))}</div>
      <b>${t('investigation', { track: view.track })}</b>${partnersHands(scene)}`,
  };
}
