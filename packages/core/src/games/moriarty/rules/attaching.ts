import { isOccupied, pieceInTurn, type BoardState } from './board-state.js';
import { carried, overlaps, poseAgainst, samePose, type Pose } from './geometry.js';
import { bordersMatch, TILES, type Tile } from './tiles.js';
import { groupOf, join, linksOf, detach, type Laid, type Web } from './web.js';

/** Lays a tile's `edge` along the edge `onto` of the tile that the piece stands on. */
export interface Attachment {
  tile: Tile;
  edge: number;
  onto: number;
  /** Whether the tile brings its whole group, and any pieces on it. */
  whole: boolean;
}

/** Why a tile cannot be attached. */
export type AttachRefusal = 'standing' | 'borders' | 'occupied' | 'space';

/** Alone, a Crime looks the same after half a turn, and an Informant after a third. */
function distinctEdges(tile: Tile, whole: boolean): number {
  const { kind, borders } = TILES[tile];
  return whole ? borders.length : kind === 'informant' ? 1 : kind === 'crime' ? 2 : borders.length;
}

/** Remembered, since a search asks about the same few pairs again and again. */
const matches = new Map<Tile, Map<Tile, (readonly Attachment[])[]>>();

function matchingEdges(base: Tile, tile: Tile, whole: boolean): readonly Attachment[] {
  let ofBase = matches.get(base);
  if (!ofBase) matches.set(base, (ofBase = new Map()));
  let ofPair = ofBase.get(tile);
  if (!ofPair) ofBase.set(tile, (ofPair = []));
  return (ofPair[Number(whole)] ??= findMatchingEdges(base, tile, whole));
}

function findMatchingEdges(base: Tile, tile: Tile, whole: boolean): Attachment[] {
  const found: Attachment[] = [];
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
export function poseOf(board: BoardState, { tile, edge, onto }: Attachment): Pose {
  const base = pieceInTurn(board).tile;
  return poseAgainst(TILES[tile].shape, edge, TILES[base].shape, board.web[base] as Laid, onto);
}

function carry(web: Web, tiles: readonly Tile[], by: Tile, to: Pose): [Tile, Pose][] {
  return tiles.map((tile) => [
    tile,
    tile === by ? to : carried(web[tile] as Laid, web[by] as Laid, to),
  ]);
}

/** Every tile that an attachment moves, with where it would lie beside the piece's group. */
export function posesAfter(board: BoardState, attachment: Attachment): [Tile, Pose][] {
  const { tile, whole } = attachment;
  return carry(
    board.web,
    whole ? groupOf(board.web, tile) : [tile],
    tile,
    poseOf(board, attachment),
  );
}

function hasRoom(board: BoardState, attachment: Attachment, staying: readonly Tile[]): boolean {
  const isClear = (tile: Tile, pose: Pose): boolean => {
    const { shape } = TILES[tile];
    return !staying.some((other) =>
      overlaps(shape, pose, TILES[other].shape, board.web[other] as Laid),
    );
  };
  return (
    isClear(attachment.tile, poseOf(board, attachment)) &&
    (!attachment.whole || posesAfter(board, attachment).every((ghost) => isClear(...ghost)))
  );
}

/** The ways to attach one tile where the piece stands. `own` is the piece's group, if known. */
export function attachmentsOf(
  board: BoardState,
  tile: Tile,
  own = groupOf(board.web, pieceInTurn(board).tile),
): Attachment[] {
  const { web } = board;
  const base = pieceInTurn(board).tile;
  const laid = web[tile];
  if (!laid || tile === base) return [];
  const inOwn = own.includes(tile);
  const liftable = tile !== 'moriarty' && !isOccupied(board, tile);
  const alone = liftable ? matchingEdges(base, tile, false) : [];
  const together =
    !inOwn && (laid.links.length || !liftable) ? matchingEdges(base, tile, true) : [];
  if (!alone.length && !together.length) return [];
  // Taking a tile out may split the group, and what falls away is no longer in the way.
  const staying = inOwn && alone.length ? groupOf(detach(web, tile), base) : own;
  return [...alone, ...together].filter(
    (attachment) =>
      !(inOwn && samePose(laid, poseOf(board, attachment))) && hasRoom(board, attachment, staying),
  );
}

export function whyNotAttachable(board: BoardState, tile: Tile): AttachRefusal {
  const base = pieceInTurn(board).tile;
  if (tile === base) return 'standing';
  if (!canJoin(base, tile)) return 'borders';
  const fixed = tile === 'moriarty' || isOccupied(board, tile);
  return fixed && groupOf(board.web, base).includes(tile) ? 'occupied' : 'space';
}

export function afterAttaching(board: BoardState, attachment: Attachment): Web {
  const { tile, edge, onto, whole } = attachment;
  const base = pieceInTurn(board).tile;
  const web = whole || !linksOf(board.web, tile).length ? board.web : detach(board.web, tile);
  const [own, brought] = [groupOf(web, base), groupOf(web, tile)];
  if (!brought.includes('moriarty'))
    return join(web, carry(web, brought, tile, poseOf(board, attachment)), own);
  // Moriarty keeps the centre, so the piece's group goes to him. The result is the same.
  const pose = poseAgainst(TILES[base].shape, onto, TILES[tile].shape, web[tile] as Laid, edge);
  return join(web, carry(web, own, base, pose), brought);
}
