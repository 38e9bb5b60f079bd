import type { MatchRecord } from '../../../engine/index.js';
import { inOrder, movesOf, provenMistake } from '../../../records/index.js';
import type { GameSummary, PlayedMove, TurningPoint } from '../../../records/index.js';
import { moriartyRules, type MoriartyTypes } from '../rules/definition.js';
import type { Tile } from '../rules/tiles.js';
import type { MoriartyView } from '../rules/view.js';
import { crimesIn, unsolvedIn } from '../rules/web.js';
import { judge } from './judge.js';

type Point = TurningPoint<'solved' | 'undone' | 'kidnapped' | 'rescued' | 'loses' | 'missesWin'>;

function solvedIn({ web }: MoriartyView): Tile[] {
  const unsolved = unsolvedIn(web);
  return crimesIn(web).filter((crime) => !unsolved.includes(crime));
}

function captivesOf({ step, before, after }: PlayedMove<MoriartyTypes>): Point[] {
  return after.pieces.flatMap(({ kidnapped, character }, piece): Point[] =>
    kidnapped === before.pieces[piece]?.kidnapped
      ? []
      : [{ step: step + 1, type: kidnapped ? 'kidnapped' : 'rescued', subject: character }],
  );
}

/** It yields after each move, so the main thread is not blocked. */
export function* summarise(
  record: MatchRecord<MoriartyTypes>,
): Generator<void, GameSummary<Point['type'], 'unsolved'>> {
  const points: Point[] = [];
  const values: number[] = [];
  /** What this turn has changed so far. A player may undo a path and make it again. */
  let ofTurn: Point[] = [];
  let solvedAtStart: Tile[] = [];
  for (const played of movesOf(moriartyRules, record)) {
    const { step, move, before, after } = played;
    values.push(...(step ? [after] : [before, after]).map(({ web }) => unsolvedIn(web).length));
    const [was, now] = [solvedIn(before), solvedIn(after)];
    const isPlayers = before.phase === 'acting' && move.type !== 'endTurn';
    const gained = now.filter((crime) => !was.includes(crime) && !solvedAtStart.includes(crime));
    ofTurn = isPlayers ? ofTurn.filter(({ subject }) => now.includes(subject as Tile)) : ofTurn;
    ofTurn.push(...gained.map((subject): Point => ({ step: step + 1, type: 'solved', subject })));
    if (!isPlayers) {
      const count = was.filter((crime) => !now.includes(crime)).length;
      points.push(
        ...ofTurn,
        ...(count ? [{ step: step + 1, type: 'undone', count } as const] : []),
      );
      [ofTurn, solvedAtStart] = [[], now];
    }
    if (move.type === 'endTurn') points.push(...(yield* provenMistake(judge, played)));
    if (move.type !== 'takeBack') points.push(...captivesOf(played));
    yield;
  }
  return { points: inOrder([...points, ...ofTurn]), series: [{ name: 'unsolved', values }] };
}
