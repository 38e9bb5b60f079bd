import { hintFor } from '@deerstalker/core/baker-street';
import type { Params } from '../../i18n/language.js';
import type { Hint } from '../../table/presenter.js';
import { nameCard, namePlace, nameTopic } from './scene.js';
import type { BakerStreetBoardTypes, BakerStreetScene } from './scene.js';

export function hintOf(scene: BakerStreetScene): Hint<BakerStreetBoardTypes> {
  const { view, moves, t } = scene;
  const { move, reason } = hintFor(view, moves);
  const facts = { ...move, ...reason };
  const card = 'card' in reason ? reason.card : move.type === 'pick' && view.offered[move.card];
  const params: Params = {
    name: 'to' in move ? scene.who(move.to).name : undefined,
    topic: move.type === 'assist' ? nameTopic(scene, move) : undefined,
    place: 'slot' in move ? namePlace(scene, move.slot) : undefined,
    lead: 'lead' in facts ? t(facts.lead, { form: 'the' }) : undefined,
    card: card ? nameCard(scene, card) : undefined,
    ...('total' in reason && { count: reason.count, total: reason.total }),
  };
  const advice = t(`advice.${move.type}`, params);
  return {
    moves: [move],
    reason: t('hintLine', { advice, reason: t(`because.${reason.type}`, params) }),
  };
}
