import {
  leaningOf,
  markAt,
  trapAt,
  type DeadEndEntry,
  type Square,
} from '@deerstalker/core/dead-end';
import type { LogLine } from '../../table/presenter.js';
import { nameCard, the, type DriveScene } from './scene.js';

function sentence(scene: DriveScene, entry: DeadEndEntry): string {
  const { say, who } = scene;
  const params = { ...who(entry.seat), heir: 'heir' in entry ? the(scene, entry.heir) : undefined };
  switch (entry.type) {
    case 'roll':
      return say('logRoll', { ...params, one: entry.dice[0], other: entry.dice[1] });
    case 'portrait':
      return say(entry.chosen ? 'logPortrait' : 'logFavourite', params);
    case 'move': {
      const to = entry.path.at(-1) as Square;
      const trap = trapAt(to);
      if (trap) return say('logLand', { ...params, trap: the(scene, trap) });
      if (markAt(to) === 'D') return say('logEscape', params);
      const leaning = leaningOf(entry.path[0] as Square, to);
      return say('logMove', {
        ...params,
        steps: entry.steps,
        toward: leaning ? say(`toward.${leaning}`) : '',
      });
    }
    case 'lostDie':
      return say('logLostDie');
    case 'detective':
      return say('logDetective', { count: entry.stepsLeft });
    case 'draw':
      return entry.card
        ? say('logDrawCard', { ...params, card: nameCard(scene, entry.card) })
        : say('logDraw', params);
    case 'keep':
      return say('logKeep');
    case 'spring':
      return `${say(`log.${entry.trap}`, params)} ${entry.owner === null ? say('logNoOwner') : say('logOwner', who(entry.owner))}`;
    case 'out':
      return say('logOut', params);
  }
}

export function logOf(scene: DriveScene): LogLine[] {
  return scene.view.log.map((entry) => ({
    text: sentence(scene, entry),
    quiet: entry.type === 'roll' || entry.type === 'keep',
    opens: entry.type === 'roll' ? entry.seat : undefined,
  }));
}
