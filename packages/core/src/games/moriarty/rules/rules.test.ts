import { describe, expect, test } from 'vitest';
import { stage, webOf } from '../../../../test/moriarty-stage.js';
import { createMatch } from '../../../engine/index.js';
import {
  crimesIn,
  DECK,
  groupOf,
  isOrphan,
  linksOf,
  whyNotAttachable,
  moriarty,
  TILES,
  tilesIn,
  tilesOf,
  unsolvedIn,
} from '../index.js';
import { MOST_ACTIONS } from './state.js';
import { bordersMatch, isCrimeBorder } from './tiles.js';

const to = (tile) => ({ type: 'move', to: tile });
const attach = (tile, rest = {}) => ({ type: 'attach', tile, ...rest });
const CHAIN = 'moriarty docks informant1 letter theft';
const web = webOf(CHAIN, 'key', 'watch', 'glove', 'arson', 'fraud');
const on = { adler: 'letter', lestrade: 'key', holmes: 'glove' };
const table = (rest = {}) => stage({ web, on, ...rest });
const struck = (card, rest = {}) =>
  table({ phase: 'scheming', pending: [card], ...rest }).play('reveal');
const stacksWith = (stacks) => ({ ...table().state().stacks, ...stacks });
const attachable = (staged) => staged.moves('attach').map(({ tile }) => tile);
const joins = (tile, other) =>
  [...TILES[tile].borders].some((_, edge) =>
    [...TILES[other].borders].some((_, onto) => bordersMatch(tile, edge, other, onto)),
  );
const kindsJoining = (tile) =>
  new Set(
    Object.keys(TILES)
      .filter((each) => each !== tile && joins(tile, each))
      .map((each) => TILES[each].kind),
  );

describe('the box', () => {
  test('there are 52 tiles and 45 cards', () => {
    const kinds = ['moriarty', 'crime', 'location', 'clue', 'informant', 'witness'];
    expect([...kinds.map((kind) => tilesOf(kind).length), DECK.length]).toEqual([
      1, 12, 10, 17, 4, 8, 45,
    ]);
  });

  test('only Locations connect to Moriarty, and not all of them', () => {
    expect(kindsJoining('moriarty')).toEqual(new Set(['location']));
    expect(tilesOf('location').filter((tile) => joins(tile, 'moriarty'))).toHaveLength(6);
  });

  test('only Witnesses and Clues connect to Crimes', () => {
    expect(new Set(tilesOf('crime').flatMap((crime) => [...kindsJoining(crime)]))).toEqual(
      new Set(['witness', 'clue']),
    );
  });

  test('a Crime connects only to Evidence that has its own border', () => {
    expect([joins('theft', 'letter'), joins('fraud', 'letter')]).toEqual([true, false]);
  });

  test('the Evidence has borders enough for all twelve Crimes at once', () => {
    const borders = (kind) => tilesOf(kind).flatMap((tile) => [...TILES[tile].borders]);
    const offered = [...borders('clue'), ...borders('witness')];
    for (const crime of tilesOf('crime')) {
      const { borders: own } = TILES[crime];
      const alike = tilesOf('crime').filter((each) => TILES[each].borders === own);
      expect(offered.filter((border) => border === own[0]).length).toBeGreaterThan(alike.length);
    }
  });

  test('an Informant connects to any Evidence, and to nothing else', () => {
    expect(kindsJoining('informant1')).toEqual(
      new Set(['location', 'clue', 'witness', 'informant']),
    );
  });

  test('Witnesses solve more Crimes than Clues, and are removed more often', () => {
    const borders = (kind) =>
      new Set(tilesOf(kind).map((tile) => [...TILES[tile].borders].filter(isCrimeBorder).length));
    const cards = (kind) => DECK.filter((card) => TILES[card]?.kind === kind).length;
    expect([borders('witness'), borders('clue')]).toEqual([new Set([2]), new Set([1])]);
    expect(cards('witness')).toBeGreaterThan(cards('clue'));
  });
});

describe('setup', () => {
  const dealt = (setup) => createMatch(moriarty, { seed: 1, ...setup }).view(0);

  test.each([
    [1, 3],
    [2, 3],
    [3, 3],
    [6, 6],
  ])(
    '%i players have %i pieces, each on an unconnected Clue, and as many Crimes',
    (players, count) => {
      const { pieces, web } = dealt({ players });
      expect(pieces.map(({ tile }) => isOrphan(web, tile) && TILES[tile].kind)).toEqual(
        Array(count).fill('clue'),
      );
      expect(crimesIn(web)).toHaveLength(count);
    },
  );

  test('one player may run four characters, and no more', () => {
    const characters = ['holmes', 'watson', 'adler', 'mycroft'];
    expect(dealt({ players: 1, characters }).pieces).toHaveLength(4);
    expect(() => dealt({ players: 1, characters: [...characters, 'hudson'] })).toThrow(
      /characters/,
    );
  });

  test('two players share Mrs. Hudson', () => {
    expect(dealt({ players: 2 }).pieces[2].character).toBe('hudson');
  });

  test('the advanced game has one more Crime', () => {
    expect(crimesIn(dealt({ players: 4, advanced: true }).web)).toHaveLength(5);
  });

  test('the players choose who starts', () => {
    expect(dealt({ players: 4, first: 2 }).turn).toBe(2);
  });
});

describe('drawing', () => {
  const drawing = (witness, rest = {}) =>
    table({ phase: 'drawing', stacks: stacksWith({ witness }), ...rest }).play({
      type: 'draw',
      stack: 'witness',
    });

  test('of two tiles one is kept, and the other goes under the stack', () => {
    const { web, stacks } = drawing(['cabman', 'vicar', 'nurse']).play({ tile: 'vicar' }).state();
    expect([isOrphan(web, 'vicar'), stacks.witness]).toEqual([true, ['nurse', 'cabman']]);
  });

  test('a short stack gives what it has', () => {
    expect(drawing(['nurse']).moves()).toEqual([{ type: 'keep', tile: 'nurse' }]);
  });

  test('with every stack empty the turn goes on without a tile', () => {
    const stacks = stacksWith({ location: [], clue: [], witness: [], informant: [] });
    expect(table({ phase: 'drawing', stacks }).play('draw', { tile: null }).phase()).toBe('acting');
  });

  test('a captive only draws an orphan and Moriarty’s cards', () => {
    const staged = drawing(['nurse'], { on: { ...on, adler: 'moriarty' } }).play('keep');
    expect([staged.phase(), isOrphan(staged.state().web, 'nurse')]).toEqual(['scheming', true]);
  });

  test('a Crime is never an orphan', () => {
    expect([isOrphan(web, 'arson'), isOrphan(web, 'watch')]).toEqual([false, true]);
  });
});

describe('moving and attaching', () => {
  test('a move goes any distance along connected tiles, and may stop on any', () => {
    expect(
      table()
        .moves('move')
        .map((move) => move.to)
        .sort(),
    ).toEqual(['docks', 'informant1', 'moriarty', 'theft']);
  });

  test('a turn has two moves, and tiles may be attached after the last', () => {
    const staged = table().play(to('docks'), to('letter'));
    expect(staged.moves('move')).toEqual([]);
    expect(attachable(staged)).toContain('watch');
  });

  test('borders must match', () => {
    expect(attachable(table())).not.toContain('key');
    expect(whyNotAttachable(table().state(), 'key')).toBe('borders');
  });

  test('a tile must have room', () => {
    expect(attachable(table())).not.toContain('arson');
    expect(whyNotAttachable(table().state(), 'arson')).toBe('space');
  });

  test('a tile may be taken from elsewhere, which may split its group', () => {
    const after = table({ on: { adler: 'key', lestrade: 'letter', holmes: 'glove' } })
      .play(attach('informant1', { whole: false }))
      .state().web;
    expect([linksOf(after, 'informant1'), groupOf(after, 'letter')]).toEqual([
      ['key'],
      ['letter', 'theft'],
    ]);
  });

  test('a tile with a piece on it comes only with its whole group', () => {
    const staged = table({
      web: webOf('letter', 'watch theft', 'glove'),
      on: { ...on, lestrade: 'watch' },
    });
    expect(staged.moves('attach').filter(({ tile, whole }) => tile === 'watch' && !whole)).toEqual(
      [],
    );
    expect(groupOf(staged.play(attach('watch')).state().web, 'letter')).toEqual([
      'letter',
      'watch',
      'theft',
    ]);
  });

  test('a move or an attachment may be taken back, but not the draw', () => {
    const staged = table().play(attach('watch'), to('watch'), 'takeBack', 'takeBack');
    expect(staged.state()).toMatchObject({ web, movesLeft: 2, pieces: table().state().pieces });
    expect(staged.moves('takeBack')).toEqual([]);
  });

  test('after the most actions that a turn allows, it can only end', () => {
    expect(table({ actions: MOST_ACTIONS }).moves()).toEqual([{ type: 'endTurn' }]);
  });

  test('a path through another Crime solves nothing', () => {
    const through = webOf('moriarty docks informant1 cigar forgery barmaid burglary');
    expect(unsolvedIn(through)).toEqual(['burglary']);
  });
});

describe('Moriarty’s cards', () => {
  test('he draws one for each unsolved Crime, counted once', () => {
    const staged = table({ deck: ['crime', 'sailor', 'nurse'] }).play(
      'endTurn',
      'reveal',
      'reveal',
    );
    expect(staged.state()).toMatchObject({
      turn: 1,
      discards: ['crime', 'sailor'],
      deck: ['nurse'],
    });
    expect(unsolvedIn(staged.state().web)).toHaveLength(3);
  });

  test('the discards are shuffled when the deck runs out', () => {
    const state = table({ deck: ['nurse'], discards: ['sailor', 'sailor'] })
      .play('endTurn')
      .state();
    expect(state).toMatchObject({ pending: ['nurse', 'sailor'], deck: ['sailor'], discards: [] });
  });

  test('a removed tile goes under its stack, and a broken path unsolves its Crime', () => {
    const { web, stacks } = struck('docks').state();
    expect([web.docks, stacks.location.at(-1)]).toEqual([undefined, 'docks']);
    expect(unsolvedIn(web)).toContain('theft');
  });

  test('a card misses a tile that is not on the table', () => {
    expect(struck('nurse').state().web).toEqual(web);
  });

  test('where several tiles qualify, the player chooses', () => {
    const staged = struck('orphan');
    expect(staged.moves().map(({ tile }) => tile)).toEqual(['key', 'watch', 'glove']);
    expect(tilesIn(staged.play({ tile: 'watch' }).state().web)).not.toContain('watch');
  });
});

describe('kidnapping', () => {
  const captives = { adler: 'letter', lestrade: 'moriarty', holmes: 'moriarty' };

  test('a lone piece whose tile is removed goes to Moriarty', () => {
    expect(struck('letter').state().pieces[0]).toMatchObject({ tile: 'moriarty', kidnapped: true });
  });

  test('two pieces protect a tile', () => {
    expect(struck('letter', { on: { ...on, holmes: 'letter' } }).state().web).toEqual(web);
  });

  test('a rescue takes both moves, and frees every captive', () => {
    const { pieces, movesLeft } = table({ on: captives }).play(to('moriarty'), to('docks')).state();
    expect(pieces).toMatchObject(Array(3).fill({ tile: 'docks', kidnapped: false }));
    expect(movesLeft).toBe(0);
  });

  test('a free piece that starts at Moriarty takes the captives along, and moves no more', () => {
    const { pieces } = table({ on: captives }).play(to('moriarty')).state();
    const staged = table({ pieces }).play(to('docks'));
    expect([staged.state().pieces[1].kidnapped, staged.moves('move')]).toEqual([false, []]);
  });
});

describe('the end', () => {
  test('the game is won the instant that no Crime is unsolved', () => {
    const last = webOf('moriarty docks informant1 letter', 'key', 'glove', 'theft');
    expect(table({ web: last }).play(attach('theft')).phase()).toBe('solved');
  });

  test('a Crime card loses the game only when all twelve are in play', () => {
    const after = (crime) => struck('crime', { stacks: stacksWith({ crime }) }).phase();
    expect([after(['coining']), after([])]).toEqual(['drawing', 'overrun']);
  });

  test('the game is lost when all are kidnapped at once', () => {
    expect(
      struck('letter', {
        on: { adler: 'letter', lestrade: 'moriarty', holmes: 'moriarty' },
      }).phase(),
    ).toBe('kidnapped');
  });
});

describe('the piece that two players share', () => {
  const proposed = () =>
    table({
      players: 2,
      turn: 2,
      drawn: ['watch'],
      on: { holmes: 'glove', lestrade: 'key', adler: 'letter' },
    }).play(attach('watch'), to('docks'), 'endTurn');

  test('one proposes its turn and the other approves, and next time they change places', () => {
    const staged = proposed();
    expect([staged.phase(), staged.toMove()]).toEqual(['approving', 1]);
    expect(staged.play('approve', 'reveal', 'reveal').state().proposer).toBe(1);
    expect(staged.state().pieces[2].tile).toBe('docks');
  });

  test('a veto undoes the turn and returns its tile, and Moriarty still draws', () => {
    const { web, pieces, stacks, pending } = proposed().play('veto').state();
    expect([web.watch, stacks.clue.at(-1), pieces[2].tile, pending.length]).toEqual([
      undefined,
      'watch',
      'letter',
      2,
    ]);
  });
});
