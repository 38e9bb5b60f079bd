import { distinctName, type ListedPupil } from '@deerstalker/core/classroom';

const NAME_HEADING =
  /^((first|last|full) ?)?names?$|^(surnames?|pupils?|students?|nombres?|apellidos?|alumn[oa]s?|estudiantes?)$/i;
const LEVEL_HEADING = /^(level|nivel)$/i;
/** A level is set off from the name, so "Sam 2" is a name. */
const LEVEL = /(?:\s*[,;\t]\s*(?:(?:level|nivel)\s*)?|\s+(?:level|nivel)\s*)([1-5])[\s,;]*$/i;

const tidy = (text: string): string =>
  text
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/[\s,;]+$/, '')
    .trim();

function cellsOf(line: string, separator: string): string[] {
  // A separator inside quotes has an odd number of them after it.
  const cells = line.split(new RegExp(`${separator}(?=(?:[^"]*"[^"]*")*[^"]*$)`));
  return cells.map((cell) =>
    tidy(
      cell
        .trim()
        .replace(/^"(.*)"$/, '$1')
        .replaceAll('""', '"'),
    ),
  );
}

/** A sheet with a row of headings, under any title: its other columns are left out. */
function byHeadings(lines: readonly string[]): string[] | undefined {
  for (const [row, line] of lines.slice(0, 10).map((each, at) => [at, each] as const)) {
    const separator = /[\t;,]/.exec(line)?.[0] ?? '\0';
    const headings = cellsOf(line, separator);
    if (!headings.some((heading) => NAME_HEADING.test(heading))) continue;
    if (headings.length === 1) return lines.slice(row + 1);
    return lines.slice(row + 1).map((each) => {
      const under = (heading: RegExp): string =>
        cellsOf(each, separator)
          .filter((_, column) => heading.test(headings[column] ?? ''))
          .join(' ');
      return `${under(NAME_HEADING)}, ${under(LEVEL_HEADING)
        .normalize('NFKC')
        .replace(/[.,]0+$/, '')}`;
    });
  }
  return undefined;
}

/** A line for each pupil, with any level of their own last. A pasted row of a register is one pupil. */
export function parsePupils(text: string): ListedPupil[] {
  const lines = text.split(/[\r\n]+/).filter((line) => /[^\s,;]/.test(line));
  return (byHeadings(lines) ?? lines).flatMap((line) => {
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
