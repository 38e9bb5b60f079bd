import { isRoom, SUSPECTS, WEAPONS, type ClueEntry, type Place } from '@deerstalker/core/clue';
import type { LogLine } from '../../table/presenter.js';
import { describeSquare, describeTheory, mention, type ClueScene } from './scene.js';

function sentence(scene: ClueScene, entry: ClueEntry, before?: ClueEntry): string | undefined {
  const { t } = scene;
  const who = scene.who(entry.seat);
  switch (entry.type) {
    case 'roll':
      return undefined;
    case 'move': {
      const to = entry.path.at(-1) as Place;
      const rolled = { ...who, die: before?.type === 'roll' ? before.die : undefined };
      return isRoom(to)
        ? t('logEnter', { ...rolled, room: mention(scene, to) })
        : t('logWalk', rolled);
    }
    case 'passage':
      return t('logPassage', { ...who, room: mention(scene, entry.to) });
    case 'wait':
      return t('logWait', who);
    case 'suggest':
      return t('logSuggest', { ...who, theory: describeTheory(scene, entry) });
    case 'pass':
      return t('logPass', who);
    case 'show':
      return entry.card
        ? t('logShowCard', { ...who, card: mention(scene, entry.card) })
        : t('logShow', who);
    case 'undisproved':
      return t('logUndisproved');
    case 'accuse':
      return t(entry.right ? 'logRight' : 'logWrong', {
        ...who,
        theory: describeTheory(scene, entry),
      });
  }
}

export function logOf(scene: ClueScene): LogLine[] {
  const { log } = scene.view;
  let inTurn: number | undefined;
  return log.flatMap((entry, index) => {
    const text = sentence(scene, entry, log[index - 1]);
    if (!text) return [];
    const quiet = ['move', 'passage', 'wait'].includes(entry.type);
    const opens =
      quiet || (entry.seat !== inTurn && entry.type !== 'pass' && entry.type !== 'show');
    if (opens) inTurn = entry.seat;
    return [{ text, quiet, opens: opens ? entry.seat : undefined }];
  });
}

export function positionOf(scene: ClueScene): string[] {
  const { view, t } = scene;
  return [
    ...SUSPECTS.map((suspect) => [suspect, view.pawns[suspect]] as const),
    ...WEAPONS.map((weapon) => [weapon, view.weapons[weapon]] as const),
  ].map(([piece, place]) => {
    const name = t(piece);
    if (!place) return t('isGone', { name });
    if (isRoom(place)) return t('isIn', { name, room: mention(scene, place) });
    return t('isAt', { name, place: describeSquare(scene, place) });
  });
}
