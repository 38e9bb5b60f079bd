import { parseHandIn, RESULT_PREFIX, type HandIn } from '../deduction/index.js';
import { RecordError } from '../engine/index.js';
import { lengthOfCode } from '../records/code.js';
import { ASSIGNMENT_PREFIX, parseAssignment } from './assignment.js';

/** In characters. */
export const LONGEST_PASTE = 800_000;
const LONGEST_RESULT = 1200;
/** The shortest words that are taken for damaged codes. One may have lost its start. */
const CODE_LIKE = { withPrefix: 8, without: 24 };

export interface FoundCodes {
  handIns: (HandIn & { line: number })[];
  /** `text` is the whole line, which in a form's export says whose it is. Lines count from 1. */
  damaged: { line: number; text: string; reason: RecordError['reason'] }[];
  /** The codes of any assignments whose links are in the text. */
  assignments: string[];
}

function orFault<Result>(read: () => Result): Result | RecordError {
  try {
    return read();
  } catch (error) {
    if (error instanceof RecordError) return error;
    throw error;
  }
}

/** The code that a text starts with, though mail has wrapped it or another word has run into it. */
function codeAtStart(text: string): { handIn: HandIn; length: number } | undefined {
  const joined = text.replace(/[\s>]/g, '');
  const code = joined.slice(0, lengthOfCode(joined, RESULT_PREFIX));
  const handIn = orFault(() => parseHandIn(code));
  if (handIn instanceof RecordError) return undefined;
  let length = 0;
  for (let read = 0; read < code.length; length++) if (text[length] === code[read]) read++;
  return { handIn, length };
}

/** Gives each good code, and the text with a space in the place of each. It keeps its lines. */
function takeCodes(text: string): { handIns: FoundCodes['handIns']; rest: string } {
  const handIns: FoundCodes['handIns'] = [];
  let [rest, end, line] = ['', 0, 1];
  const keep = (part: string): void => {
    rest += part;
    line += part.split('\n').length - 1;
  };
  for (const { index } of text.matchAll(new RegExp(`${RESULT_PREFIX}[\\da-zA-Z]{2}`, 'g'))) {
    const found = index >= end && codeAtStart(text.slice(index, index + LONGEST_RESULT));
    if (!found) continue;
    keep(text.slice(end, index));
    handIns.push({ ...found.handIn, line });
    end = index + found.length;
    keep(` ${text.slice(index, end).replace(/[^\n]/g, '')}`);
  }
  return { handIns, rest: rest + text.slice(end) };
}

function faultOf(word: string): RecordError['reason'] {
  const read = orFault(() => parseHandIn(word));
  return read instanceof RecordError ? read.reason : 'damaged';
}

/** The words of a line that could be codes: with a digit in them, and no part of an address. */
function codeLikeWords(line: string): string[] {
  return line
    .split(/[\s,;"'|]+/)
    .filter((word) => !/:\/\/|@/.test(word))
    .flatMap((word) => word.match(/[\da-z]+/gi) ?? [])
    .filter((word) => /\d/.test(word) && /[a-z]/i.test(word));
}

/** Finds the result codes in any text: a list, a chat, or a form's export with its other columns. */
export function findCodes(pasted: string): FoundCodes {
  if (pasted.length > LONGEST_PASTE)
    throw new RecordError('too-long', `the text has more than ${LONGEST_PASTE} characters`);
  // Editors add invisible marks, and set "3x4" with a cross.
  const text = pasted
    .replace(/\p{Cf}/gu, '')
    .replace(/×/g, 'x')
    .replace(/\r\n?/g, '\n');
  const { handIns, rest } = takeCodes(text);
  const [lines, good] = [text.split('\n'), new Set(handIns.map(({ line }) => line))];
  const isAssignment = (word: string): boolean =>
    !(orFault(() => parseAssignment(word)) instanceof RecordError);
  const damaged = rest.split('\n').flatMap((left, index) => {
    const line = index + 1;
    const word = codeLikeWords(left).find((each) =>
      each.toUpperCase().startsWith(RESULT_PREFIX)
        ? each.length >= CODE_LIKE.withPrefix
        : each.length >= CODE_LIKE.without && !good.has(line) && !isAssignment(each),
    );
    return word ? { line, text: (lines[index] as string).trim(), reason: faultOf(word) } : [];
  });
  const linked = text.match(new RegExp(`\\b${ASSIGNMENT_PREFIX}[\\da-zA-Z]{10,}`, 'g')) ?? [];
  return { handIns, damaged, assignments: [...new Set(linked)].filter(isAssignment) };
}
