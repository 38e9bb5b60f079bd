import { transition } from 'xstate';
import { Random, sameValue } from '@deerstalker/core/engine';
import type { AnyMove, Game, GameTypes, TableView, Viewer } from '@deerstalker/core/engine';
import { legalMovesOf, positionOf, sharedViewOf } from '@deerstalker/core/inspection';
import type { Position } from '@deerstalker/core/inspection';
import { viewersOf, type BotGames } from './bot-games.js';
import { assertSame, isSameJson } from './compare.js';
import { eachSample, type Moment } from './moments.js';
import type { Check, CheckOptions } from './options.js';
import { assertPieces } from './pieces.js';
import { snapshotAt } from './trace.js';

/** The real position, and one that the viewer must not be able to tell from it. */
type Deals = [real: Position<GameTypes>, redealt: Position<GameTypes>];
type View = TableView & { log?: unknown };

const json = JSON.stringify;
const nameOf = (viewer: Viewer): string =>
  viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`;

function viewsOf(game: Game, deals: Deals, seat: Viewer, { setup, step }: Moment): [View, View] {
  const table = { seat, players: setup.players, step };
  return [sharedViewOf(game, deals[0], table), sharedViewOf(game, deals[1], table)];
}

/** Both deals after the move that follows a moment, unless it cannot be made in the second. */
function afterMove(game: Game, [, redealt]: Deals, { move, next }: Moment): Deals | undefined {
  if (!move || !next) return undefined;
  const legal = game.rules.movesOfType(move.type, redealt.state, redealt.phase, move);
  if (!legal.some((each) => sameValue(each, move))) return undefined;
  const [snapshot] = transition(game.machine, snapshotAt(game, redealt), move);
  return [next.position, positionOf(game, snapshot)];
}

function assertAlike(game: Game, deals: Deals, viewer: Viewer, moment: Moment): void {
  const fault = `A redeal changes what ${nameOf(viewer)} is given`;
  assertSame(...viewsOf(game, deals, viewer, moment), 'view', fault);
  assertSame(deals[0].toMove, deals[1].toMove, 'toMove', fault);
  if (viewer === deals[0].toMove)
    assertSame(legalMovesOf(game, deals[0]), legalMovesOf(game, deals[1]), 'legalMoves', fault);
}

/**
 * Finds a secret in a field of the log that is meant to be public. If the viewer sees the same table
 * after the move in both deals, the viewer must read the same log too.
 */
function assertLogsAlike(views: [View, View], options: CheckOptions, move: AnyMove): void {
  if (views.some((view) => view.outcome || options.showsOnlyInLog?.(view))) return;
  const [one, other] = views;
  if (!isSameJson({ ...one, log: null }, { ...other, log: null })) return;
  const fault = `A redeal changes what ${json(move)} logs for ${nameOf(one.seat)} (if it rightly shows a secret, say so in "showsOnlyInLog")`;
  assertSame(one.log, other.log, 'view.log', fault);
}

/** Whether anyone can tell the deals apart, now or as the game goes on. */
function everDiffer(game: Game, first: Deals, from: Moment): boolean {
  let deals: Deals | undefined = first;
  for (let moment: Moment | undefined = from; moment; moment = moment.next) {
    if (!deals || deals[0].phase !== deals[1].phase) return true;
    for (const viewer of viewersOf(moment.setup.players)) {
      if (!isSameJson(...viewsOf(game, deals, viewer, moment))) return true;
    }
    deals = afterMove(game, deals, moment);
  }
  return false;
}

/** Throws where a viewer can tell a position from one with all that they cannot know dealt afresh. */
export function checkSecrecy(game: Game, options: CheckOptions, games: BotGames): void {
  const { players } = games;
  const random = Random.seeded('redeal');
  const redealt = new Set<Viewer>(['spectator']);
  const tested = new Set<Viewer>();
  eachSample(game, games.records(), (moment) => {
    const { position, move } = moment;
    const { phase } = position;
    for (const viewer of viewersOf(players)) {
      const state = options.redeal?.(position.state, {
        viewer,
        random,
        phase,
        toMove: position.toMove,
      });
      if (state === null) continue;
      if (state === undefined) throw new Error('"redeal" must give a state, or null');
      redealt.add(viewer);
      assertPieces(options, players, position.state, state, '"redeal"');
      const toMove = position.toMove === null ? null : game.rules.toMove(state, phase);
      const deals: Deals = [position, { state, phase, toMove }];
      assertAlike(game, deals, viewer, moment);
      const next = move && afterMove(game, deals, moment);
      if (next) assertLogsAlike(viewsOf(game, next, viewer, moment), options, move);
      if (!tested.has(viewer) && everDiffer(game, deals, moment)) tested.add(viewer);
    }
  });
  const untested = [...redealt].filter((viewer) => !tested.has(viewer));
  if (untested.length) {
    const who = untested.map(nameOf).join(', ');
    const seeds = games.records().map(({ setup }) => setup.seed);
    throw new Error(
      `"redeal" changed nothing that matters to the game for ${who}, so no secret was tested\n` +
        `  in the games with seeds "${seeds[0]}" to "${seeds.at(-1)}"`,
    );
  }
}

export function secrecyChecks(game: Game, options: CheckOptions, games: BotGames): Check[] {
  const name = 'changing what a viewer cannot know changes neither its view, its log nor its moves';
  return options.redeal ? [{ name, run: () => checkSecrecy(game, options, games) }] : [];
}
