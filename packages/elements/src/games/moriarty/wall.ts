import {
  groupOf,
  isProtected,
  pieceInTurn,
  solvedPathsIn,
  weakLinks,
  type Tile,
} from '@deerstalker/core/moriarty';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { rove } from '../../base/focus.js';
import { glide, type Point } from '../../table/glide.js';
import { arrange, type Arrangement } from './arrangement.js';
import { cobweb } from './art/cobweb.js';
import { cornersOf, drawGhosts, ghostsOf } from './ghosts.js';
import { boxAround, cornersAround, reachOf, type Box, type Size } from './outline.js';
import { drawMark, drawPawn, pinPlacer, type Mark, type Pin } from './pins.js';
import { pressOf } from './placing.js';
import { describeTile, tileInHand, type MoriartyScene } from './scene.js';
import { drawThreads } from './threads.js';
import { drawBlank, drawFace, EVERY_TILE, hasRoomForName, outlinePath } from './tile.js';

/** In pixels to the unit. */
const LARGEST_SCALE = 2.6;
/** Between the web and the wall's edge, in pixels. */
const PADDING = 6;
/** A pawn's radius is so many pixels, within these sizes in units. */
const PAWN = { pixels: 14, least: 9.5, most: 13 };

/** All that the layers of one drawing share. */
interface Wall extends Arrangement {
  scene: MoriartyScene;
  scale: number;
  weak: readonly Tile[];
  offers: Map<Tile, ReturnType<typeof pressOf>>;
  /** While a tile is being placed, the other groups fade so that its ghosts stand out. */
  isFaded(tile: Tile): boolean;
}

function scaleFor(box: Box, { width, height }: Size): number {
  const [across, down] = [width - 2 * PADDING, height - 2 * PADDING];
  return Math.max(0.1, Math.min(across / box.width, down / box.height, LARGEST_SCALE));
}

/** In a fixed order, so that each tile keeps its element and slides to where it goes. */
function layer({ offers }: Wall, draw: (tile: Tile) => unknown): unknown[] {
  return EVERY_TILE.map((tile) => (offers.has(tile) ? draw(tile) : nothing));
}

function outline({ scene, locate }: Wall, tile: Tile, classes: string): unknown {
  const turn = scene.view.web[tile]?.turn ?? 0;
  return svg`<path class="turned ${classes}" transform="translate(${locate(tile).join()})rotate(${turn * 30})" d=${outlinePath(tile)} />`;
}

/** A pale edge under each group, which turns blue where the pawn can walk. */
function mounts(wall: Wall): unknown {
  const { moves } = wall.scene;
  const reached = moves.flatMap((move) => (move.type === 'move' ? move.to : []));
  return layer(wall, (tile) =>
    outline(
      wall,
      tile,
      `mount ${reached.includes(tile) ? 'reached' : ''} ${wall.isFaded(tile) ? 'faded' : ''}`,
    ),
  );
}

function blanks(wall: Wall, traced: readonly Tile[]): unknown {
  const { scene, offers, locate, weak } = wall;
  const { view } = scene;
  const pressable = wall.tiles.filter((tile) => offers.get(tile)?.press);
  const tabStop =
    [tileInHand(scene), pieceInTurn(view).tile].find((tile) => tile && pressable.includes(tile)) ??
    pressable[0];
  return layer(wall, (tile) => {
    const { press, lit = false } = offers.get(tile) ?? {};
    const isChoice = lit && view.phase !== 'acting';
    const classes = { lit, traced: traced.includes(tile), faded: wall.isFaded(tile) };
    const drawn = svg`<g
      class="tile ${classMap(classes)}"
      transform="translate(${locate(tile).join()})"
      data-tile=${tile}
      role=${press ? 'button' : 'img'}
      aria-label=${describeTile(scene, tile, weak.includes(tile))}
      tabindex=${press ? (tile === tabStop ? 0 : -1) : nothing}
      ?data-rove=${press}
      ?data-focus=${isChoice && tile === tabStop}
      @click=${press}
    ><title>${scene.t(tile)}</title>${drawBlank(tile, view.web[tile]?.turn)}
      <path class="focus-ring" transform="rotate(${(view.web[tile]?.turn ?? 0) * 30})scale(.86)" d=${outlinePath(tile)} />
    </g>`;
    // A tile that is chosen at one press is then replaced, so that focus moves on to the next step.
    return keyed(isChoice, drawn);
  });
}

/** Over every card, so that no neighbour hides a ring. */
function rings(wall: Wall): unknown {
  return layer(wall, (tile) => {
    const isHeld = tile === tileInHand(wall.scene);
    if (!isHeld && !wall.offers.get(tile)?.lit) return nothing;
    return [outline(wall, tile, 'ring-edge'), outline(wall, tile, `ring ${isHeld ? 'held' : ''}`)];
  });
}

/** A name is left out where it would be too small to read, unless its tile is being chosen. */
function faces(wall: Wall): unknown {
  const { scene, scale, locate, offers } = wall;
  return layer(wall, (tile) => {
    const name = scene.t(tile);
    const isChosen =
      tile === tileInHand(scene) || (scene.view.phase !== 'acting' && offers.get(tile)?.lit);
    const shown = isChosen || hasRoomForName(tile, name, scale) ? name : undefined;
    return svg`<g class="turned ${wall.isFaded(tile) ? 'faded' : ''}" data-face=${tile} transform="translate(${locate(tile).join()})">
      ${drawFace(tile, shown, scale)}
    </g>`;
  });
}

function pawns({ scene, locate, isFaded }: Wall, pins: readonly Pin[], motion: number): unknown {
  const { view } = scene;
  const latest = view.log.at(-1);
  return view.pieces.map(({ character, kidnapped, tile }, index) => {
    const pin = pins[index] as Pin;
    const walked =
      latest?.type === 'move' && latest.piece === index
        ? latest.path.slice(1, -1).map((each) => locate(each))
        : [];
    const classes = { 'in-turn': index === view.turn, faded: isFaded(tile) };
    return svg`<g class="pawn ${classMap(classes)}" ${glide(pin.at, motion, walked)}>
      ${drawPawn(pin, character, kidnapped)}
    </g>`;
  });
}

/** Fills a wall of this size with the web, or `zoom` times that. */
export function renderWall(
  scene: MoriartyScene,
  size: Size,
  zoom: number,
  motion: number,
): TemplateResult {
  const { view, t } = scene;
  const { web } = view;
  const arrangement = arrange(view, size);
  const { tiles, locate } = arrangement;
  const [width, height] = [size.width * zoom, size.height * zoom];
  const corners = tiles.flatMap((tile) => cornersAround(locate(tile), tile, web[tile]));

  const pawnSize = PAWN.pixels / scaleFor(boxAround(corners), { width, height });
  const radius = Math.min(Math.max(pawnSize, PAWN.least), PAWN.most);
  const place = pinPlacer(web, arrangement);
  const pins = view.pieces.map(({ tile }, index) =>
    place(tile, index === view.turn ? 1.2 * radius : radius),
  );
  const weak = view.outcome ? [] : weakLinks(view);
  const marks = tiles.flatMap((tile) => {
    const isShielded = tile !== 'moriarty' && isProtected(view, tile);
    const mark: Mark = isShielded ? 'shield' : 'weak';
    return isShielded || weak.includes(tile) ? { tile, mark, ...place(tile, 0.55 * radius) } : [];
  });

  const ghosts = ghostsOf(scene, arrangement);
  const reach: Point[] = [...pins, ...marks].flatMap((pin) => reachOf(pin.at, pin.radius));
  const box = boxAround([...corners, ...reach, ...ghosts.flatMap(cornersOf)], 2);
  const scale = scaleFor(box, { width, height });
  const own = groupOf(web, pieceInTurn(view).tile);
  const wall: Wall = {
    ...arrangement,
    scene,
    scale,
    weak,
    offers: new Map(tiles.map((tile) => [tile, pressOf(scene, tile)])),
    isFaded: (tile) => ghosts.length > 0 && !own.includes(tile) && tile !== tileInHand(scene),
  };
  const paths = solvedPathsIn(web);
  const traced = paths.flatMap((path) => path.slice(0, -1));
  const [x, y] = [box.left + box.width / 2, box.top + box.height / 2];
  return html`<svg
    class="drawn ${motion ? 'moving' : ''}"
    width=${width}
    height=${height}
    role="group"
    aria-label=${t('wall')}
  >
    <g
      class="turned"
      transform="translate(${width / 2} ${height / 2})scale(${scale})translate(${-x} ${-y})"
    >
      <g aria-hidden="true" pointer-events="none">
        <g class="turned" transform="translate(${locate('moriarty').join()})">${cobweb}</g>
        ${mounts(wall)}
      </g>
      <g role="group" @keydown=${rove}>${blanks(wall, traced)}</g>
      <g aria-hidden="true" pointer-events="none">
        ${rings(wall)}${drawThreads(paths, arrangement)}${faces(wall)}
        ${marks.map(
          (pin) =>
            svg`<g data-marks=${pin.tile} transform="translate(${pin.at.join()})">${drawMark(pin, pin.mark)}</g>`,
        )}
        ${pawns(wall, pins, motion)}
      </g>
      ${drawGhosts(scene, ghosts, scale)}
    </g>
  </svg>`;
}
