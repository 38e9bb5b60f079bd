import { ofType } from '@deerstalker/core/engine';
import { gainOf, groupOf, pieceInTurn } from '@deerstalker/core/moriarty';
import type { MoriartyMove, Tile } from '@deerstalker/core/moriarty';
import { tileInHand, type MoriartyScene } from './scene.js';

export type Attach = MoriartyMove & { type: 'attach' };
export type Walk = MoriartyMove & { type: 'move' | 'jump' };

export interface Placing {
  /** One for each side that the selected tile fits. */
  ghosts: { move: Attach; solves: number }[];
  /** Whether some side takes it another way round. */
  canTurn: boolean;
  /** Whether it brings its group, where it could come either way. */
  whole?: boolean;
}

export const ghostId = ({ onto, edge, whole }: Attach): string => `${onto} ${edge} ${whole}`;

/** Rotation is automatic: each side gets the way round that achieves most, until "Turn it" is pressed. */
export function placingOf({ draft, moves, view }: MoriartyScene): Placing {
  if (!draft) return { ghosts: [], canTurn: false };
  const ranked = ofType(moves, 'attach')
    .filter(({ tile }) => tile === draft.tile)
    .map((move) => ({ move, ...gainOf(view, move) }))
    .sort((one, other) => other.solves - one.solves || other.links - one.links);
  const whole = draft.whole ?? ranked[0]?.move.whole;
  const sides = [0, 1, 2, 3, 4, 5].map((side) =>
    ranked.filter(({ move }) => move.onto === side && move.whole === whole),
  );
  return {
    ghosts: sides.flatMap((ways) => ways[draft.turns % ways.length] ?? []),
    canTurn: sides.some((ways) => ways.length > 1),
    whole: ranked.some(({ move }) => move.whole !== whole) ? whole : undefined,
  };
}

export function movesTo({ moves }: MoriartyScene, tile: Tile): Walk[] {
  return moves.filter((move): move is Walk => 'to' in move && move.to === tile);
}

/** What pressing a tile does now, and whether to light it. */
export function pressOf(scene: MoriartyScene, tile: Tile): { press?: () => void; lit: boolean } {
  const { moves, view, draft } = scene;
  const chosen = moves.find(
    (move) => (move.type === 'straddle' || move.type === 'remove') && move.tile === tile,
  );
  if (chosen) return { press: () => scene.play(chosen), lit: true };
  const fits = moves.some((move) => move.type === 'attach' && move.tile === tile);
  // A guide offers one move, and a refusal of any other tile would be untrue.
  const isOpen = moves.some(({ type }) => type === 'endTurn') || fits || movesTo(scene, tile)[0];
  if (!isOpen) return { lit: false };
  const isInHand = tileInHand(scene) === tile;
  return {
    press: () => scene.setDraft(isInHand ? undefined : { kind: 'tile', tile, turns: 0 }),
    // Most of the pawn's own group could be laid again, and lighting it all would hide what is new.
    lit: !draft && fits && !groupOf(view.web, pieceInTurn(view).tile).includes(tile),
  };
}
