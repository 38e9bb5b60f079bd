import { isProtected, linksOf, TILES, unsolvedIn } from '@deerstalker/core/moriarty';
import type { Card, Hint, MoriartyTypes, Tile } from '@deerstalker/core/moriarty';
import { capitalised, listOf } from '../../i18n/language.js';
import type { Scene } from '../../table/presenter.js';
import type { MoriartyKey } from './words.js';

export interface WebTypes extends MoriartyTypes {
  draft:
    /** `turns` counts presses of "Turn it"; `whole` is set once the reader has chosen. */
    { kind: 'tile'; tile: Tile; turns: number; whole?: boolean } | { kind: 'hint'; hint: Hint };
  key: MoriartyKey;
}

export type WebScene = Scene<WebTypes>;

export function the({ say }: WebScene, tile: Tile): string {
  return say(tile, { form: 'the' });
}

export function listTiles(scene: WebScene, tiles: readonly Tile[]): string {
  return listOf(
    scene.language,
    tiles.map((tile) => the(scene, tile)),
  );
}

export function namePiece({ view, say }: WebScene, piece: number): string {
  return say(view.pieces[piece]?.character ?? 'holmes', { form: 'short' });
}

export function namePieces(scene: WebScene, pieces: readonly number[]): string {
  return listOf(
    scene.language,
    pieces.map((piece) => namePiece(scene, piece)),
  );
}

export function nameCard(scene: WebScene, card: Card): string {
  if (card === 'crime' || card === 'informant' || card === 'orphan')
    return scene.say(`card.${card}`);
  return capitalised(scene.say('card.tile', { tile: the(scene, card) }));
}

/** In a list, a card that removes a named tile goes by that name alone. */
export function nameCardBriefly(scene: WebScene, card: Card): string {
  const general = card === 'crime' || card === 'informant' || card === 'orphan';
  return general ? `“${nameCard(scene, card)}”` : scene.say(card);
}

export function tileInHand({ draft }: WebScene): Tile | undefined {
  return draft?.kind === 'tile' ? draft.tile : undefined;
}

export function describeBorders({ say }: WebScene, tile: Tile): string {
  return say('borders', {
    borders: [...TILES[tile].borders]
      .map((border) => say(`border.${border}` as MoriartyKey))
      .join(', '),
  });
}

export function describeTile(scene: WebScene, tile: Tile, weak = false): string {
  const { view, say } = scene;
  const { kind } = TILES[tile];
  const links = linksOf(view.web, tile);
  const here = view.pieces.flatMap((piece, index) =>
    piece.tile === tile ? namePiece(scene, index) : [],
  );
  return [
    say(tile),
    say(kind) !== say(tile) && say(kind),
    kind === 'crime' && say(unsolvedIn(view.web).includes(tile) ? 'isUnsolved' : 'isSolved'),
    here.length && say('standing', { pieces: here.join(', ') }),
    links.length && say('joined', { tiles: links.map((link) => the(scene, link)).join(', ') }),
    isProtected(view, tile) && say('protected'),
    weak && say('weak'),
    describeBorders(scene, tile),
  ]
    .filter(Boolean)
    .join('; ');
}
