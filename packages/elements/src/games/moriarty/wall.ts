import { posesAfter, pieceInTurn, weakLinks, type Tile } from '@deerstalker/core/moriarty';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { rove } from '../../base/focus.js';
import { glide, type Point } from '../../table/glide.js';
import { arrange, viewOver, type Arrangement } from './arrangement.js';
import { characterArt } from './art/people.js';
import { marks, threads } from './marks.js';
import { cornersAround, isHexagon, outlineOf, pathThrough } from './outline.js';
import { placingOf, pressOf } from './placing.js';
import { describeTile, the, tileInHand, type MoriartyScene } from './scene.js';
import { drawTile, EVERY_TILE } from './tile.js';

function tiles(
  scene: MoriartyScene,
  { onWall, locate }: Arrangement,
  weak: readonly Tile[],
): unknown {
  const { view } = scene;
  const inHand = tileInHand(scene);
  const presses = new Map(onWall.map((tile) => [tile, pressOf(scene, tile)]));
  const pressable = onWall.filter((tile) => presses.get(tile)?.press);
  const tabStop =
    [inHand, pieceInTurn(view).tile].find((tile) => tile && pressable.includes(tile)) ??
    pressable[0];
  // In a fixed order, so that each tile keeps its element and slides to where it goes.
  return EVERY_TILE.map((tile) => {
    const offer = presses.get(tile);
    if (!offer) return nothing;
    const { press, lit } = offer;
    const turn = view.web[tile]?.turn ?? 0;
    const drawn = svg`<g
      class="tile ${lit ? 'lit' : ''} ${tile === inHand ? 'held' : ''}"
      transform="translate(${locate(tile).join()})"
      data-tile=${tile}
      role=${press ? 'button' : 'img'}
      aria-label=${describeTile(scene, tile, weak.includes(tile))}
      tabindex=${press ? (tile === tabStop ? 0 : -1) : nothing}
      ?data-rove=${press}
      @click=${press}
    >${drawTile(tile, turn)}
      <path class="glow turned" transform="rotate(${turn * 30})" d="${pathThrough(outlineOf(tile, 0.97))}z" />
    </g>`;
    // A tile that is chosen at one press is then replaced, so that focus moves on to the next step.
    return keyed(lit && view.phase !== 'acting', drawn);
  });
}

function pieces({ view, motion }: MoriartyScene, { locate }: Arrangement): unknown {
  const latest = view.log.at(-1);
  return view.pieces.map(({ character, tile, kidnapped }, index) => {
    const company = view.pieces.slice(0, index).filter((other) => other.tile === tile).length;
    const [x, y] = locate(tile);
    const angle = 3.7 + company * 0.95;
    const walked =
      latest?.type === 'move' && latest.piece === index
        ? latest.path.slice(1, -1).map((each) => locate(each))
        : [];
    // Toward the rim, to leave the picture in sight.
    const out = isHexagon(tile) ? 30 : 19;
    const point: Point = [x + out * Math.cos(angle), y + out * Math.sin(angle)];
    return svg`<g class=${kidnapped ? 'captive' : nothing} ${glide(point, motion, walked)}>
      ${index === view.turn ? svg`<circle class="halo" r="14.5" />` : nothing}
      <g transform="translate(-12 -12)scale(.5)">${guard([character], () => characterArt(character))}</g>
      ${kidnapped ? svg`<path class="bars" d="M-6-11v22M0-12v24M6-11v22" />` : nothing}
    </g>`;
  });
}

function ghosts(
  scene: MoriartyScene,
  { locate }: Arrangement,
): { points: Point[]; drawn: unknown } {
  const { view, t } = scene;
  const base = pieceInTurn(view).tile;
  const points: Point[] = [];
  const drawn = placingOf(scene).ghosts.map(({ move, solves }, index) => {
    const shapes = posesAfter(view, move).map(([tile, pose]) => {
      const [x, y] = locate(tile, pose, base);
      points.push(...cornersAround([x, y], tile, pose));
      return svg`<g class=${tile === move.tile ? 'first' : 'rest'} transform="translate(${x} ${y})">
        ${drawTile(tile, pose.turn)}
        ${tile === move.tile ? svg`<circle r="13" /><path class="plus" d=${solves > 0 ? 'M-6 0l4 5 8-10' : 'M-6 0H6M0-6V6'} />` : nothing}
      </g>`;
    });
    const label = [
      t('ghost', { side: move.onto + 1, tile: the(scene, base) }),
      solves > 0 && t('ghostSolves', { count: solves }),
    ];
    return svg`<g
      class="ghost ${solves > 0 ? 'solving' : ''}"
      role="button"
      data-rove
      data-ghost="${move.onto} ${move.edge} ${move.whole}"
      tabindex=${index ? -1 : 0}
      aria-label=${label.filter(Boolean).join('; ')}
      @click=${() => scene.play(move)}
    >${shapes}</g>`;
  });
  return { points, drawn };
}

export function renderWall(scene: MoriartyScene, zoom: number): TemplateResult {
  const { view, t } = scene;
  const arrangement = arrange(view);
  const { onWall, locate } = arrangement;
  const weak = weakLinks(view);
  const placing = ghosts(scene, arrangement);
  const reach = onWall.flatMap((tile) => cornersAround(locate(tile), tile, view.web[tile]));
  const {
    middle: [x, y],
    size,
  } = viewOver([...reach, ...placing.points]);
  return html`<svg
    class="zoom-${zoom} ${scene.motion ? 'moving' : ''}"
    viewBox="-50 -50 100 100"
    role="group"
    aria-label=${t('wall')}
  >
    <g class="turned" transform="scale(${100 / size})translate(${-x} ${-y})">
      <g role="group" @keydown=${rove}>${tiles(scene, arrangement, weak)}</g>
      <g aria-hidden="true" pointer-events="none">
        ${threads(scene, arrangement)}${marks(scene, arrangement, weak)}${pieces(scene, arrangement)}
      </g>
      <g role="group" @keydown=${rove}>${keyed(tileInHand(scene), placing.drawn)}</g>
    </g>
  </svg>`;
}
