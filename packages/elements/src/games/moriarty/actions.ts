import {
  hintFor,
  isRescuing,
  misfitOf,
  pieceInTurn,
  suitedBy,
  TILES,
} from '@deerstalker/core/moriarty';
import type { MoriartyMove } from '@deerstalker/core/moriarty';
import { html, nothing } from 'lit';
import { picture } from '../../base/controls.js';
import { capitalised, listOf } from '../../i18n/language.js';
import type { Action } from '../../table/presenter.js';
import { characterArt } from './art/people.js';
import { cardArt } from './board.js';
import { movesTo, placingOf } from './placing.js';
import {
  describeBorders,
  nameCardBriefly,
  namePiece,
  the,
  type WebScene,
  type WebTypes,
} from './scene.js';
import { stackPicture, tilePicture } from './tile.js';
import type { MoriartyKey } from './words.js';

/** The moves that are made by a button, and not by pressing a tile. */
function labelOf(scene: WebScene, move: MoriartyMove): unknown {
  const { say, view } = scene;
  switch (move.type) {
    case 'borrow':
      return html`${picture(characterArt(move.power))}${say(move.power, { form: 'short' })}`;
    case 'draw': {
      const top = view.tops.find((tile) => TILES[tile].kind === move.stack);
      return html`${top ? tilePicture(top) : stackPicture(move.stack)}${say(move.stack)}
        <small
          >${top ? say('topTile', { tile: say(top) }) : say('stackCount', { count: view.stacks[move.stack] })}</small
        >`;
    }
    case 'keep': {
      if (!move.tile) return say('carryOn');
      const suited = suitedBy(view.web, move.tile).map((tile) => say(tile));
      return html`${tilePicture(move.tile)}
        <span>
          ${say(move.tile)}
          ${suited.length ? html`<small>${say('suits', { tiles: listOf(scene.language, suited) })}</small>` : nothing}
          <span class="unseen">, ${describeBorders(scene, move.tile)}</span>
        </span>`;
    }
    case 'bury':
      return html`${picture(cardArt(move.card))}${nameCardBriefly(scene, move.card)}`;
    case 'show':
    case 'endTurn':
    case 'takeBack':
    case 'approve':
    case 'veto':
    case 'reveal':
      return say(move.type);
    default:
      return undefined;
  }
}

function tileActions(scene: WebScene, draft: WebTypes['draft'] & { kind: 'tile' }): Action[] {
  const { say } = scene;
  const { canTurn, whole } = placingOf(scene);
  const actions = movesTo(scene, draft.tile).map((move): Action => ({
    id: move.type,
    label: say(move.type as MoriartyKey),
    primary: move.type === 'move',
    press: () => scene.play(move),
  }));
  if (canTurn)
    actions.push({
      id: 'turn',
      label: say('turnTile'),
      press: () => scene.setDraft({ ...draft, turns: draft.turns + 1 }),
    });
  if (whole !== undefined) {
    actions.push({
      id: 'whole',
      label: say('withGroup'),
      pressed: whole,
      press: () => scene.setDraft({ ...draft, whole: !whole }),
    });
  }
  return actions;
}

export function actionsOf(scene: WebScene): Action[] {
  const { say, view, moves, draft } = scene;
  const back = { id: 'back', label: say('back'), press: () => scene.setDraft() };
  if (draft?.kind === 'tile') return [...tileActions(scene, draft), back];
  if (draft)
    return [
      {
        id: 'follow',
        label: say('followHint'),
        primary: true,
        press: () => scene.playAll(draft.hint.moves),
      },
      back,
    ];
  const actions = moves.flatMap((move): Action[] => {
    const label = labelOf(scene, move);
    const primary = ['endTurn', 'approve', 'reveal'].includes(move.type);
    return label
      ? [{ id: Object.values(move).join('-'), label, primary, press: () => scene.play(move) }]
      : [];
  });
  if (['drawing', 'keeping', 'acting'].includes(view.phase)) {
    actions.push({
      id: 'hint',
      label: say('hint'),
      press: () => scene.setDraft({ kind: 'hint', hint: hintFor(view, moves) }),
    });
  }
  return actions;
}

const QUESTIONS: Record<string, MoriartyKey> = {
  borrowing: 'askBorrow',
  drawing: 'askDraw',
  keeping: 'askKeep',
  straddling: 'askStraddle',
  approving: 'askApprove',
  burying: 'askBury',
  scheming: 'askReveal',
  choosing: 'askRemove',
};

export function promptOf(scene: WebScene): string {
  const { say, view, draft } = scene;
  const name = namePiece(scene, view.turn);
  if (draft?.kind === 'hint') return say('askHint');
  if (draft) {
    const params = { tile: the(scene, draft.tile), base: the(scene, pieceInTurn(view).tile) };
    if (placingOf(scene).ghosts.length) return say('askPlace', params);
    return capitalised(
      say(`misfit.${view.actionsLeft ? misfitOf(view, draft.tile) : 'spent'}`, params),
    );
  }
  if (view.phase === 'keeping' && !view.drawn.length) return say('askEmpty');
  if (view.phase !== 'acting')
    return say(QUESTIONS[view.phase] as MoriartyKey, { name, count: view.pending });
  if (view.movesLeft && isRescuing(view)) return say('askRescue');
  return say(view.power === 'holmes' ? 'askActFreely' : view.movesLeft ? 'askAct' : 'askAttach', {
    name,
    count: view.movesLeft,
  });
}
