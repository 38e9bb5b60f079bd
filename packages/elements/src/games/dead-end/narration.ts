import {
  intentOf,
  markAt,
  trapAt,
  type DeadEndEntry,
  type Square,
} from '@deerstalker/core/dead-end';
import type { LogLine } from '../../table/presenter.js';
import { isSecretStep } from './routes.js';
import { nameCard, the, type DeadEndScene } from './scene.js';

function sentence(scene: DeadEndScene, entry: DeadEndEntry): string {
  const { t, who } = scene;
  const params = { ...who(entry.seat), heir: 'heir' in entry ? the(scene, entry.heir) : undefined };
  switch (entry.type) {
    case 'roll':
      return t('logRoll', { ...params, one: entry.dice[0], other: entry.dice[1] });
    case 'portrait':
      return t(entry.chosen ? 'logPortrait' : 'logFavourite', params);
    case 'move': {
      const to = entry.path.at(-1) as Square;
      const trap = trapAt(to);
      if (trap) return t('logLand', { ...params, trap: the(scene, trap) });
      if (markAt(to) === 'D') return t('logEscape', params);
      const intent = intentOf(entry.path[0] as Square, to);
      return t('logMove', {
        ...params,
        steps: entry.steps,
        toward: intent ? t(`toward.${intent}`) : '',
      });
    }
    case 'lostDie':
      return t('logLostDie');
    case 'detective':
      return t('logDetective', { count: entry.stepsLeft });
    case 'draw':
      return entry.card
        ? t('logDrawCard', { ...params, card: nameCard(scene, entry.card) })
        : t('logDraw', params);
    case 'keep':
      return t('logKeep');
    case 'spring':
      return `${t(`log.${entry.trap}`, params)} ${entry.owner === null ? t('logNoOwner') : t('logOwner', who(entry.owner))}`;
    case 'out':
      return t('logOut', params);
  }
}

function withPassage({ t }: DeadEndScene, entry: DeadEndEntry, text: string): string {
  const path = entry.type === 'move' ? entry.path : [];
  const isSecret = path.slice(1).some((to, step) => isSecretStep(path[step] as Square, to));
  return isSecret ? `${text} ${t('logPassage')}` : text;
}

export function logOf(scene: DeadEndScene): LogLine[] {
  return scene.view.log.map((entry) => ({
    text: withPassage(scene, entry, sentence(scene, entry)),
    quiet: entry.type === 'roll' || entry.type === 'keep',
    opens: entry.type === 'roll' ? entry.seat : undefined,
  }));
}
