import { costOfAssist, type BakerStreetMove } from '@deerstalker/core/baker-street';
import { ICONS } from '../../base/art/icons.js';
import type { Action } from '../../table/presenter.js';
import { ACTION_ART } from './art/actions.js';
import { EVIDENCE_ART } from './art/evidence.js';
import { choose, fieldsOf, play, tell } from './move-draft.js';
import { topicsOf } from './overlays.js';
import { nameTopic, NOTES, type BakerStreetScene } from './scene.js';
import type { BakerStreetKey } from './words.js';

type Type = BakerStreetMove['type'];

/** The five actions, each with why it may be closed. */
const ACTIONS: Partial<Record<Type, BakerStreetKey>> = {
  assist: 'closedAssist',
  investigate: 'closedPlay',
  eliminate: 'closedPlay',
  confirm: 'closedConfirm',
  pursue: 'closedConfirm',
};

function tellActions(
  scene: BakerStreetScene,
  { to, card }: Extract<BakerStreetScene['draft'], { kind: 'assist' }>,
): Action[] {
  return topicsOf(card).map((about) => {
    const press = tell(scene, to, about);
    return {
      id: `tell-${Object.keys(about)}`,
      art: 'icon' in about ? EVIDENCE_ART[about.icon] : ACTION_ART.assist,
      label: scene.t('tell', { topic: nameTopic(scene, about) }),
      primary: true,
      closed: !press && scene.t('closedTell'),
      press: () => press?.(),
    };
  });
}

/** With a card or a Lead selected, these are the actions that can use it. */
const FINISHING: Type[] = ['investigate', 'eliminate', 'confirm', 'pursue'];

export function actionsOf(scene: BakerStreetScene): Action[] {
  const { t, draft, moves, view } = scene;
  const back = { id: 'back', art: ICONS.back, label: t('back'), press: () => scene.setDraft() };
  if (draft?.kind === 'assist') return [...tellActions(scene, draft), back];
  if (draft?.kind === 'reason')
    return [
      { ...back, press: () => scene.setDraft({ kind: 'move', fields: { slot: draft.slot } }) },
    ];
  if (fieldsOf(scene).type) return [back];

  const { slot } = fieldsOf(scene);
  const always = view.phase === 'acting' && !draft ? (Object.keys(ACTIONS) as Type[]) : [];
  const types = [...new Set([...always, ...moves.map(({ type }) => type)])];
  const actions = types.flatMap((type): Action[] => {
    const ready = moves.filter((move) => move.type === type);
    // With one Lead ready, there is no need to ask which.
    const press =
      type === 'confirm' && !draft && ready.length === 1
        ? () => play(scene, ready[0] as BakerStreetMove)
        : choose(scene, { type });
    if (type === 'pick' || (draft && !(press && FINISHING.includes(type)))) return [];
    const label = t(type === 'confirm' ? 'confirmLead' : type);
    const closed = !press && t(ACTIONS[type] as BakerStreetKey);
    return [
      {
        id: `do-${type}`,
        art: ACTION_ART[type],
        label,
        closed,
        primary: type === 'confirm' && !closed,
        press: () => press?.(),
      },
    ];
  });
  if (slot !== undefined && scene.setting(NOTES) === 'full') {
    actions.push({
      id: 'reason',
      art: ICONS.review,
      label: t('reason'),
      press: () => scene.setDraft({ kind: 'reason', slot }),
    });
  }
  return draft ? [...actions, back] : actions;
}

function nextQuestion(scene: BakerStreetScene): BakerStreetKey {
  const { type, slot, lead, eliminated } = fieldsOf(scene);
  if (type === 'assist') return 'askAssist';
  if (type === 'recover' || type === 'exchange')
    return eliminated === undefined ? 'askEliminated' : 'askPlayed';
  if (type === 'confirm' || type === 'pursue') return 'askLead';
  if (type) return slot === undefined ? 'askSlot' : type === 'trade' ? 'askTheirs' : 'askLead';
  if (slot !== undefined) return 'askPlace';
  return lead ? 'askAboutLead' : scene.view.phase === 'acting' ? 'askAct' : 'askAgain';
}

export function promptOf(scene: BakerStreetScene): string {
  const { t, view, draft } = scene;
  if (draft?.kind === 'assist')
    return t('askTell', { form: costOfAssist(view) ? undefined : 'free' });
  if (draft?.kind === 'reason') return t('askReason');
  if (view.phase === 'sniffing') return t('askSniff');
  return view.phase === 'picking' ? t('askPick', scene.who(view.turn)) : t(nextQuestion(scene));
}
