import { isRoom, SUSPECTS, WEAPONS, type ClueEntry, type Place } from '@deerstalker/core/clue';
import type { LogLine } from '../../table/presenter.js';
import { describeSquare, describeTheory, mention, type ClueScene } from './scene.js';

function sentence(scene: ClueScene, entry: ClueEntry, before?: ClueEntry): string | undefined {
  const { say } = scene;
  const who = scene.who(entry.seat);
  switch (entry.type) {
    case 'roll':
      return undefined;
    case 'move': {
      const to = entry.path.at(-1) as Place;
      const rolled = { ...who, die: before?.type === 'roll' ? before.die : undefined };
      return isRoom(to)
        ? say('logEnter', { ...rolled, room: mention(scene, to) })
        : say('logWalk', rolled);
    }
    case 'passage':
      return say('logPassage', { ...who, room: mention(scene, entry.to) });
    case 'wait':
      return say('logWait', who);
    case 'suggest':
      return say('logSuggest', { ...who, theory: describeTheory(scene, entry) });
    case 'pass':
      return say('logPass', who);
    case 'show':
      return entry.card
        ? say('logShowCard', { ...who, card: mention(scene, entry.card) })
        : say('logShow', who);
    case 'undisproved':
      return say('logUndisproved');
    case 'accuse':
      return say(entry.right ? 'logRight' : 'logWrong', {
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
  const { view, say } = scene;
  return [
    ...SUSPECTS.map((suspect) => [suspect, view.pawns[suspect]] as const),
    ...WEAPONS.map((weapon) => [weapon, view.weapons[weapon]] as const),
  ].map(([piece, place]) => {
    const name = say(piece);
    if (!place) return say('isGone', { name });
    if (isRoom(place)) return say('isIn', { name, room: mention(scene, place) });
    return say('isAt', { name, place: describeSquare(scene, place) });
  });
}
