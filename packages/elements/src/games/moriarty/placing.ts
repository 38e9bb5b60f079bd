import { gainOf, type MoriartyMove, type Tile } from '@deerstalker/core/moriarty';
import { ofType } from '@deerstalker/core/engine';
import type { MoriartyScene } from './scene.js';

type Attach = MoriartyMove & { type: 'attach' };

export interface Placing {
  /** One for each side that the selected tile fits. */
  ghosts: { move: Attach; solves: number }[];
  /** Whether some side takes it another way round. */
  canTurn: boolean;
  /** Whether it brings its group, where it could come either way. */
  whole?: boolean;
}

/** Rotation is automatic: each side gets the way round that achieves most, until "Turn it" is pressed. */
export function placingOf({ draft, moves, view }: MoriartyScene): Placing {
  if (draft?.kind !== 'tile') return { ghosts: [], canTurn: false };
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

export function movesTo({ moves }: MoriartyScene, tile: Tile): MoriartyMove[] {
  return moves.filter((move) => (move.type === 'move' || move.type === 'jump') && move.to === tile);
}

/** What pressing a tile does now, and whether to light it. */
export function pressOf(scene: MoriartyScene, tile: Tile): { press?: () => void; lit: boolean } {
  const { moves, view, draft } = scene;
  const chosen = moves.find(
    (move) => (move.type === 'straddle' || move.type === 'remove') && move.tile === tile,
  );
  if (chosen) return { press: () => scene.play(chosen), lit: true };
  if (view.phase !== 'acting' || !moves.length) return { lit: false };
  const inHand = draft?.kind === 'tile' && draft.tile === tile;
  return {
    press: () => scene.setDraft(inHand ? undefined : { kind: 'tile', tile, turns: 0 }),
    lit:
      draft?.kind === 'hint'
        ? draft.hint.moves.some((move) => Object.values(move).includes(tile))
        : !draft && moves.some((move) => move.type === 'attach' && move.tile === tile),
  };
}
