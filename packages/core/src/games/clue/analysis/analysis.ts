import { ENVELOPE, explainFact, solutionsLeft } from '../../../deduction/index.js';
import type { MatchRecord } from '../../../engine/index.js';
import { replay } from '../../../records/index.js';
import { cardsOf, type Card } from '../rules/cards.js';
import { sourcedCaseOf } from './case-file.js';
import { clueRules, type ClueTypes } from '../rules/definition.js';
import type { ClueView } from '../rules/view.js';

export interface SeatAnalysis {
  /** The solutions that fitted what the seat knew: after the deal, and then after each turn. */
  left: number[];
  /** The first turn after which one was left, with the seat's view at that moment. */
  knew?: { turn: number; view: ClueView };
  /** The turns of its own that it ended without accusing, once it could have known. */
  missed: number;
  /** `left` and `view` are as they stood just before. `refuted`: that view ruled out a card of it. */
  accused?: {
    turn: number;
    right: boolean;
    cards: Card[];
    left: number;
    view: ClueView;
    refuted: boolean;
  };
}

export interface GameAnalysis {
  /** The moves made by the end of each turn. Turn 0 is the deal. */
  steps: number[];
  seats: SeatAnalysis[];
}

interface Turn {
  step: number;
  seat: number;
  /** Each seat's, as the turn ended. */
  views: ClueView[];
}

function* analyseSeat(turns: readonly Turn[], seat: number): Generator<void, SeatAnalysis> {
  const views = turns.map((turn) => turn.views[seat] as ClueView);
  const last = views.at(-1) as ClueView;
  const { caseFile, sources } = sourcedCaseOf(last);
  const cluesBefore = (entry: number): number => sources.filter((each) => each < entry).length;
  const left = yield* solutionsLeft(
    caseFile,
    views.map(({ log }) => cluesBefore(log.length)),
  );
  const at = last.log.findIndex((entry) => entry.type === 'accuse' && entry.seat === seat);
  const entry = last.log[at];
  let accused: SeatAnalysis['accused'];
  if (entry?.type === 'accuse') {
    const [before = 0] = yield* solutionsLeft(caseFile, [cluesBefore(at)]);
    const turn = views.findIndex(({ log }) => log.length > at);
    const view = { ...last, log: last.log.slice(0, at) };
    const cards = cardsOf(entry);
    const known = sourcedCaseOf(view).caseFile;
    let refuted = false;
    for (const card of cards)
      refuted ||= !!(yield* explainFact(known, { card, holder: ENVELOPE, holds: false }));
    accused = { turn, right: entry.right, cards, left: before, view, refuted };
  }
  // What a seat learns from its own accusation, or after it, comes too late.
  const turn = accused && accused.left > 1 ? -1 : left.indexOf(1);
  const view = turn === accused?.turn ? accused.view : views[turn];
  const passedBy = turns.slice(turn, accused?.turn).filter((each) => each.seat === seat);
  return { left, knew: view && { turn, view }, missed: view ? passedBy.length : 0, accused };
}

/** What each seat could have known, turn by turn. It yields often, so the main thread is not blocked. */
export function* analyseGame(record: MatchRecord<ClueTypes>): Generator<void, GameAnalysis> {
  const { setup, moves } = record;
  const match = replay([clueRules], { ...record, moves: [] });
  const seats = Array.from({ length: setup.players }, (_, seat) => seat);
  const everyView = (): ClueView[] => seats.map((seat) => match.view(seat));
  const turns: Turn[] = [{ step: 0, seat: -1, views: everyView() }];
  let step = 0;
  for (const move of moves) {
    const seat = match.toMove as number;
    match.play(seat, move);
    step++;
    const ended = ['endTurn', 'wait', 'accuse'].includes(move.type);
    if (!ended && step < moves.length) continue;
    // A turn that the record breaks off is nobody's missed chance.
    turns.push({ step, seat: ended ? seat : -1, views: everyView() });
    yield;
  }
  const analysis: GameAnalysis = { steps: turns.map(({ step }) => step), seats: [] };
  for (const seat of seats) analysis.seats.push(yield* analyseSeat(turns, seat));
  return analysis;
}
