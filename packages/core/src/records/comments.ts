/** In characters. */
export const LONGEST_COMMENTS = 50_000;

export interface Question {
  /** Left empty, it is the usual question. */
  readonly text: string;
  /** Moves as text. With none, the engine judges. */
  readonly good: readonly string[];
  readonly answer: string;
}

/** What a writer says of the position after `step` moves. */
export interface Comment {
  readonly step: number;
  readonly text: string;
  /** The seat whose view is shown. */
  readonly seat?: number;
  readonly lights: readonly string[];
  readonly arrows: readonly (readonly [from: string, to: string])[];
  /** Asks the reader for the next move. */
  readonly question?: Question;
}

export interface CommentFault {
  readonly reason:
    'step' | 'seat' | 'spot' | 'arrow' | 'move' | 'no-choice' | 'unshown' | 'too-long';
  /** Counted from 1. */
  readonly line: number;
  /** The words at fault. */
  readonly text: string;
  readonly step: number;
}

/** What a text is checked against. */
export interface CommentedGame {
  /** The moves that may be commented on. */
  readonly length: number;
  readonly players: number;
  /** The move that text above the first heading is about. */
  readonly opening: number;
  /** The id of the square or the thing that is named, in the position after so many moves. */
  spotNamed(step: number, written: string): string | undefined;
  hasChoice(step: number): boolean;
  /** The move in the game's own words, if it names a legal one. */
  moveNamed(step: number, written: string): string | undefined;
}

const HEADING = /^move\s*#?(-?\d+)\s*(?:[:.)]|\p{Pd}|$)\s*(.*)$/iu;
/** Read only in a text that has no other headings, where it cannot be an item of a list. */
const BARE_HEADING = /^(\d+)\s*[:.)](?!\d)\s*(.*)$/;
const FIELD = /^(light|arrow|seat|question|good|answer|explanation)(?: move)?s?\s*:\s*(.*)$/i;
/** Where the lines began, in a text that an editor has joined into one. */
const LINE_START = / (?=(?:Move \d+|Light|Arrow|Seat|Question|Good|Answer):)/g;
const BETWEEN_ENDS = /\s+to\s+|\s*(?:\p{Pd}*>|→)\s*/iu;
export const NO_QUESTION: Question = { text: '', good: [], answer: '' };

export function emptyComment(step: number): Comment {
  return { step, text: '', lights: [], arrows: [] };
}

export function isEmpty({ text, lights, arrows, question }: Comment): boolean {
  return !text.trim() && !lights.length && !arrows.length && !question;
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|[\n\u2028\u2029]/).map((line) =>
    line
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
}

function restoredLines(text: string): string[] {
  const lines = linesOf(text);
  const [only, another] = lines.filter(Boolean);
  if (!only || another) return lines;
  return only.split(LINE_START).map((line) => line.replaceAll(/ \\(?=[A-Z][\w ]+:)/g, ' '));
}

function headingIn(lines: readonly string[]): RegExp {
  return lines.some((line) => HEADING.test(line)) ? HEADING : BARE_HEADING;
}

/** The moves that a text's headings name, right or wrong. */
export function headingsOf(text: string): number[] {
  const lines = restoredLines(text.slice(0, LONGEST_COMMENTS));
  const heading = headingIn(lines);
  return lines.flatMap((line) => heading.exec(line)?.[1] ?? []).map(Number);
}

const joined = (text: string, line: string): string =>
  text && line ? `${text}\n${line}` : text + line;

function itemsOf(list: string, separator = /[,;]/): string[] {
  return list
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** The comment with one more field, less whatever in it is at fault. */
function withField(
  comment: Comment,
  [field, value]: [string, string],
  game: CommentedGame,
  refuse: (reason: CommentFault['reason'], text: string) => [],
): Comment {
  const { step, lights, arrows, question = NO_QUESTION } = comment;
  const spots = (names: string[]): string[] =>
    names.flatMap((name) => game.spotNamed(step, name) ?? refuse('spot', name));
  if (field === 'light') return { ...comment, lights: [...lights, ...spots(itemsOf(value))] };
  if (field === 'arrow') {
    const drawn = itemsOf(value).flatMap((item): [string, string][] => {
      const names = item.replace(/^from /i, '').split(BETWEEN_ENDS);
      const [from, to] = names.length === 2 ? spots(names) : refuse('arrow', item);
      return from && to ? [[from, to]] : [];
    });
    return { ...comment, arrows: [...arrows, ...drawn] };
  }
  if (field === 'seat') {
    const seat = /^\d+$/.test(value) ? Number(value) - 1 : -1;
    if (seat >= 0 && seat < game.players) return { ...comment, seat };
    refuse('seat', value);
    return comment;
  }
  if (field === 'good') {
    const named = itemsOf(value, /;/).flatMap(
      (move) => game.moveNamed(step, move) ?? refuse('move', move),
    );
    return { ...comment, question: { ...question, good: [...question.good, ...named] } };
  }
  const part = field === 'answer' ? 'answer' : 'text';
  return { ...comment, question: { ...question, [part]: joined(question[part], value) } };
}

/** Reads what can be read, and names the rest. The comments come in the order of their moves. */
export function parseComments(
  written: string,
  game: CommentedGame,
): { comments: Comment[]; faults: CommentFault[] } {
  if (written.length > LONGEST_COMMENTS)
    return { comments: [], faults: [{ reason: 'too-long', line: 1, text: '', step: 0 }] };
  const lines = restoredLines(written);
  const heading = headingIn(lines);
  const comments = new Map<number, Comment>();
  const faults: CommentFault[] = [];
  let [step, isSkipping] = [game.opening, false];
  /** The field that a line with no keyword carries on. */
  let open: string | undefined;
  lines.forEach((line, index) => {
    const refuse = (reason: CommentFault['reason'], text: string): [] => {
      faults.push({ reason, line: index + 1, text: text.slice(0, 60), step });
      return [];
    };
    const [, number, afterHeading] = heading.exec(line) ?? [];
    if (number) {
      [step, open] = [Number(number), undefined];
      isSkipping = step < 0 || step > game.length;
      if (isSkipping) refuse('step', number);
    }
    const rest = afterHeading ?? line;
    if (isSkipping || !rest) return;
    const comment = comments.get(step) ?? emptyComment(step);
    const [, name, value = ''] = FIELD.exec(rest) ?? [];
    const field = name?.toLowerCase().replace('explanation', 'answer') ?? open;
    const text = (name ? value : rest).replace(/^\\/, '');
    if (name) open = field === 'answer' || field === 'question' ? field : undefined;
    if (!field) return void comments.set(step, { ...comment, text: joined(comment.text, text) });
    if (['question', 'good', 'answer'].includes(field) && !game.hasChoice(step)) {
      if (!faults.some((fault) => fault.step === step && fault.reason === 'no-choice'))
        refuse('no-choice', line);
      return;
    }
    comments.set(step, withField(comment, [field, text], game, refuse));
  });
  const sorted = [...comments.values()].sort((one, other) => one.step - other.step);
  return { comments: sorted.filter((comment) => !isEmpty(comment)), faults };
}

/** The lines of a text, the first after a label. A backslash keeps one from being read as a label. */
function paragraphs(label: string, text: string): string[] {
  const [first = '', ...rest] = linesOf(text)
    .filter(Boolean)
    .map((line) =>
      HEADING.test(line) || FIELD.test(line) || line[0] === '\\' ? `\\${line}` : line,
    );
  return [`${label}: ${first}`.trim(), ...rest];
}

/** It has no blank line and no line that Markdown takes for a list, so an editor leaves it whole. */
export function formatComments(comments: readonly Comment[]): string {
  const lines = comments
    .filter((comment) => !isEmpty(comment))
    .flatMap(({ step, text, seat, lights, arrows, question }) => [
      ...paragraphs(`Move ${step}`, text),
      seat !== undefined && `Seat: ${seat + 1}`,
      lights.length && `Light: ${lights.join(', ')}`,
      arrows.length && `Arrow: ${arrows.map((ends) => ends.join(' to ')).join(', ')}`,
      ...(question ? paragraphs('Question', question.text.replace(/\s+/g, ' ')) : []),
      ...(question?.good.map((move) => `Good: ${move}`) ?? []),
      ...(question?.answer.trim() ? paragraphs('Answer', question.answer) : []),
    ]);
  const text = lines.filter(Boolean).join('\n');
  return text.includes('\n') ? text : text.replace(LINE_START, ' \\');
}
