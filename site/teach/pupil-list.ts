import { distinctName, type ListedPupil } from '@deerstalker/core/classroom';

const HEADING =
  /^(names?|first names?|pupils?|students?|nombres?|alumn[oa]s?|estudiantes?)([,;\t ]+(level|nivel))?$/i;
/** A level is set off from the name, so "Sam 2" is a name. */
const LEVEL = /(?:\s*[,;\t]\s*(?:(?:level|nivel)\s*)?|\s+(?:level|nivel)\s*)([1-5])[\s,;]*$/i;

/** A line for each pupil, with any level of their own last. A pasted row of a register is one pupil. */
export function parsePupils(text: string): ListedPupil[] {
  const lines = text.split(/[\r\n]+/).filter((line) => /[^\s,;]/.test(line));
  if (HEADING.test(lines[0]?.trim().replace(/[,;]+$/, '') ?? '')) lines.shift();
  return lines
    .map((line) => {
      const level = Number(LEVEL.exec(line)?.[1]);
      const name = line
        .replace(LEVEL, '')
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .replace(/[\s,;]+$/, '')
        .trim();
      return { name, ...(level && { level }) };
    })
    .filter(({ name }) => name);
}

export function withDistinctNames(pupils: readonly ListedPupil[]): ListedPupil[] {
  const names: string[] = [];
  for (const { name } of pupils) names.push(distinctName(name, names));
  return pupils.map((pupil, index) => ({ ...pupil, name: names[index] as string }));
}

/** Whether a name ends as if it were meant to give a level. */
export const hasBadLevel = (name: string): boolean => /[,;]\s*\d+$/.test(name);
