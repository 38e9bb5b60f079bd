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
import { notationWords, describeError } from '../../clue-shared/error-words.js';
import { initialsOf, namesFor, type Names } from '../../clue-shared/names.js';
import { picture } from '../../base/controls.js';
import { listOf, createTranslator, type Translate } from '../../i18n/language.js';
import type { Wording } from '../../clue-shared/notebook/notebook.js';
import { cardList, inBold } from '../../clue-shared/notebook/proof.js';
import { notebookWords, type NotebookKey } from '../../clue-shared/notebook/words.js';
import { cameo, type Face } from '../../base/art/cameo.js';
import { ADLER, HOLMES, WATSON } from '../../base/art/portraits.js';
import type { AssessedPuzzle } from './assessed-puzzle.js';
import { puzzleWords, type PuzzleKey } from './words.js';

const FACES = new Map<string, Face>([
  ['Holmes', HOLMES],
  ['Watson', WATSON],
  ['Adler', ADLER],
]);
/** With more players than this, a column is too narrow for a name. */
const MOST_NAMED = 4;

/** What it takes to put a puzzle into words, on screen or on paper. */
export interface PuzzleText extends Wording {
  puzzle: AssessedPuzzle;
  t: Translate<NotebookKey | PuzzleKey>;
  names: Names;
}

export function puzzleTranslator(language: string): Translate<string> {
  const sections = { notebook: notebookWords, deck: deckWords, notation: notationWords };
  return createTranslator(language, { ...sections, puzzle: puzzleWords });
}

export function portrait(player?: string): unknown {
  const face = FACES.get(player ?? '');
  return face && picture(cameo(face));
}

export function puzzleTextOf(puzzle: AssessedPuzzle, language: string): PuzzleText {
  const { caseFile, sources } = puzzle;
  const [t, names] = [puzzleTranslator(language), namesFor(caseFile.categories, language)];
  const players = caseFile.players.map(({ name }) => name);
  const labels = players.length > MOST_NAMED ? initialsOf(players) : players;
  return {
    puzzle,
    caseFile,
    t,
    names,
    language,
    reader: puzzle.notes.reader,
    cardName: (card) => names.card(card, 'short'),
    holders: players.map((name, seat) => ({
      id: name,
      name,
      heading: html`${portrait(name)}<small aria-hidden="true">${labels[seat]}</small>`,
    })),
    source: (clue) => (sources[clue] ? t('clueNumber', { number: sources[clue] }) : t('theStart')),
  };
}

/** How the cards lie before anyone speaks. */
export function openingOf(puzzleText: PuzzleText): unknown[] {
  const { t, language } = puzzleText;
  const { players, faceUp = [], reader, hand } = puzzleText.puzzle.notes;
  const count = players[0]?.cards;
  const names = listOf(
    language,
    players.map(({ name }) => name),
  );
  const hands = listOf(
    language,
    players.map(({ name, cards }) => t('handSize', { name, count: cards })),
  );
  const alike = players.length > 1 && players.every(({ cards }) => cards === count);
  return inBold(puzzleText, (wording) =>
    [
      alike ? t('handsAlike', { names, count }) : t('hands', { hands }),
      faceUp.length && t('lying', { cards: cardList(wording, faceUp) }),
      hand.length && t('ownHand', { name: reader, cards: cardList(wording, hand) }),
    ]
      .filter(Boolean)
      .join(' '),
  );
}

function sentencesOf(
  { t, puzzle }: PuzzleText,
  wording: Wording,
  entry: Entry,
  index: number,
): string[] {
  const { players } = puzzle.notes;
  const { type, cards, player: name } = entry;
  const [all, any] = [cardList(wording, cards), cardList(wording, cards, false)];
  // Who asked tells nothing, so where the puzzle does not say, the others take turns.
  const others = name ? playersAfter(players, name) : players.map((each) => each.name);
  const asker = others[index % others.length] ?? t('someone');
  if (type === 'accusation') return [t('accuses', { cards: all, name: name ?? asker })];
  if (entry.type !== 'suggestion') {
    const count = cards.length;
    const shows = count === 1 ? 'showsIt' : type === 'has' ? 'showsAll' : 'showsHidden';
    return [
      t('asks', { cards: type === 'has' ? all : any, name: asker, other: name }),
      t(type === 'lacks' ? 'passes' : shows, { name, count }),
    ];
  }
  const { shower, shown } = entry;
  const passers = passersOf(players, entry);
  return [
    t('asksAll', { cards: any, name }),
    passers.length
      ? t('passing', { name: listOf(wording.language, passers), count: passers.length })
      : '',
    shower
      ? t(shown ? 'showsCard' : 'showsHidden', {
          name: shower,
          cards: shown && wording.cardName(shown),
        })
      : '',
  ];
}

/** One entry, as a line of the story. */
export function lineOf(puzzleText: PuzzleText, index: number): unknown[] {
  const entry = puzzleText.puzzle.notes.entries[index] as Entry;
  const { names } = puzzleText;
  return inBold(puzzleText, (bold) => {
    const cardName = (card: string): string => names.mention(card, bold.cardName(card));
    return sentencesOf(puzzleText, { ...bold, cardName }, entry, index)
      .filter(Boolean)
      .join(' ');
  });
}

/** Why a written puzzle cannot be set, if it cannot. */
export function whyUnsolvable(puzzleText: PuzzleText): string | undefined {
  const { t, language, puzzle } = puzzleText;
  const { verdict } = puzzle;
  if (verdict.answers === 'one') return undefined;
  if (verdict.answers === 'several') {
    const [one, other] = verdict.examples.map((cards) => cardList(puzzleText, cards));
    return t('severalAnswers', { one, other });
  }
  const numbers = verdict.clash.filter(Boolean).map(String);
  const count = numbers.length;
  return t(count ? 'noAnswer' : 'noStart', {
    count,
    form: count === 2 ? 'both' : undefined,
    numbers: listOf(language, numbers),
  });
}

/** The message for bad input from the page. Any other error is a bug, and is rethrown. */
export function describeFault(error: unknown, t: Translate<string>, source = 'badCode'): string {
  if (error instanceof RecordError) return t(source, { fault: t(`fault.${error.reason}`) });
  if (error instanceof SetupError) return t('longSeed', { limit: LONGEST_SEED });
  if (error instanceof CaseError) return t('tooTangled');
  return describeError(error instanceof DeckError ? deckProblem(error) : error, t);
}
