import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { assign, createMachine } from 'xstate';
import { createMatch, moveShape, wholeNumber } from '@deerstalker/core/engine';
import { CARDS, highCard, machine, options } from './high-card.fixture.js';
import { checksFor } from './index.js';

const { rules } = highCard;
const withRules = (change) => ({ ...highCard, rules: { ...rules, ...change } });
const withView = (more) =>
  withRules({ view: (state, table) => ({ ...rules.view(state, table), ...more(state, table) }) });
const withMoves = (change) =>
  withRules({ movesOfType: (type, state) => change(rules.movesOfType(type, state), state) });
const withSteps = (steps) => ({ ...highCard, machine: machine.provide(steps) });
const withAction = (name, change) =>
  withSteps({ actions: { [name]: assign(({ context, event }) => change(context, event)) } });

function counter() {
  let count = 0;
  return () => count++;
}

/** Runs the first check whose name holds the text. */
const running = (text, game, more = {}) =>
  checksFor(game, { ...options, ...more }).find(({ name }) => name.includes(text)).run;

const always = { 'it is so': () => true };
const invariants = { acting: always, right: always, wrong: always };
const record = { setup: { players: 2, seed: 'mine' }, moves: [{ type: 'pass' }, { type: 'swap' }] };
const everything = { invariants, records: [record], box: () => CARDS.map(String) };

describe('a sound game', () => {
  const checks = checksFor(highCard, { ...options, ...everything });

  test.each(checks)('passes $name', ({ run }) => {
    expect(run).not.toThrow();
  });

  test('passes with no records, and with its checks in any order', () => {
    for (const { run } of checksFor(highCard, options).toReversed()) expect(run).not.toThrow();
  });

  test('has checks with names that differ', () => {
    expect(new Set(checks.map(({ name }) => name)).size).toBe(checks.length);
  });

  test('is not played until a check is run', () => {
    const broken = withRules({ readOptions: () => expect.unreachable() });
    expect(() => checksFor(broken, options)).not.toThrow();
  });
});

const SECRECY = 'cannot know';
const logging = (more) =>
  withAction('note', (state, { type }) => ({
    log: [...state.log, { seat: state.turn, type, ...more(state) }],
  }));
// With no log, a call is not noticed.
const endless = withAction('note', () => ({}));
const refusesPass = {
  ...highCard,
  machine: createMachine(
    {
      ...machine.config,
      states: {
        ...machine.config.states,
        acting: { on: { ...machine.config.states.acting.on, pass: { guard: () => false } } },
      },
    },
    machine.implementations,
  ),
};
// A move that no bot happens to play.
const waits = [...Array(99).keys(), 0.5].map((wait) => ({ type: 'pass', wait }));
const oneMisshapen = withRules({
  moveShapes: { ...rules.moveShapes, pass: moveShape('pass', { wait: wholeNumber }) },
  movesOfType: (type, { log }) =>
    type === 'pass' ? waits.slice(0, log.length ? 1 : undefined) : [{ type }],
});
const impure = () => {
  const count = counter();
  return withView(() => ({ count: count() }));
};

/** A part of a check's name, a game with a fault, the cause that is reported, and more options. */
const FAULTS = [
  ['every game ends', endless, 'has not ended'],
  ['every game ends', withRules({ winners: () => [7] }), 'The winners are [7]'],
  ['every game ends', withRules({ toMove: () => 2 }), 'not at the table'],
  ['every game ends', withAction('swap', () => null.card), 'Cannot read properties of null'],
  ['always has a move', withMoves(() => []), 'seat 0 has no legal move'],
  [
    'same seeds',
    withRules({ readOptions: ((count) => () => ({ luck: count() }))(counter()) }),
    'One seed gave two games: record.setup.luck',
  ],
  [
    'makes a new state',
    withAction('swap', ({ pile }) => ({ pile: pile.reverse() })),
    'in place: state.pile[0]',
  ],
  ['listed twice', withMoves((moves) => [...moves, ...moves]), '{"type":"swap"} is listed twice'],
  ['statechart takes each', refusesPass, 'does not take the legal move {"type":"pass"}'],
  ['shape of its type', oneMisshapen, '{"type":"pass","wait":0.5} does not have the shape'],
  ['plain JSON', withView(() => ({ seen: new Set() })), 'view(0).seen is [object Set]'],
  ['plain JSON', withView(() => ({ seen: [undefined] })), 'view(0).seen[0] is undefined'],
  ['hold the seed', withView(() => ({ deal: 'secret-2-0-0' })), 'view(0) holds the seed'],
  [
    'made or lost',
    withAction('swap', ({ pile }) => ({ pile: pile.slice(1) })),
    'The rules lost the piece',
  ],
  ['made or lost', highCard, 'made the piece "6"', { box: () => ['1', '2', '3', '4', '5'] }],
  ['made or lost', highCard, 'no pieces to count', { pieces: () => [] }],
  [
    'illegal, malformed',
    withRules({
      moveShapes: { ...rules.moveShapes, pass: v.object({ type: v.literal('pass') }) },
    }),
    '{"type":"pass","extra":1} by seat',
  ],
  ['illegal, malformed', impure(), 'A refused move changed the match: view(0).count'],
  ['a record replays', impure(), 'The replay differs: view(0).count'],
  [
    'a code is',
    withRules({ readOptions: ({ rounds = 0 }) => ({ rounds: rounds + 1 }) }),
    'The code gives another record: record.setup.rounds',
  ],
  ['cannot change the match', impure(), 'The match gave out a part of its own state'],
  ['a subscriber', withView((_, { step }) => ({ step: step + 1 })), 'do not count the moves'],
  [SECRECY, withView(({ pile }) => ({ top: pile[0] })), 'is given: view.top'],
  [
    SECRECY,
    withView(({ cards }, { seat }) => (seat === 'spectator' ? { cards } : {})),
    'what a spectator is given: view.cards',
  ],
  [
    SECRECY,
    withView(({ pile }) => ({ all: Object.fromEntries(pile.map((card) => [`#${card}`, 0])) })),
    'view.all',
  ],
  [SECRECY, logging(({ pile }) => ({ low: pile[0] < 4 })), 'logs for'],
  [
    SECRECY,
    withMoves((moves, { pile }) => moves.filter(({ type }) => type !== 'swap' || pile[0] > 3)),
    'is given: legalMoves',
  ],
  [SECRECY, withRules({ toMove: ({ pile }) => pile[0] % 2 }), 'toMove'],
  [SECRECY, highCard, 'lost the piece', { redeal: (state) => ({ ...state, pile: [] }) }],
  [SECRECY, highCard, 'must give a state', { redeal: () => undefined }],
  [
    'every state of the model',
    highCard,
    'In "acting" it is not so that nobody has swapped',
    {
      invariants: {
        ...invariants,
        acting: { 'nobody has swapped': ({ log }) => log.at(-1)?.type !== 'swap' },
      },
    },
  ],
  ['every state of the model', highCard, 'has no invariant', { invariants: { acting: always } }],
  [
    'path acting: call > checking: always 1 [hasCalled] > comparing: always 2',
    highCard,
    'In "wrong" it is not so that the caller won',
    { invariants: { ...invariants, wrong: { 'the caller won': () => false } } },
  ],
  ['loop acting: pass', impure(), 'The match does not follow the model: view.count'],
  ['follows each record', impure(), 'does not follow the model', { records: [record] }],
  [
    'follows each record',
    highCard,
    'Illegal move',
    { records: [{ ...record, moves: [{ type: 'fold' }] }] },
  ],
  [
    'nobody calls wrongly',
    highCard,
    'comparing: always 2 [else] is listed as impossible, and was taken',
    {
      impossible: [
        ...options.impossible,
        { takes: ['comparing: always 2 [else]'], reason: 'nobody calls wrongly' },
      ],
    },
  ],
];

describe('a planted fault', () => {
  test.each(FAULTS.map(([check, game, cause, more]) => ({ check, game, cause, more })))(
    'fails $check with the seed, the move and $cause',
    ({ check, game, cause, more }) => {
      let message = 'The check passed';
      try {
        running(check, game, more)();
      } catch (error) {
        ({ message } = error);
      }
      expect(message).toContain(cause);
      expect(message).toMatch(/\n {2}(at the deal|after move \d+, \{.+\})\n.+"seed":"[^"]+"/);
    },
  );

  test('is there for every check of the rules', () => {
    const names = checksFor(highCard, { ...options, ...everything }).map(({ name }) => name);
    const ofRules = names.filter((name) => name.startsWith('high-card for 2'));
    expect(ofRules).not.toEqual([]);
    expect(ofRules.filter((name) => !FAULTS.some(([part]) => name.includes(part)))).toEqual([]);
  });

  test('is reported with a setup from which the game can be dealt again', () => {
    const game = withView(({ log }) => ({ ratio: 1 / (2 - log.length) }));
    let message = '';
    try {
      running('plain JSON', game)();
    } catch (error) {
      ({ message } = error);
    }
    expect(message).toContain('is Infinity, which is not plain JSON\n  after move 2,');
    const setup = JSON.parse(message.split('in the game ')[1]);
    expect(createMatch(game, setup).record().setup).toEqual(setup);
  });
});

describe('the secrecy check cannot pass with nothing tested', () => {
  const leaky = withView(({ cards }) => ({ cards }));
  const UNTESTED = 'changed nothing that matters to the game for';

  test.each([
    ['gives the state back', (state) => state],
    ['gives a copy', (state) => structuredClone(state)],
    ['changes a field that no rule reads', (state) => ({ ...state, junk: 1 })],
  ])('a redeal that %s fails', (_, redeal) => {
    expect(running(SECRECY, leaky, { redeal })).toThrow(`${UNTESTED} a spectator, seat 0, seat 1`);
  });

  test('a redeal that forgets one seat fails', () => {
    const redeal = (state, at) => (at.viewer === 1 ? state : options.redeal(state, at));
    expect(running(SECRECY, highCard, { redeal })).toThrow(`${UNTESTED} seat 1,`);
  });

  test('a seat may be said to know everything, but not a spectator', () => {
    const redeal = (state, at) => (at.viewer === 1 ? null : options.redeal(state, at));
    expect(running(SECRECY, highCard, { redeal })).not.toThrow();
    expect(running(SECRECY, leaky, { redeal: () => null })).toThrow(`${UNTESTED} a spectator`);
  });

  test('a game that is said to have no secrets has no such check', () => {
    const names = checksFor(highCard, { redeal: null }).map(({ name }) => name);
    expect(names.filter((name) => name.includes(SECRECY))).toEqual([]);
  });
});

test('a secret that the rules rightly log can be allowed', () => {
  const game = logging(({ pile }) => ({ low: pile[0] < 4 }));
  expect(running(SECRECY, game, { showsOnlyInLog: () => true })).not.toThrow();
});

test.each([
  [undefined, '"options" accepts an object'],
  [{}, '"redeal" accepts a function, or null'],
  [{ redeal: null, invariant: {} }, 'got "invariant"'],
  [{ redeal: null, box: () => [] }, '"pieces" accepts a function'],
])('the options %o are refused', (given, message) => {
  expect(() => checksFor(highCard, given)).toThrow(message);
});
