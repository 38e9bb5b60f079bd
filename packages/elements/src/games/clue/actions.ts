import { isRoom, PASSAGES, ROOMS, stepsToRoom } from '@deerstalker/core/clue';
import type { ClueMove, Room, Theory } from '@deerstalker/core/clue';
import { ofType, sameValue } from '@deerstalker/core/engine';
import { html } from 'lit';
import { ICONS } from '../../base/art/icons.js';
import { nearest } from '../../base/focus.js';
import { hyphenated } from '../../base/hyphens.js';
import type { Action } from '../../table/presenter.js';
import { ACTION_ICONS } from './art/icons.js';
import { draftOf } from './picker.js';
import {
  artOf,
  describeTheory,
  mention,
  placeInTurn,
  type ClueBoardTypes,
  type ClueScene,
} from './scene.js';

/** As many as fit the row of actions. A phone shows one fewer. */
const MOST_DESTINATIONS = 4;

/** The moves that one press makes. */
const SIMPLE_ICONS = {
  roll: ACTION_ICONS.roll,
  takePassage: ACTION_ICONS.takePassage,
  wait: ICONS.history,
  decline: ICONS.close,
  pass: ICONS.close,
  endTurn: ICONS.done,
};

function can({ moves }: ClueScene, type: ClueMove['type']): boolean {
  return moves.some((move) => move.type === type);
}

/** The rooms in reach, then the best square toward each of the nearest others. */
function destinations(scene: ClueScene): Action[] {
  const { t } = scene;
  const moves = ofType(scene.moves, 'move');
  const squares = moves.filter(({ to }) => !isRoom(to));
  return ROOMS.filter((room) => room !== placeInTurn(scene))
    .flatMap((room) => {
      const move =
        moves.find(({ to }) => to === room) ?? nearest(squares, ({ to }) => stepsToRoom(to, room));
      return move ? [{ room, move, count: stepsToRoom(move.to, room) }] : [];
    })
    .sort((one, other) => one.count - other.count)
    .slice(0, MOST_DESTINATIONS)
    .map(({ room, move, count }) => ({
      id: `go-${room}`,
      art: artOf(scene, room),
      label: html`${hyphenated(t(room))}
        <small>${count ? t('stepsLeft', { count }) : t('goIn')}</small>`,
      primary: !count,
      press: () => scene.play(move),
    }));
}

function finishDraft(scene: ClueScene, { kind, picked }: ClueBoardTypes['draft']): Action {
  const move = scene.moves.find((legal) => sameValue(legal, { type: kind, ...picked }));
  const warn = (theory: Theory): string =>
    scene.t('warnAccuse', { theory: describeTheory(scene, theory) });
  return {
    id: `send-${kind}`,
    art: ACTION_ICONS[kind],
    label: scene.t(kind),
    primary: true,
    closed: !move && scene.t('closedPick'),
    press: () => move && scene.play(move, move.type === 'accuse' ? warn(move) : undefined),
  };
}

export function actionsOf(scene: ClueScene): Action[] {
  const { t, view } = scene;
  const simple = (type: keyof typeof SIMPLE_ICONS, primary = false): Action[] => {
    if (!can(scene, type)) return [];
    const room = PASSAGES[placeInTurn(scene) as Room];
    const label = t(type, { room: room && mention(scene, room) });
    return [
      { id: type, art: SIMPLE_ICONS[type], label, primary, press: () => scene.play({ type }) },
    ];
  };
  const picking = (kind: 'suggest' | 'accuse'): Action => ({
    id: kind,
    art: ACTION_ICONS[kind],
    label: t(kind),
    closed: !can(scene, kind) && t('closedSuggest'),
    press: () => scene.setDraft({ kind, picked: {} }),
  });

  const draft = draftOf(scene);
  if (draft) {
    const back = { id: 'back', art: ICONS.back, label: t('back'), press: () => scene.setDraft() };
    return [finishDraft(scene, draft), ...(can(scene, 'decline') ? simple('decline') : [back])];
  }
  if (view.phase === 'moving') return destinations(scene);
  if (view.phase === 'disproving') return simple('pass', true);
  if (view.phase === 'concluding') return [...simple('endTurn', true), picking('accuse')];
  return [
    ...simple('roll', true),
    ...simple('wait', true),
    ...simple('takePassage'),
    picking('suggest'),
    picking('accuse'),
  ];
}

export function promptOf(scene: ClueScene): string {
  const { t, view } = scene;
  const place = placeInTurn(scene);
  const room = isRoom(place) ? mention(scene, place) : undefined;
  const draft = draftOf(scene);
  if (draft) return t(draft.kind === 'suggest' ? 'askSuggest' : 'askAccuse', { room });
  if (view.suggestion) {
    const theory = describeTheory(scene, view.suggestion);
    return t(can(scene, 'pass') ? 'askPass' : 'askShow', { ...scene.who(view.turn), theory });
  }
  if (can(scene, 'move')) return t('askMove', { die: view.die ?? 0 });
  if (can(scene, 'endTurn'))
    return t(view.log.at(-1)?.type === 'undisproved' ? 'askUndisproved' : 'askEnd');
  if (can(scene, 'suggest')) return t('askSummoned', { room });
  if (can(scene, 'wait')) return t('askBlocked');
  return t(can(scene, 'takePassage') ? 'askPassage' : 'askRoll');
}
