import { stepsToRoom, type Room } from '@deerstalker/core/clue';
import { CARDS, isCorridor, isRoom, judge, MAP, ROOMS, summarise } from '@deerstalker/core/clue';
import {
  SUSPECTS,
  WEAPONS,
  type ClueMove,
  type GameAnalysis,
  type Place,
} from '@deerstalker/core/clue';
import { formatDeckLine, type Categories } from '@deerstalker/core/deduction';
import { squareName, type GameSummary } from '@deerstalker/core/records';
import { readAttribute } from '../../base/attributes.js';
import { nearest } from '../../base/focus.js';
import type { Box, Spot } from '../../comments/spots.js';
import type { ReviewKit } from '../../review/index.js';
import type { Point } from '../../table/glide.js';
import { renderAnalysis } from './analysis.js';
import { ROOM_LAYOUT, roomOutline, SQUARE } from './art/mansion.js';
import { describeTheory, mention, placeInTurn, suspectOf } from './scene.js';
import type { ClueBoardTypes, ClueScene } from './scene.js';

const at = '.board svg.pieces';
const ENVELOPE: Box = [196, 192, 70, 76];

const around = ([x, y]: Point, across: number, down = across): Box => [
  x - across / 2,
  y - down / 2,
  across,
  down,
];
const spotOf = (place: Place): string => (isRoom(place) ? place : squareName(place));

function spots({ view, t }: ClueScene): Spot[] {
  const squares = MAP.flatMap((row, y) =>
    [...row].flatMap((_, x): Spot[] => {
      const id = squareName({ x, y });
      return isCorridor(x, y)
        ? [{ id, label: id, at, box: [x * SQUARE, y * SQUARE, SQUARE, SQUARE] }]
        : [];
    }),
  );
  return [
    ...SUSPECTS.map((id) => ({
      id,
      label: t(id),
      at: view.pawns[id] ? `[data-pawn=${id}] .pawn` : undefined,
      isRound: true,
    })),
    ...WEAPONS.map((id) => {
      const room = view.weapons[id];
      const slot = WEAPONS.filter((each) => view.weapons[each] === room).indexOf(id);
      const box = around(ROOM_LAYOUT[room].weapons[slot] as Point, 22);
      return { id, label: t(id), at, box, isRound: true };
    }),
    ...ROOMS.map((id) => {
      const box = around(ROOM_LAYOUT[id].label, 110, 90);
      return { id, label: t(id), at, box, outline: roomOutline(id) };
    }),
    { id: 'envelope', label: t('envelope'), at, box: ENVELOPE },
    ...CARDS.map((card) => ({
      id: `${card} card`,
      label: t('heldCard', { name: t(card) }),
      at: view.hand.includes(card)
        ? `.hand .cards > :nth-child(${view.hand.indexOf(card) + 1})`
        : undefined,
      isPrivate: true,
    })),
    ...squares,
  ];
}

/** The nearest room but the one that is being left. */
function nextRoom(scene: ClueScene, to: Place): Room {
  const others = ROOMS.filter((room) => room !== placeInTurn(scene));
  return nearest(others, (room) => stepsToRoom(to, room)) as Room;
}

function describe(scene: ClueScene, move: ClueMove): string {
  const { t } = scene;
  switch (move.type) {
    case 'move':
      return isRoom(move.to)
        ? t('enter', { room: mention(scene, move.to) })
        : t('do.walk', {
            square: squareName(move.to),
            room: mention(scene, nextRoom(scene, move.to)),
          });
    case 'suggest':
      return t('do.suggest', {
        theory: describeTheory(scene, { ...move, room: placeInTurn(scene) as Room }),
      });
    case 'accuse':
      return t('do.accuse', { theory: describeTheory(scene, move) });
    case 'show':
      return t('do.show', { card: mention(scene, move.card) });
    case 'takePassage':
      return t('do.takePassage');
    default:
      return t(move.type);
  }
}

export const review: ReviewKit<ClueBoardTypes, GameSummary & { analysis: GameAnalysis }> = {
  judge,
  summarise,
  analysis: (scene, session, summary) => renderAnalysis(scene, session, summary?.analysis),
  spots,
  describe,
  marksOf(scene, move) {
    const pawn = suspectOf(scene, scene.view.turn);
    if (move.type === 'move') return { arrow: [pawn, spotOf(move.to)], lights: [spotOf(move.to)] };
    if (move.type === 'show') return { lights: [`${move.card} card`] };
    if (move.type !== 'suggest' && move.type !== 'accuse') return {};
    return {
      lights: [move.suspect, move.weapon, spotOf('room' in move ? move.room : placeInTurn(scene))],
    };
  },
  attributesOf(element): Record<string, string> {
    const { deck } = element as { deck?: string | Categories };
    const line = typeof deck === 'object' ? formatDeckLine(deck) : readAttribute(element, 'deck');
    return line ? { deck: line } : {};
  },
};
