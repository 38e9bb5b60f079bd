import type { Marks } from '../comments/marks.js';
import type { Spot } from '../comments/spots.js';
import type { BoardTypes, Scene } from '../table/presenter.js';
import type { ReviewState } from './review-state.js';

/** The writer's lights and arrows, and those of the move that the reader has tried. */
export function marksOf(review: ReviewState, scene: Scene<BoardTypes>): Marks[] {
  const { comment, commentary, kit } = review;
  const { activity } = commentary;
  const from = activity.kind === 'writing' ? activity.from : undefined;
  if (!comment && !from) return [];
  const spots = kit.spots(scene);
  const find = (ids: readonly string[] = []): Spot[] =>
    ids.flatMap((id) => spots.find((spot) => spot.id === id) ?? []);
  const between = (arrows: readonly (readonly string[])[] = []): Marks['arrows'] =>
    arrows.map(find).flatMap(([start, end]) => (start && end ? [[start, end] as const] : []));
  const marks: Marks[] = [
    { look: 'written', lights: find(comment?.lights), arrows: between(comment?.arrows) },
  ];
  if (from) marks.push({ look: 'tried', lights: [from], arrows: [] });
  if (activity.kind === 'answered') {
    const { best, move } = activity.verdict;
    const { lights, arrow } = kit.marksOf(scene, activity.isBestShown ? best : move);
    marks.push({ look: 'tried', lights: find(lights), arrows: between(arrow && [arrow]) });
  }
  return marks;
}
