import { ICONS, VALUES } from '@deerstalker/core/baker-street';
import type { Evidence, Lead, PileView, Told } from '@deerstalker/core/baker-street';
import { html, type TemplateResult } from 'lit';
import { picture } from '../../base/controls.js';
import type { Rule } from '../../table/presenter.js';
import { leadsTo } from '../../table/rules.js';
import { portrait } from './art/people.js';
import { emptyPlaces } from './impossible.js';
import { leadCard } from './leads.js';
import { back, face, tableItem, toldBubble } from './pieces.js';
import type { BakerStreetScene } from './scene.js';
import { holmesTrack, investigationTrack } from './tracks.js';

const SUSPECT: Lead = { kind: 'suspect', icon: 'witness', value: 11 };
const MOTIVE: Lead = { kind: 'motive', icon: 'clue', value: 9 };
const NEXT_MOTIVE: Lead = { kind: 'motive', icon: 'document', value: 10 };
const OPPORTUNITY: Lead = { kind: 'opportunity', icon: 'track', value: 7 };
const CLUE: Evidence = { icon: 'clue', value: 4 };
const TRACK: Evidence = { icon: 'track', value: 2 };
const UNTOLD: Told = { icons: ICONS, values: VALUES };
const TOLD_CLUE: Told = { ...UNTOLD, icons: ['clue'] };

const item = (look: string, shown: unknown): TemplateResult =>
  tableItem({ look, label: '' }, shown);
const card = (shown: Evidence, told = UNTOLD): TemplateResult =>
  item(`evidence ${shown.icon}`, [face(shown), toldBubble(told)]);

export function rulesOf(scene: BakerStreetScene): Rule[] {
  const { t } = scene;
  const lead = (shown: Lead, state?: Partial<PileView>): TemplateResult =>
    leadCard(scene, shown.kind, {
      ...{ lead: shown, need: shown.value, evidence: 0, confirmed: false },
      ...{ under: 2, next: [], cards: [], faceDown: 0 },
      ...state,
    });
  const unseen = (told: Told): TemplateResult => item('back', back(scene, told));
  const impossible = (room: number, ...cards: Evidence[]): TemplateResult =>
    html`<div class="impossible">
      ${item('plaque', t('impossible'))}
      <div class="chips">
        ${cards.map((each) => item(`chip ${each.icon}`, face(each)))}${emptyPlaces(room)}
      </div>
    </div>`;
  const rows = (...parts: unknown[]): TemplateResult => html`<div class="rows">${parts}</div>`;
  const figures = {
    aim: [SUSPECT, MOTIVE, OPPORTUNITY].map((each) => lead(each)),
    hands: [card(CLUE), card(TRACK), unseen(UNTOLD), unseen(UNTOLD)],
    assist: [
      card(CLUE, TOLD_CLUE),
      card(TRACK),
      leadsTo,
      unseen(TOLD_CLUE),
      unseen({ ...UNTOLD, icons: ICONS.slice(1) }),
    ],
    investigate: [lead(MOTIVE), card(CLUE), leadsTo, lead(MOTIVE, { evidence: 4 })],
    wrongIcon: [lead(MOTIVE), card(TRACK), leadsTo, lead(MOTIVE, { need: 11 })],
    confirm: [lead(MOTIVE, { evidence: 9 }), leadsTo, lead(MOTIVE, { confirmed: true })],
    eliminate: rows(impossible(2, CLUE, TRACK), investigationTrack(scene, 6)),
    pursue: [lead(MOTIVE), leadsTo, lead(NEXT_MOTIVE, { under: 1 })],
    holmes: rows(holmesTrack(scene, 9), impossible(0, CLUE, TRACK)),
    losing: rows(holmesTrack(scene, 0), investigationTrack(scene, 22)),
    characters: (['lestrade', 'adler', 'toby'] as const).map(
      (each) =>
        html`<b class="sitter">${picture(portrait(each, 0))}${t(each, { form: 'short' })}</b>`,
    ),
  };
  return Object.entries(figures).map(([name, figure]) => ({
    text: t(`rule.${name as keyof typeof figures}`),
    figure,
  }));
}
