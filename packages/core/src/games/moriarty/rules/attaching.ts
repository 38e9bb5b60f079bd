import { isOccupied, pieceInTurn, type Field } from './board-state.js';
import { carried, overlaps, poseAgainst, samePose, type Pose } from './geometry.js';
import { bordersMatch, TILES, type Tile } from './tiles.js';
import { groupOf, join, linksOf, loosen, type Laid, type Web } from './web.js';

/** Lays a tile's `edge` along the edge `onto` of the tile that the piece stands on. */
export interface Attachment {
  tile: Tile;
  edge: number;
  onto: number;
  /** Whether the tile brings its whole group, and any pieces on it. */
  whole: boolean;
}

/** Why a tile cannot be attached. */
export type Misfit = 'standing' | 'borders' | 'occupied' | 'space';

/** Alone, a Crime looks the same after half a turn, and an Informant after a third. */
function distinctEdges(tile: Tile, whole: boolean): number {
  const { kind, borders } = TILES[tile];
  return whole ? borders.length : kind === 'informant' ? 1 : kind === 'crime' ? 2 : borders.length;
}

/** Remembered, since a search asks about the same few pairs again and again. */
const matches = new Map<string, readonly Attachment[]>();

function matchingEdges(base: Tile, tile: Tile, whole: boolean): readonly Attachment[] {
  const pair = base + (whole ? '+' : ' ') + tile;
  const known = matches.get(pair);
  if (known) return known;
  const found: Attachment[] = [];
  matches.set(pair, found);
  const [ontos, edges] = [TILES[base].borders.length, distinctEdges(tile, whole)];
  for (let onto = 0; onto < ontos; onto++) {
    for (let edge = 0; edge < edges; edge++) {
      if (bordersMatch(tile, edge, base, onto)) found.push({ tile, edge, onto, whole });
    }
  }
  return found;
}

/** Whether some border of one tile matches some border of the other, wherever they lie. */
export function canJoin(one: Tile, other: Tile): boolean {
  return matchingEdges(one, other, true).length > 0;
}

/** Where the attached tile would lie, in the coordinates of the piece's group. */
export function poseOf(field: Field, { tile, edge, onto }: Attachment): Pose {
  const base = pieceInTurn(field).tile;
  return poseAgainst(TILES[tile].shape, edge, TILES[base].shape, field.web[base] as Laid, onto);
}

function carry(web: Web, tiles: readonly Tile[], by: Tile, to: Pose): [Tile, Pose][] {
  return tiles.map((tile) => [
    tile,
    tile === by ? to : carried(web[tile] as Laid, web[by] as Laid, to),
  ]);
}

/** Every tile that an attachment moves, with where it would lie beside the piece's group. */
export function ghostOf(field: Field, attachment: Attachment): [Tile, Pose][] {
  const { tile, whole } = attachment;
  return carry(
    field.web,
    whole ? groupOf(field.web, tile) : [tile],
    tile,
    poseOf(field, attachment),
  );
}

function hasRoom(field: Field, attachment: Attachment, staying: readonly Tile[]): boolean {
  const isClear = (tile: Tile, pose: Pose): boolean => {
    const { shape } = TILES[tile];
    return !staying.some((other) =>
      overlaps(shape, pose, TILES[other].shape, field.web[other] as Laid),
    );
  };
  return (
    isClear(attachment.tile, poseOf(field, attachment)) &&
    (!attachment.whole || ghostOf(field, attachment).every((ghost) => isClear(...ghost)))
  );
}

/** The ways to attach one tile where the piece stands. `own` is the piece's group, if known. */
export function attachmentsOf(
  field: Field,
  tile: Tile,
  own = groupOf(field.web, pieceInTurn(field).tile),
): Attachment[] {
  const { web } = field;
  const base = pieceInTurn(field).tile;
  const laid = web[tile];
  if (!laid || tile === base) return [];
  const inOwn = own.includes(tile);
  const liftable = tile !== 'moriarty' && !isOccupied(field, tile);
  const alone = liftable ? matchingEdges(base, tile, false) : [];
  const together =
    !inOwn && (laid.links.length || !liftable) ? matchingEdges(base, tile, true) : [];
  if (!alone.length && !together.length) return [];
  // Taking a tile out may split the group, and what falls away is no longer in the way.
  const staying = inOwn && alone.length ? groupOf(loosen(web, tile), base) : own;
  return [...alone, ...together].filter(
    (attachment) =>
      !(inOwn && samePose(laid, poseOf(field, attachment))) && hasRoom(field, attachment, staying),
  );
}

export function misfitOf(field: Field, tile: Tile): Misfit {
  const base = pieceInTurn(field).tile;
  if (tile === base) return 'standing';
  if (!canJoin(base, tile)) return 'borders';
  const fixed = tile === 'moriarty' || isOccupied(field, tile);
  return fixed && groupOf(field.web, base).includes(tile) ? 'occupied' : 'space';
}

export function afterAttaching(field: Field, attachment: Attachment): Web {
  const { tile, edge, onto, whole } = attachment;
  const base = pieceInTurn(field).tile;
  const web = whole || !linksOf(field.web, tile).length ? field.web : loosen(field.web, tile);
  const [own, brought] = [groupOf(web, base), groupOf(web, tile)];
  if (!brought.includes('moriarty'))
    return join(web, carry(web, brought, tile, poseOf(field, attachment)), own);
  // Moriarty keeps the centre, so the piece's group goes to him. The result is the same.
  const pose = poseAgainst(TILES[base].shape, onto, TILES[tile].shape, web[tile] as Laid, edge);
  return join(web, carry(web, own, base, pose), brought);
}
