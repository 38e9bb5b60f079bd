import {
  hintFor,
  isRescuing,
  whyNotAttachable,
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
  type MoriartyScene,
  type MoriartyBoardTypes,
} from './scene.js';
import { stackPicture, tilePicture } from './tile.js';
import type { MoriartyKey } from './words.js';

/** The moves that are made by a button, and not by pressing a tile. */
function labelOf(scene: MoriartyScene, move: MoriartyMove): unknown {
  const { t, view } = scene;
  switch (move.type) {
    case 'borrow':
      return html`${picture(characterArt(move.power))}${t(move.power, { form: 'short' })}`;
    case 'draw': {
      const top = view.tops.find((tile) => TILES[tile].kind === move.stack);
      return html`${top ? tilePicture(top) : stackPicture(move.stack)}${t(move.stack)}
        <small
          >${top ? t('topTile', { tile: t(top) }) : t('stackCount', { count: view.stacks[move.stack] })}</small
        >`;
    }
    case 'keep': {
      if (!move.tile) return t('carryOn');
      const suited = suitedBy(view.web, move.tile).map((tile) => t(tile));
      return html`${tilePicture(move.tile)}
        <span>
          ${t(move.tile)}
          ${suited.length ? html`<small>${t('suits', { tiles: listOf(scene.language, suited) })}</small>` : nothing}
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
      return t(move.type);
    default:
      return undefined;
  }
}

function tileActions(
  scene: MoriartyScene,
  draft: MoriartyBoardTypes['draft'] & { kind: 'tile' },
): Action[] {
  const { t } = scene;
  const { canTurn, whole } = placingOf(scene);
  const actions = movesTo(scene, draft.tile).map((move): Action => ({
    id: move.type,
    label: t(move.type as MoriartyKey),
    primary: move.type === 'move',
    press: () => scene.play(move),
  }));
  if (canTurn)
    actions.push({
      id: 'turn',
      label: t('turnTile'),
      press: () => scene.setDraft({ ...draft, turns: draft.turns + 1 }),
    });
  if (whole !== undefined) {
    actions.push({
      id: 'whole',
      label: t('withGroup'),
      pressed: whole,
      press: () => scene.setDraft({ ...draft, whole: !whole }),
    });
  }
  return actions;
}

export function actionsOf(scene: MoriartyScene): Action[] {
  const { t, view, moves, draft } = scene;
  const back = { id: 'back', label: t('back'), press: () => scene.setDraft() };
  if (draft?.kind === 'tile') return [...tileActions(scene, draft), back];
  if (draft)
    return [
      {
        id: 'follow',
        label: t('followHint'),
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
      label: t('hint'),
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

export function promptOf(scene: MoriartyScene): string {
  const { t, view, draft } = scene;
  const name = namePiece(scene, view.turn);
  if (draft?.kind === 'hint') return t('askHint');
  if (draft) {
    const params = { tile: the(scene, draft.tile), base: the(scene, pieceInTurn(view).tile) };
    if (placingOf(scene).ghosts.length) return t('askPlace', params);
    return capitalised(
      t(`misfit.${view.actionsLeft ? whyNotAttachable(view, draft.tile) : 'spent'}`, params),
    );
  }
  if (view.phase === 'keeping' && !view.drawn.length) return t('askEmpty');
  if (view.phase !== 'acting')
    return t(QUESTIONS[view.phase] as MoriartyKey, { name, count: view.pending });
  if (view.movesLeft && isRescuing(view)) return t('askRescue');
  return t(view.power === 'holmes' ? 'askActFreely' : view.movesLeft ? 'askAct' : 'askAttach', {
    name,
    count: view.movesLeft,
  });
}
