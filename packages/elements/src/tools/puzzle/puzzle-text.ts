import {
  CaseError,
  DeckError,
  passersOf,
  playersAfter,
  type Entry,
} from '@deerstalker/core/deduction';
import { LONGEST_SEED, RecordError, SetupError } from '@deerstalker/core/engine';
import { html } from 'lit';
import { deckWords } from '../../clue-shared/deck-words.js';
import { deckProblem } from '../../clue-shared/decks.js';
import { notationWords, wordsFor } from '../../clue-shared/notation-errors.js';
import { initialsOf, namesFor, type Names } from '../../clue-shared/names.js';
import { picture } from '../../base/controls.js';
import { listOf, speaker, type Say } from '../../i18n/language.js';
import type { Wording } from '../../clue-shared/notebook/notebook.js';
import { cardList, inBold } from '../../clue-shared/notebook/proof.js';
import { notebookWords, type NotebookKey } from '../../clue-shared/notebook/words.js';
import { cameo, type Face } from '../../base/art/cameo.js';
import { ADLER, HOLMES, WATSON } from '../../base/art/portraits.js';
import type { Riddle } from './assessed-puzzle.js';
import { puzzleWords, type PuzzleKey } from './words.js';

const FACES = new Map<string, Face>([
  ['Holmes', HOLMES],
  ['Watson', WATSON],
  ['Adler', ADLER],
]);
/** With more players than this, a column is too narrow for a name. */
const MOST_NAMED = 4;

/** What it takes to put a puzzle into words, on screen or on paper. */
export interface Telling extends Wording {
  riddle: Riddle;
  say: Say<NotebookKey | PuzzleKey>;
  names: Names;
}

export function puzzleSpeaker(language: string): Say<string> {
  const sections = { notebook: notebookWords, deck: deckWords, notation: notationWords };
  return speaker(language, { ...sections, puzzle: puzzleWords });
}

export function portrait(player?: string): unknown {
  const face = FACES.get(player ?? '');
  return face && picture(cameo(face));
}

export function tellingOf(riddle: Riddle, language: string): Telling {
  const { caseFile, sources } = riddle;
  const [say, names] = [puzzleSpeaker(language), namesFor(caseFile.categories, language)];
  const players = caseFile.players.map(({ name }) => name);
  const labels = players.length > MOST_NAMED ? initialsOf(players) : players;
  return {
    riddle,
    caseFile,
    say,
    names,
    language,
    reader: riddle.notes.reader,
    cardName: (card) => names.card(card, 'short'),
    holders: players.map((name, seat) => ({
      id: name,
      name,
      heading: html`${portrait(name)}<small aria-hidden="true">${labels[seat]}</small>`,
    })),
    source: (clue) =>
      sources[clue] ? say('clueNumber', { number: sources[clue] }) : say('theStart'),
  };
}

/** How the cards lie before anyone speaks. */
export function openingOf(telling: Telling): unknown[] {
  const { say, language } = telling;
  const { players, faceUp = [], reader, hand } = telling.riddle.notes;
  const count = players[0]?.cards;
  const names = listOf(
    language,
    players.map(({ name }) => name),
  );
  const hands = listOf(
    language,
    players.map(({ name, cards }) => say('handSize', { name, count: cards })),
  );
  const alike = players.length > 1 && players.every(({ cards }) => cards === count);
  return inBold(telling, (wording) =>
    [
      alike ? say('handsAlike', { names, count }) : say('hands', { hands }),
      faceUp.length && say('lying', { cards: cardList(wording, faceUp) }),
      hand.length && say('ownHand', { name: reader, cards: cardList(wording, hand) }),
    ]
      .filter(Boolean)
      .join(' '),
  );
}

function sentencesOf(
  { say, riddle }: Telling,
  wording: Wording,
  entry: Entry,
  index: number,
): string[] {
  const { players } = riddle.notes;
  const { type, cards, player: name } = entry;
  const [all, any] = [cardList(wording, cards), cardList(wording, cards, false)];
  // Who asked tells nothing, so where the puzzle does not say, the others take turns.
  const others = name ? playersAfter(players, name) : players.map((each) => each.name);
  const asker = others[index % others.length] ?? say('someone');
  if (type === 'accusation') return [say('accuses', { cards: all, name: name ?? asker })];
  if (entry.type !== 'suggestion') {
    const count = cards.length;
    const shows = count === 1 ? 'showsIt' : type === 'has' ? 'showsAll' : 'showsHidden';
    return [
      say('asks', { cards: type === 'has' ? all : any, name: asker, other: name }),
      say(type === 'lacks' ? 'passes' : shows, { name, count }),
    ];
  }
  const { shower, shown } = entry;
  const passers = passersOf(players, entry);
  return [
    say('asksAll', { cards: any, name }),
    passers.length
      ? say('passing', { name: listOf(wording.language, passers), count: passers.length })
      : '',
    shower
      ? say(shown ? 'showsCard' : 'showsHidden', {
          name: shower,
          cards: shown && wording.cardName(shown),
        })
      : '',
  ];
}

/** One entry, as a moment of the scene. */
export function lineOf(telling: Telling, index: number): unknown[] {
  const entry = telling.riddle.notes.entries[index] as Entry;
  const { names } = telling;
  return inBold(telling, (bold) => {
    const cardName = (card: string): string => names.mention(card, bold.cardName(card));
    return sentencesOf(telling, { ...bold, cardName }, entry, index)
      .filter(Boolean)
      .join(' ');
  });
}

/** Why a written puzzle cannot be set, if it cannot. */
export function flawIn(telling: Telling): string | undefined {
  const { say, language, riddle } = telling;
  const { verdict } = riddle;
  if (verdict.answers === 'one') return undefined;
  if (verdict.answers === 'several') {
    const [one, other] = verdict.examples.map((cards) => cardList(telling, cards));
    return say('severalAnswers', { one, other });
  }
  const numbers = verdict.clash.filter(Boolean).map(String);
  const count = numbers.length;
  return say(count ? 'noAnswer' : 'noStart', {
    count,
    form: count === 2 ? 'both' : undefined,
    numbers: listOf(language, numbers),
  });
}

/** Words a fault in what the page gave us. Any other error is ours, and is thrown. */
export function describeFault(error: unknown, say: Say<string>, source = 'badCode'): string {
  if (error instanceof RecordError) return say(source, { fault: say(`fault.${error.reason}`) });
  if (error instanceof SetupError) return say('longSeed', { limit: LONGEST_SEED });
  if (error instanceof CaseError) return say('tooTangled');
  return wordsFor(error instanceof DeckError ? deckProblem(error) : error, say);
}
