import { distinctName, type ListedPupil } from '@deerstalker/core/classroom';
import { DeckError, rowsOf } from '@deerstalker/core/deduction';

const NAME_HEADING =
  /^((first|last|full) ?)?names?$|^(surnames?|pupils?|students?|nombres?|apellidos?|alumn[oa]s?|estudiantes?)$/i;
const MOST_TITLE_ROWS = 5;
const LEVEL_HEADING = /^(level|nivel)$/i;
/** A level is set off from the name, so "Sam 2" is a name. */
const LEVEL = /(?:\s*[,;\t]\s*(?:(?:level|nivel)\s*)?|\s+(?:level|nivel)\s*)([1-5])[\s,;]*$/i;

const tidy = (text: string): string =>
  text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/[\s,;]+$/, '')
    .trim();

function sheetOf(text: string): string[][] {
  try {
    return rowsOf(text).map(({ cells }) => cells);
  } catch (error) {
    if (error instanceof DeckError) return [];
    throw error;
  }
}

/** The lines of a sheet that has a row of headings, under any title. Its other columns are left out. */
function byHeadings(text: string): string[] | undefined {
  const rows = sheetOf(text);
  const top = rows.findIndex((cells) => cells.some((cell) => NAME_HEADING.test(cell)));
  const headings = rows[top];
  if (!headings || top > MOST_TITLE_ROWS) return undefined;
  return rows.slice(top + 1).map((cells) => {
    if (headings.filter(Boolean).length === 1) return cells.join(', ');
    const under = (heading: RegExp): string =>
      cells.filter((_, column) => heading.test(headings[column] ?? '')).join(' ');
    return `${under(NAME_HEADING)}, ${under(LEVEL_HEADING)
      .normalize('NFKC')
      .replace(/[.,]0+$/, '')}`;
  });
}

/** A line for each pupil, with any level of their own last. A pasted row of a register is one pupil. */
export function parsePupils(text: string): ListedPupil[] {
  const lines = text.split(/[\r\n]+/).filter((line) => /[^\s,;]/.test(line));
  return (byHeadings(text) ?? lines).flatMap((line) => {
    const [level, name] = [Number(LEVEL.exec(line)?.[1]), tidy(line.replace(LEVEL, ''))];
    return name ? { name, ...(level && { level }) } : [];
  });
}

export function withDistinctNames(pupils: readonly ListedPupil[]): ListedPupil[] {
  const names: string[] = [];
  for (const { name } of pupils) names.push(distinctName(name, names));
  return pupils.map((pupil, index) => ({ ...pupil, name: names[index] as string }));
}

/** Whether a name ends as if it were meant to give a level. */
export const hasBadLevel = (name: string): boolean => /[,;]\s*\d\S*$/.test(name);
