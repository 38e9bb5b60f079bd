import type { Plan } from '@deerstalker/core/classroom';
import type { Mistake, Skill } from '@deerstalker/core/deduction';
import { puzzleTranslator } from '@deerstalker/elements/worksheet';
import { language } from '../page.js';
import { t } from './words.js';

const translate = (key: string, params?: Record<string, string | number>): string =>
  puzzleTranslator(language)(key, params);

export const skillName = (skill: Skill): string => translate(`skill.${skill}`);
export const skillMeaning = (skill: Skill): string => translate(`means.${skill}`);
export const mistakeName = (mistake: Mistake): string => translate(`mistake.${mistake}`);
export const levelName = (level: number | string): string =>
  translate('levelOption', { level, name: translate(`level.${level}`) });

export function planName(plan: Plan): string {
  return t(`planIs.${plan.kind}`, {
    ...plan,
    ...('skill' in plan && { skill: skillName(plan.skill) }),
  });
}

/** With semicolons if a name has a comma, as "Smith, John" does. */
export function listOf(items: readonly string[]): string {
  return items.some((item) => item.includes(','))
    ? items.join('; ')
    : new Intl.ListFormat(language).format(items);
}

/** The element that draws each game. */
export const GAME_TAGS: Record<string, string> = {
  clue: 'clue-board',
  'baker-street': 'baker-street-case',
  'dead-end': 'dead-end-drive',
  moriarty: 'moriarty-web',
};
