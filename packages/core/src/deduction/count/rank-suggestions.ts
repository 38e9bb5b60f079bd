import { log } from '../../engine/arithmetic.js';
import { finish, type Work } from '../../engine/work.js';
import type { CaseFile } from '../model/case-file.js';
import { drawDeals } from './draw-deals.js';
import { numberCase } from '../model/numbered-case.js';
import { MOST_POSITIONS, type WorkLimit } from './count-deals.js';
import { dealGraphOf } from './deal-graph.js';
import { planCount, type Plan } from './plan.js';
import { addEveryAnswer } from './every-answer.js';

export interface RankedSuggestion {
  /** One of each category. */
  cards: string[];
  /** What the answer is expected to reveal about the envelope. One bit halves the doubt. */
  bits: number;
}

interface RankOptions extends WorkLimit {
  draws?: number;
  /** Everyone who can shows a card. Then only which cards are shown is counted, and not by whom. */
  everyoneShows?: boolean;
}

/** Envelopes sampled less often than this are pooled, by which of the suggested cards they hold. */
const ENOUGH_DRAWS = 40;
const IN_ENVELOPE = 255;

const xLogX = (x: number): number => x && x * log(x);

/** The mutual information of rows and columns, in bits, and the bias that sampling adds to it. */
function information(table: Float64Array, width: number, draws: number): [number, number] {
  const columns = new Float64Array(width);
  let sum = xLogX(draws);
  let freedom = 1;
  for (let cell = 0; cell < table.length;) {
    let row = 0;
    for (let column = 0; column < width; column++) {
      const count = table[cell++] as number;
      if (!count) continue;
      row += count;
      (columns[column] as number) += count;
      sum += xLogX(count);
      freedom++;
    }
    if (!row) continue;
    sum -= xLogX(row);
    freedom--;
  }
  for (const count of columns) {
    sum -= xLogX(count);
    if (count) freedom--;
  }
  return [sum / draws / Math.LN2, Math.max(freedom, 0) / 2 / draws / Math.LN2];
}

/**
 * Every suggestion, or those made from the cards in `among`, best first; none if the clues
 * contradict each other. Players answer in order after the asker, and show a card that they are
 * known to hold if they can, or else any match with equal chance. It is exact when no more than
 * `draws` deals fit, and otherwise an estimate.
 */
export function* rankInSteps(
  caseFile: CaseFile,
  asker: string,
  among: CaseFile['categories'] = {},
  { draws = 2000, everyoneShows, positions = MOST_POSITIONS / 5 }: RankOptions = {},
): Work<RankedSuggestion[]> {
  const numbered = numberCase(caseFile);
  const plan = planCount(numbered);
  const graph = plan && (yield* dealGraphOf({ ...plan, free: 0 }, positions));
  if (!graph?.pathsToEnd[0]) return [];
  const deals = yield* drawDeals(plan as Plan, graph, draws);
  const exact = !graph.isEstimate && graph.pathsToEnd[0] <= draws;
  const kinds = Object.entries({ ...caseFile.categories, ...among }).map(([, kind]) => kind);
  const players = caseFile.players.length;
  const first = caseFile.players.findIndex(({ name }) => name === asker) + 1;
  // In each deal, twice the turn at which the card's holder answers, plus 1 if that is a secret:
  // the least is shown. The asker comes last and shows nothing.
  const never = 2 * players - 2;
  const turnsOf = (card: string): Uint8Array => {
    const index = numbered.cards.indexOf(card);
    const secret = +deals.some((deal) => deal[index] !== deals[0]?.[index]);
    const own = new Uint8Array(deals.length);
    for (let draw = 0; draw < own.length; draw++) {
      const holder = (deals[draw] as number[])[index] ?? first - 1;
      own[draw] =
        holder < players ? 2 * ((holder + players - first) % players) + secret : IN_ENVELOPE;
    }
    return own;
  };
  const turns = new Map<string, Uint8Array>();
  for (const card of kinds.flat()) {
    turns.set(card, turnsOf(card));
    yield;
  }

  // The table's rows are envelopes: first the rare ones, pooled, and then each common one.
  let rows = 1 << kinds.length;
  const envelopes = new Map<number, number[]>();
  deals.forEach((deal, draw) => {
    const key = deal.reduce((sum, holder) => 2 * sum + +(holder === players), 0);
    if (!envelopes.get(key)?.push(draw)) envelopes.set(key, [draw]);
  });
  const rowOf = new Uint16Array(deals.length);
  for (const alike of envelopes.values()) {
    if (!exact && alike.length < ENOUGH_DRAWS) continue;
    for (const draw of alike) rowOf[draw] = rows;
    rows++;
  }
  // Its columns are answers: who shows which card, and last that nobody does.
  const width = everyoneShows ? 1 << kinds.length : (players - 1) * kinds.length + 1;
  const table = new Float64Array(rows * width);

  function bitsOf(suggested: string[]): number {
    const named = suggested.map((card) => turns.get(card) as Uint8Array);
    table.fill(0);
    for (let draw = 0; draw < deals.length; draw++) {
      let earliest = never;
      let matches = 0;
      let hidden = 0;
      for (let kind = 0; kind < named.length; kind++) {
        const turn = (named[kind] as Uint8Array)[draw] as number;
        if (turn === IN_ENVELOPE) hidden |= 1 << kind;
        if (turn < earliest) matches = 0;
        if (turn <= earliest) {
          earliest = turn;
          matches++;
        }
      }
      const row = (rowOf[draw] || hidden) * width;
      if (everyoneShows) {
        const turnsNow = named.map((each) => each[draw] as number);
        addEveryAnswer(table, row, turnsNow, never);
        continue;
      }
      const cell = row + (earliest >> 1) * named.length;
      if (earliest === never) (table[cell] as number)++;
      for (let kind = 0; earliest < never && kind < named.length; kind++) {
        if ((named[kind] as Uint8Array)[draw] === earliest)
          (table[cell + kind] as number) += 1 / matches;
      }
    }
    const [bits, byChance] = information(table, width, deals.length);
    return Math.max(0, Math.round(1e4 * (exact ? bits : bits - byChance)) / 1e4);
  }

  const suggestions = kinds.reduce<string[][]>(
    (lists, kind) => lists.flatMap((list) => kind.map((card) => [...list, card])),
    [[]],
  );
  const ranked: RankedSuggestion[] = [];
  for (const suggested of suggestions) {
    yield;
    ranked.push({ cards: suggested, bits: bitsOf(suggested) });
  }
  return ranked.sort((one, other) => other.bits - one.bits);
}

export function rankSuggestions(...asked: Parameters<typeof rankInSteps>): RankedSuggestion[] {
  return finish(rankInSteps(...asked));
}
