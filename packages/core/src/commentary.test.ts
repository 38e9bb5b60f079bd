import { describe, expect, test } from 'vitest';
import { finish, Random, resultOf } from './engine/index.js';
import * as bakerStreet from './games/baker-street/index.js';
import * as clue from './games/clue/index.js';
import * as deadEnd from './games/dead-end/index.js';
import * as moriarty from './games/moriarty/index.js';
import { createBot, createMatch, formatCode } from './index.js';
import { formatComments, gameMark, gameOfCode, judgeMove, movesNamed } from './records/index.js';
import { LONGEST_COMMENTS, moveText, parseComments, timelineOf } from './records/index.js';

const GAMES = [
  [clue.clue, clue],
  [bakerStreet.bakerStreet, bakerStreet],
  [deadEnd.deadEnd, deadEnd],
  [moriarty.moriarty, moriarty],
];

function recordOf(game, seed, botSeed = 1) {
  const match = createMatch(game, { players: 3, seed });
  const bots = [0, 1, 2].map(() => createBot(game, { level: 'casual', seed: botSeed }));
  for (let seat; (seat = match.toMove) !== null;)
    match.play(seat, bots[seat].choose(match.view(seat), match.legalMoves(seat)));
  return match.record();
}

function choiceAt(game, record, step) {
  const viewAt = timelineOf(game, record);
  return { view: viewAt(step, viewAt(step, 'spectator').toMove), moves: viewAt.movesAt(step) };
}

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

describe('comments', () => {
  const game = {
    length: 40,
    players: 3,
    opening: 7,
    spotNamed: (_, name) => (/^(hall|rope|f12)$/i.test(name) ? name.toLowerCase() : undefined),
    hasChoice: (step) => step !== 9,
    moveNamed: (_, text) => (text.startsWith('move') ? text : undefined),
  };
  const clean = 'Move 3: Look.\nLight: hall, rope\nArrow: rope to f12\nMove 5: Then this.';
  const read = (text) => parseComments(text, game);

  test('any text that is written reads back, though it looks like a heading or a field', () => {
    const random = Random.seeded('comments');
    const words = ['Move 4:', 'Light: x', 'Answer:', '\\', '<b>', '2.', 'é', '[x]', 'word', '\n'];
    const text = () =>
      Array.from({ length: 5 }, () => random.pick(words))
        .join(' ')
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean)
        .join('\n');
    for (let round = 0; round < 200; round++) {
      const question = { text: text().replaceAll('\n', ' '), good: ['move hall'], answer: text() };
      const comments = [
        { step: 2, text: text(), seat: 1, lights: ['hall'], arrows: [['rope', 'f12']] },
        { step: 8, text: text(), lights: [], arrows: [], question },
      ];
      const alone = [{ step: 1, text: `x ${question.text}`, lights: [], arrows: [] }];
      for (const each of [comments, alone])
        expect(read(formatComments(each))).toEqual({ comments: each, faults: [] });
    }
  });

  test.each([
    ['blank lines and indents', `\n  ${clean.replaceAll('\n', '\r\n\r\n\t')}\n`],
    ['hard spaces', clean.replaceAll(' ', '\u00a0')],
    ['other capitals', 'MOVE 3: Look.\nlights: Hall; ROPE\narrow: Rope TO F12\nmove 5: Then this.'],
    [
      'dashes and arrows',
      'Move 3 – Look.\nLight: hall, rope,\nArrow: rope –> f12\nMove 5. Then this.',
    ],
    ['its lines joined into one', clean.replaceAll('\n', ' ')],
    ['bare numbers', clean.replaceAll(/Move (\d):/g, '$1.')],
    ['moves out of order', `Move 5: Then this.\n${clean.split('\nMove 5')[0]}`],
  ])('read alike with %s', (_, text) => {
    expect(read(text)).toEqual(read(clean));
    expect(read(text).comments.map(({ step }) => step)).toEqual([3, 5]);
  });

  test('a question goes on over lines, and its other usual keywords hide nothing from it', () => {
    const [{ text, question }] = read(
      'Move 3: Look.\nQuestion: Where,\nand why?\nGood move: move hall\nExplanation: Secret.',
    ).comments;
    expect([text, question]).toEqual([
      'Look.',
      { text: 'Where,\nand why?', good: ['move hall'], answer: 'Secret.' },
    ]);
  });

  test('text above the first heading is about the move that opens', () => {
    expect(read('Look.').comments).toMatchObject([{ step: 7, text: 'Look.' }]);
  });

  test.each([
    ['Move 41: Late.', 'step', '41'],
    ['Seat: 4', 'seat', '4'],
    ['Light: attic', 'spot', 'attic'],
    ['Arrow: hall', 'arrow', 'hall'],
    ['Good: fly', 'move', 'fly'],
    ['Move 9: Question: Well?', 'no-choice', 'Move 9: Question: Well?'],
  ])('"%s" is named with its line, and the rest is kept', (line, reason, text) => {
    const { comments, faults } = read(`${clean}\n${line}`);
    expect(faults).toMatchObject([{ reason, line: 5, text }]);
    expect(comments).toMatchObject(read(clean).comments);
  });

  test('past the limit, they are refused', () => {
    expect(read('x'.repeat(LONGEST_COMMENTS + 1)).faults).toMatchObject([{ reason: 'too-long' }]);
  });
});

describe.each(GAMES.map((each) => [each[0].id, ...each]))(
  '%s',
  (id, game, { judge, summarise }) => {
    const record = recordOf(game, 'replay');
    const steps = [...record.moves.keys()].filter((step) => step < 40);

    test('a code tells its game with no rules at hand', () => {
      const code = formatCode(record);
      expect(gameOfCode(code)).toBe(id);
      expect(
        GAMES.map(([each]) => each.id).filter((each) => code.includes(gameMark(each))),
      ).toEqual([id]);
    });

    test('the text of a move names that move and no other', () => {
      for (const step of steps) {
        const { moves } = choiceAt(game, record, step);
        for (const move of [record.moves[step], moves[0], moves.at(-1)])
          expect(movesNamed(judge, moveText(move, judge.placeNames), moves)).toEqual([move]);
      }
    });

    test('the writer’s good moves decide a verdict, and without any the expert does', () => {
      const grades = new Set();
      for (const step of steps.slice(8, 24)) {
        const choice = choiceAt(game, record, step);
        const unproven = choice.moves.filter(
          (move) => !finish(resultOf(judge.proofOf(choice.view, choice.moves, move))),
        );
        if (unproven.length < 2) continue;
        const [one, other] = [unproven[0], unproven.at(-1)];
        const good = [moveText(other, judge.placeNames)];
        const verdictOn = (move, named) => finish(judgeMove(game, judge, choice, move, named));
        expect(verdictOn(other, good)).toMatchObject({ grade: 'best', basis: 'author' });
        expect(verdictOn(one, good)).toMatchObject({ grade: 'poor', basis: 'author', best: other });
        const { best, grade, basis } = verdictOn(one);
        expect([basis, verdictOn(best).grade]).toEqual(['expert', 'best']);
        grades.add(grade);
      }
      expect(grades).toContain('poor');
    });

    test('turning points come in order, and each series has a value for every move', () => {
      const { points, series } = finish(summarise(record));
      const at = points.map(({ step }) => step);
      expect(at.length).toBeGreaterThan(0);
      expect(at).toEqual(at.toSorted((one, other) => one - other));
      for (const { values } of series) expect(values).toHaveLength(record.moves.length + 1);
    });
  },
);

describe('turning points', () => {
  const pointsOf = (game, { summarise }) =>
    finish(summarise(recordOf(game, 'replay'))).points.map(({ step, type }) => `${step} ${type}`);

  test('are the moves that changed each game', () => {
    expect(GAMES.slice(1).map((each) => pointsOf(...each))).toMatchInlineSnapshot(`
      [
        [
          "4 doubtful",
          "5 doubtful",
          "6 trackFull",
          "11 overLimit",
          "25 killed",
        ],
        [
          "43 favouriteFell",
          "88 out",
        ],
        [
          "29 solved",
          "45 solved",
          "46 solved",
        ],
      ]
    `);
  });
});

describe('a verdict in Clue', () => {
  const record = recordOf(clue.clue, 'post67', 67);
  const accusing = (suspect) => ({ type: 'accuse', suspect, weapon: 'knife', room: 'study' });
  const verdictOn = (step, move, good) =>
    finish(judgeMove(clue.clue, clue.judge, choiceAt(clue.clue, record, step), move, good));

  test('is proven where the player’s own cards and notes settle it', () => {
    const proven = (grade, proof) => ({ grade, proof, basis: 'proof' });
    expect(verdictOn(159, accusing('white'))).toMatchObject(proven('best', 'wins'));
    expect(verdictOn(159, accusing('plum'))).toMatchObject(proven('poor', 'loses'));
    expect(verdictOn(159, { type: 'endTurn' })).toMatchObject(proven('poor', 'missesWin'));
    expect(verdictOn(159, accusing('white'), ['end turn'])).toMatchObject(proven('best', 'wins'));
  });

  test('can be asked for at the turning point where a player first knew', () => {
    const { points } = finish(clue.summarise(record));
    expect(points).toContainEqual({ step: 159, type: 'knew', seat: 0 });
    expect(points.filter(({ step }) => step === record.moves.length)).toEqual([]);
  });

  test('does not reward a lucky guess', () => {
    expect(verdictOn(13, accusing('white'))).toMatchObject({ grade: 'poor', basis: 'expert' });
  });
});
