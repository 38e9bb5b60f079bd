import { BOT_LEVELS, type BotLevel } from '@deerstalker/core/engine';
import { peopleIn } from '@deerstalker/core/session';
import { html, nothing } from 'lit';
import { dealGame } from './create-session.js';
import type { PlanForm } from './plan-form.js';
import type { WinRate } from './presenter.js';

const GRADES = ['easy', 'medium', 'hard', 'veryHard'];
/** The least percentage for each grade but the last. Among rivals, an even share of the wins counts as 50. */
const LEAST = [75, 40, 15];

function winRateOf({ presenter, plan }: PlanForm, strongest?: BotLevel): WinRate | undefined {
  try {
    const { setup } = dealGame(presenter, plan.seats, { ...plan.attributes, seed: 'any' }).record;
    return presenter.winRate?.(setup, strongest);
  } catch {
    // What is wrong with the plan is said when the reader presses Play.
    return undefined;
  }
}

/** How hard the planned table is, from the games that bots have played at one like it. */
export function hardnessLine(form: PlanForm): unknown {
  const { presenter, plan, t } = form;
  const { seats } = plan;
  const strongest = BOT_LEVELS.findLast((level) => seats.some((seat) => seat.level === level));
  const rate = presenter.winRate && winRateOf(form, strongest);
  if (!rate) return nothing;
  const { percent, isTeam } = rate;
  if (!isTeam && (!peopleIn(seats).length || seats.some(({ bot }) => bot))) return nothing;
  const score = isTeam ? percent : (percent * seats.length) / 2;
  const grade = GRADES[LEAST.filter((least) => score < least).length] as string;
  return html`<p class="hardness" role="status">
    <b>${t(`hardness.${grade}`)}</b>
    ${isTeam ? t('teamWins', { percent }) : t('casualWins', { percent, form: strongest })}
  </p>`;
}
