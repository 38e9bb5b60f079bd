import { solvedPathsIn, TILES, unsolvedIn, type Tile } from '@deerstalker/core/moriarty';
import { html } from 'lit';
import { picture } from '../../base/controls.js';
import { capitalised } from '../../i18n/language.js';
import { tileArt } from './art/tiles.js';
import { listTiles, the, type MoriartyScene } from './scene.js';
import type { MoriartyKey } from './words.js';

function storyOf(scene: MoriartyScene, path: Tile[]): string {
  const [crime, first, ...rest] = path as [Tile, Tile, ...Tile[]];
  const start = scene.t(`story.${TILES[first].kind}` as MoriartyKey, {
    crime: the(scene, crime),
    tile: the(scene, first),
  });
  return `${capitalised(start)} ${scene.t('storyPath', { tiles: listTiles(scene, rest.slice(0, -1)) })}`;
}

/** A Crime that was solved can be cut off from Moriarty again. */
function unsolvedLines(scene: MoriartyScene): unknown {
  const { view, t } = scene;
  const wasSolved = (crime: Tile): boolean =>
    view.log.some((entry) => entry.type === 'solved' && entry.tile === crime);
  const unsolved = unsolvedIn(view.web);
  const lines = [
    ['storyLost', unsolved.filter((crime) => !wasSolved(crime))],
    ['storyCutOff', unsolved.filter(wasSolved)],
  ] as const;
  return lines
    .filter(([, crimes]) => crimes.length)
    .map(([key, crimes]) => html`<p>${t(key, { crimes: listTiles(scene, crimes) })}</p>`);
}

export function endingOf(scene: MoriartyScene): { headline: string; story: unknown } {
  const { view, t } = scene;
  const headline = t(`end.${view.phase}` as MoriartyKey);
  return {
    headline,
    story: html`<div class="member">
        ${picture(tileArt('moriarty'))}
        <h3>${headline}</h3>
      </div>
      ${unsolvedLines(scene)}
      ${solvedPathsIn(view.web).map(
        (path) =>
          html`<div class="trail">
            <div>${path.map((tile) => picture(tileArt(tile)))}</div>
            ${storyOf(scene, path)}
          </div>`,
      )}`,
  };
}
