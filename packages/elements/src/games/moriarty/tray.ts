import { TILES, type Hint, type MoriartyMove, type Tile } from '@deerstalker/core/moriarty';
import { html, nothing, type TemplateResult } from 'lit';
import { rove } from '../../base/focus.js';
import { arrange } from './arrangement.js';
import { pressOf } from './placing.js';
import { describeTile, the, tileInHand, type MoriartyScene } from './scene.js';
import { tilePicture } from './tile.js';
import type { MoriartyKey } from './words.js';

function stepOf(scene: MoriartyScene, move: MoriartyMove): string {
  const { t } = scene;
  const tile = 'to' in move ? move.to : 'tile' in move && move.tile;
  const what = tile
    ? the(scene, tile)
    : 'stack' in move
      ? t(move.stack)
      : 'power' in move
        ? t(move.power)
        : '';
  return t(`step.${move.type}` as MoriartyKey, { what });
}

function renderHint(scene: MoriartyScene, { moves, aims }: Hint): TemplateResult {
  const reasons = aims.map((aim) =>
    scene.t(`aim.${aim.type}`, { tile: 'tile' in aim ? the(scene, aim.tile) : '' }),
  );
  return html`<p class="tray hint" role="status" tabindex="0">
    <span>${moves.map((move) => stepOf(scene, move)).join(' ')} <b>${reasons.join(' ')}</b></span>
  </p>`;
}

export function renderTray(scene: MoriartyScene): TemplateResult {
  const { t, draft, view } = scene;
  if (draft?.kind === 'hint') return renderHint(scene, draft.hint);
  // The newest orphan first, as it is the likeliest to be wanted, and the Crimes last.
  const isCrime = (tile: Tile): number => Number(TILES[tile].kind === 'crime');
  const waiting = arrange(view)
    .inTray.slice()
    .reverse()
    .sort((one, other) => isCrime(one) - isCrime(other));
  const tabStop = waiting.find((tile) => pressOf(scene, tile).press);
  const loose = (tile: Tile): TemplateResult => {
    const { press, lit } = pressOf(scene, tile);
    const content = html`${tilePicture(tile)}<span>${t(tile)}</span>`;
    const label = describeTile(scene, tile);
    if (!press) return html`<div class="loose" role="img" aria-label=${label}>${content}</div>`;
    return html`<button
      class="loose ${lit ? 'lit' : ''}"
      data-tile=${tile}
      data-rove
      tabindex=${tile === tabStop ? 0 : -1}
      aria-label=${label}
      aria-current=${tile === tileInHand(scene) ? 'true' : nothing}
      @click=${press}
    >
      ${content}
    </button>`;
  };
  return html`<div
    class="tray"
    role="group"
    tabindex=${tabStop ? nothing : 0}
    aria-label=${t('tray')}
    @keydown=${rove}
  >
    ${waiting.length ? waiting.map(loose) : html`<p class="muted">${t('trayEmpty')}</p>`}
  </div>`;
}
