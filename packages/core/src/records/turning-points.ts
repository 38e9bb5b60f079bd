import { resultOf, type Work } from '../engine/index.js';
import type { GameRules, GameTypes, Judge, MatchRecord } from '../engine/index.js';
import { isForcedLoss } from './forced-loss.js';
import { timelineOf, type Timeline } from './timeline.js';

/** A moment that changed a game. `step` is the position that shows it best. */
export interface TurningPoint<Type extends string = string> {
  readonly step: number;
  readonly type: Type;
  readonly seat?: number;
  /** The id of the card, the heir or the tile that it is about. */
  readonly subject?: string;
  readonly count?: number;
}

/** A measure of a game, with a value after each move. */
export interface Series<Name extends string = string> {
  readonly name: Name;
  readonly seat?: number;
  readonly values: readonly number[];
}

export interface GameSummary<Type extends string = string, Name extends string = string> {
  readonly points: readonly TurningPoint<Type>[];
  readonly series: readonly Series<Name>[];
}

/** One move of a record, with the onlooker's view on each side of it. */
export interface PlayedMove<Types extends GameTypes> {
  /** How many moves came before it. */
  readonly step: number;
  readonly seat: number;
  readonly move: Types['move'];
  readonly before: Types['view'];
  readonly after: Types['view'];
  readonly viewAt: Timeline<Types>;
  /** What its player knew, and could have done. */
  choice(): { view: Types['view']; moves: Types['move'][] };
}

export function* movesOf<Types extends GameTypes>(
  game: GameRules<Types>,
  record: MatchRecord<Types>,
): Generator<PlayedMove<Types>> {
  const viewAt = timelineOf(game, record);
  let before = viewAt(0, 'spectator');
  for (let step = 0; step < record.moves.length; step++) {
    const [seat, after] = [before.toMove as number, viewAt(step + 1, 'spectator')];
    const choice = (): ReturnType<PlayedMove<Types>['choice']> => ({
      view: viewAt(step, seat),
      moves: viewAt.movesAt(step),
    });
    yield { step, seat, move: record.moves[step] as Types['move'], before, after, viewAt, choice };
    before = after;
  }
}

/** The position before a move that threw the game away, or passed over a certain win. */
export function* provenMistake<Types extends GameTypes>(
  judge: Judge<Types>,
  { step, seat, move, choice }: PlayedMove<Types>,
): Work<TurningPoint<'loses' | 'missesWin'>[]> {
  const { view, moves } = choice();
  const proof = moves.length > 1 ? yield* resultOf(judge.proofOf(view, moves, move)) : undefined;
  if (!proof || proof === 'wins') return [];
  const isForced = yield* isForcedLoss(judge, view, moves);
  return isForced ? [] : [{ step, type: proof, seat }];
}

export function inOrder<Type extends string>(points: TurningPoint<Type>[]): TurningPoint<Type>[] {
  return points.sort((one, other) => one.step - other.step);
}
