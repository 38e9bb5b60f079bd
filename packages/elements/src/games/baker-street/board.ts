import {
  costOfImpossible,
  FULL_TRACK,
  FURTHEST_HOLMES,
  KINDS,
} from '@deerstalker/core/baker-street';
import type { Evidence, Kind } from '@deerstalker/core/baker-street';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { picture } from '../../base/controls.js';
import { capitalised } from '../../i18n/language.js';
import { glide } from '../../table/glide.js';
import { EVIDENCE_ART } from './art/evidence.js';
import { KIND_ART } from './art/kinds.js';
import { holmes } from './art/people.js';
import { street } from './art/street.js';
import { choose, fieldsOf, isLit } from './move-draft.js';
import { partnersHands } from './hands.js';
import { face, tableItem } from './pieces.js';
import { nameCard, nameLead, type BakerStreetScene, type Fields } from './scene.js';

const stepX = (step: number): number => 345 - step * 22;

function holmesTrack({ view, motion }: BakerStreetScene): TemplateResult {
  const steps = Array.from({ length: FURTHEST_HOLMES + 1 }, (_, step) => step);
  return html`<svg class="street" viewBox="0 0 360 44" aria-hidden="true">
    <g>${guard([], street)}</g>
    ${steps.map(
      (
        step,
      ) => svg`<path class=${step ? nothing : 'end'} d="M${stepX(step) - 10.5} 27h21v16h-21z" />
        <text x=${stepX(step)} y="39">${step}</text>`,
    )}
    <g ${glide([stepX(view.holmes), 0], motion)}>
      <path class="here" d="M-10.5 27h21v16h-21z" />
      <text y="39">${view.holmes}</text>
      <g transform="translate(-15 0)scale(.62)">${guard([], holmes)}</g>
    </g>
  </svg>`;
}

/** A played card, which only a power can press. */
function chip(
  scene: BakerStreetScene,
  card: Evidence,
  id: string,
  fields: Fields,
  against = false,
): TemplateResult {
  const press = fieldsOf(scene).type && choose(scene, fields);
  const chosen = 'eliminated' in fields && fieldsOf(scene).eliminated === fields.eliminated;
  const look = `chip ${card.icon} ${against ? 'against' : ''}`;
  return tableItem(
    { look, id, label: nameCard(scene, card), press, lit: press && isLit(scene, fields), chosen },
    face(card),
  );
}

function leadStatus({ view, t }: BakerStreetScene, kind: Kind): string {
  const { confirmed, under } = view.piles[kind];
  return t(confirmed ? 'confirmed' : under ? 'under' : 'lastLead', { count: under });
}

function describeLead(scene: BakerStreetScene, kind: Kind): string {
  const { t } = scene;
  const { lead, evidence, need } = scene.view.piles[kind];
  if (!lead) return t('noLead');
  return t('leadSummary', {
    kind: t(kind),
    name: nameLead(scene, lead),
    icon: t(lead.icon),
    tally: t('tally', { evidence, need }),
    state: leadStatus(scene, kind),
  });
}

export function leadCard(scene: BakerStreetScene, kind: Kind): TemplateResult {
  const { t } = scene;
  const { lead, evidence, need, confirmed, next } = scene.view.piles[kind];
  const pressable = fieldsOf(scene).type !== 'exchange';
  return tableItem(
    {
      look: `lead ${lead?.icon ?? ''} ${confirmed ? 'confirmed' : ''}`,
      id: kind,
      label: describeLead(scene, kind),
      press: pressable ? choose(scene, { lead: kind }) : undefined,
      lit: pressable && isLit(scene, { lead: kind }),
      chosen: fieldsOf(scene).lead === kind,
    },
    lead
      ? html`<small>${t(kind)}</small>
          <span class="name">${picture(KIND_ART[kind])}${capitalised(nameLead(scene, lead))}</span>
          <span class="tally"
            >${picture(EVIDENCE_ART[lead.icon])}<b>${t('tally', { evidence, need })}</b></span
          >
          <svg class="meter" viewBox="0 0 ${need} 1" preserveAspectRatio="none">
            <path d="M0 0h${evidence}v1H0z" />
          </svg>
          <em
            >${next.length && !confirmed ? [t('then'), next.map(face)] : leadStatus(scene, kind)}</em
          >`
      : html`<small>${t(kind)}</small><span class="name">${t('noLead')}</span>`,
  );
}

function leadColumn(scene: BakerStreetScene, kind: Kind): TemplateResult {
  const { lead, cards, faceDown } = scene.view.piles[kind];
  return html`<div class="pile" role="group" aria-label=${scene.t(kind)}>
    ${leadCard(scene, kind)}
    <div class="chips">
      ${cards.map((card, played) => chip(scene, card, `played ${kind} ${played}`, { lead: kind, played }, card.icon !== lead?.icon))}
      ${Array.from({ length: faceDown }, () => html`<i class="chip hidden"></i>`)}
      ${lead && !cards.length && !faceDown ? html`<p>${scene.t('playHere', { icon: scene.t(lead.icon) })}</p>` : nothing}
    </div>
  </div>`;
}

export function nextCardCost({ view, t }: BakerStreetScene): string {
  return t(
    costOfImpossible(view.room, 'evidence', view.characters[view.turn] ?? null)
      ? 'nextCosts'
      : 'nextFree',
  );
}

function impossible(scene: BakerStreetScene): TemplateResult {
  const { view, t } = scene;
  const eliminate: Fields = { type: 'eliminate' };
  const open = !fieldsOf(scene).type;
  const investigation = t('investigation', { track: view.track });
  const cost = nextCardCost(scene);
  return html`<div class="impossible" role="group" aria-label=${t('impossible')}>
    ${tableItem(
      {
        look: 'gauge',
        id: 'impossible',
        label: `${t('impossible')}. ${investigation}. ${cost}`,
        press: open ? choose(scene, eliminate) : undefined,
        lit: open && isLit(scene, eliminate),
      },
      html`<span><b>${t('impossible')}</b><b>${investigation}</b></span>
        <svg class="meter" viewBox="0 0 ${FULL_TRACK} 1" preserveAspectRatio="none">
          <path d="M0 0h${view.track}v1H0z" />
          <path class="ticks" d="M0 .5h20" />
        </svg>
        <span><small>${cost}</small><small>${t('deck', { count: view.deck })}</small></span>`,
    )}
    <div class="chips">
      ${view.eliminated.map(({ card }, eliminated) => chip(scene, card, `eliminated ${eliminated}`, { eliminated }))}
      ${Array.from({ length: view.deadLeads }, () => tableItem({ look: 'chip hidden', label: t('deadLead') }, nothing))}
      ${Array.from({ length: Math.max(0, view.room) }, () => html`<i class="chip free"></i>`)}
    </div>
  </div>`;
}

export function renderBoard(scene: BakerStreetScene): TemplateResult {
  return html`<div class="baize">
    ${holmesTrack(scene)}
    <div class="piles">${KINDS.map((kind) => leadColumn(scene, kind))}</div>
    ${impossible(scene)} ${partnersHands(scene)}
  </div>`;
}
