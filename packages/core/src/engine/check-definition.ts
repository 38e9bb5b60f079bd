import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { quote } from './errors.js';
import { isObject } from './json.js';

/** The row of seats has room for no more. */
const MOST_PLAYERS = 6;
const ID = /^[a-z][a-z\d-]{0,39}$/;
const FUNCTIONS = ['toMove', 'winners', 'view'];
const OPTIONAL_FUNCTIONS = ['readOptions', 'seatInTurn'];
const FIELDS = [
  'id',
  'players',
  'machine',
  'moves',
  ...FUNCTIONS,
  'bots',
  'version',
  'moveShapes',
  'table',
  ...OPTIONAL_FUNCTIONS,
];

export function mistakeIn(id: unknown, mistake: string, cause?: unknown): TypeError {
  return new TypeError(
    `The game ${quote(id)} is defined wrongly: ${mistake}.`,
    cause ? { cause } : {},
  );
}

const nodesIn = (node: AnyStateNode): AnyStateNode[] => [
  node,
  ...Object.values(node.states).flatMap(nodesIn),
];

function* mistakesInChart(machine: AnyStateMachine, types: string[]): Generator<string> {
  const nodes = nodesIn(machine.root);
  const accepted = new Set<string>();
  for (const { path, type, after, invoke, always, transitions } of nodes) {
    const state = path.length ? `the state "${path.join('.')}"` : 'the machine';
    if (type === 'parallel') yield `${state} is parallel, but a game is in one phase at a time`;
    if (after.length) yield `${state} has "after", but only a move may change a game`;
    if (invoke.length) yield `${state} has "invoke", but only a move may change a game`;
    for (const action of [...transitions.values(), always ?? []]
      .flat()
      .flatMap(({ actions }) => actions))
      if (typeof action === 'string' && !machine.implementations.actions[action])
        yield `${state} has the action "${action}", which the machine's setup lacks`;
    for (const event of transitions.keys()) {
      accepted.add(event);
      if (!types.includes(event) && !event.startsWith('xstate.'))
        yield `${state} takes "${event}", which is not in "moves"`;
    }
  }
  for (const type of types) if (!accepted.has(type)) yield `no state takes the move "${type}"`;
  if (!Object.values(machine.root.states).some(({ type }) => type === 'final'))
    yield 'the machine needs a state of type "final" at its top level, or the game cannot end';
}

function* mistakesIn(definition: Record<string, unknown>): Generator<string> {
  const { id, players, machine, moves, bots = {}, version = 1, moveShapes } = definition;
  const needs = (field: string, wanted: string, given: unknown): string =>
    `"${field}" must be ${wanted}; got ${quote(given)}`;
  for (const field of Object.keys(definition))
    if (!FIELDS.includes(field))
      yield `it has no field "${field}". Its fields are ${FIELDS.join(', ')}`;
  if (typeof id !== 'string' || !ID.test(id))
    yield needs('id', 'up to 40 small letters, digits and hyphens', id);
  const { min, max } = (players ?? {}) as { min: number; max: number };
  if (![min, max].every(Number.isInteger) || min < 1 || min > max || max > MOST_PLAYERS)
    yield needs('players', `{ min, max }, from 1 to ${MOST_PLAYERS}`, players);
  if (!Number.isInteger(version) || (version as number) < 1)
    yield needs('version', 'a whole number from 1', version);
  for (const field of [...FUNCTIONS, ...OPTIONAL_FUNCTIONS.filter((each) => definition[each])])
    if (typeof definition[field] !== 'function')
      yield needs(field, 'a function', definition[field]);
  for (const [level, bot] of Object.entries(bots as object)) {
    if (level !== 'casual' && level !== 'expert')
      yield `"bots" has "${level}", but takes casual and expert`;
    if (typeof bot?.choose !== 'function') yield `"bots.${level}" must have a function "choose"`;
  }
  if (!isObject(moves))
    return yield needs('moves', 'an object with a function for each type of move', moves);
  for (const [type, list] of Object.entries(moves)) {
    if (typeof list !== 'function') yield needs(`moves.${type}`, 'a function', list);
    if (isObject(moveShapes) && !moveShapes[type]) yield `"moveShapes" lacks "${type}"`;
  }
  if (!(machine as AnyStateMachine | undefined)?.root?.transitions)
    return yield '"machine" must be what createMachine of XState 5 gives';
  yield* mistakesInChart(machine as AnyStateMachine, Object.keys(moves));
}

/** Throws a `TypeError` that names the first mistake. */
export function checkDefinition(definition: unknown): void {
  if (!isObject(definition))
    throw new TypeError(`defineGame needs an object; got ${quote(definition)}`);
  const [mistake] = mistakesIn(definition);
  if (mistake) throw mistakeIn(definition.id, mistake);
}
