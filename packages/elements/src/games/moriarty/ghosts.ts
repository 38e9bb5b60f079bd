import { pieceInTurn, posesAfter, type Pose, type Tile } from '@deerstalker/core/moriarty';
import { svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { rove } from '../../base/focus.js';
import type { Point } from '../../table/glide.js';
import type { Arrangement } from './arrangement.js';
import { cornersAround } from './outline.js';
import { ghostId, placingOf, type Attach } from './placing.js';
import { the, tileInHand, type MoriartyScene } from './scene.js';
import { drawBlank, drawTile, outlinePath } from './tile.js';

interface Placed {
  tile: Tile;
  pose: Pose;
  at: Point;
}

/** A preview of one attachment: the tile in hand, and any group that it brings. */
export interface Ghost extends Placed {
  move: Attach;
  solves: number;
  brought: Placed[];
}

/** The least radius of a ghost's button, in pixels. */
const TARGET = 12.5;

export function ghostsOf(scene: MoriartyScene, { locate }: Arrangement): Ghost[] {
  const base = pieceInTurn(scene.view).tile;
  return placingOf(scene).ghosts.map(({ move, solves }) => {
    const [first, ...brought] = posesAfter(scene.view, move).map(([tile, pose]) => ({
      tile,
      pose,
      at: locate(tile, pose, base),
    }));
    return { ...(first as Placed), move, solves, brought };
  });
}

export const cornersOf = ({ at, tile, pose }: Ghost): Point[] => cornersAround(at, tile, pose);

/** The buttons lie over all the previews, as two previews can overlap. */
export function drawGhosts(scene: MoriartyScene, ghosts: Ghost[], scale: number): unknown {
  const { t, view } = scene;
  const previews = ghosts.map(
    ({ tile, pose, at, move }) =>
      svg`<g class="preview" transform="translate(${at.join()})" @click=${() => scene.play(move)}>
        ${drawBlank(tile, pose.turn)}<path class="dashes" transform="rotate(${pose.turn * 30})" d=${outlinePath(tile)} />
      </g>`,
  );
  const buttons = ghosts.map(({ move, solves, at, brought }, index) => {
    const label = [
      t('ghost', { side: move.onto + 1, tile: the(scene, pieceInTurn(view).tile) }),
      solves > 0 && t('ghostSolves', { count: solves }),
    ];
    return svg`<g
      class="ghost ${solves > 0 ? 'solving' : ''}"
      transform="translate(${at.join()})scale(${Math.max(TARGET / scale, 10) / 12})"
      role="button"
      data-rove
      data-ghost=${ghostId(move)}
      tabindex=${index ? -1 : 0}
      aria-label=${label.filter(Boolean).join('; ')}
      @click=${() => scene.play(move)}
    ><circle r="12" /><path d=${solves > 0 ? 'M-6 0l4 5 8-10' : 'M-6 0H6M0-6V6'} /></g>
    <g class="brought" aria-hidden="true">${brought.map(
      (each) =>
        svg`<g transform="translate(${each.at.join()})">${drawTile(each.tile, each.pose.turn)}</g>`,
    )}</g>`;
  });
  return svg`<g aria-hidden="true">${previews}</g>
    <g role="group" @keydown=${rove}>${keyed(tileInHand(scene), buttons)}</g>`;
}
