import { BOT_LEVELS, type BotLevel } from '@deerstalker/core/engine';
import { peopleIn } from '@deerstalker/core/session';
import { html, nothing } from 'lit';
import { dealGame } from './create-session.js';
import type { PlanForm } from './plan-form.js';
import type { WinRate } from './presenter.js';

const GRADES = ['easy', 'medium', 'hard', 'veryHard'];
/** The least percentage for each grade but the last. Among rivals, an even share of the wins counts as 50. */
const LEAST = [75, 40, 15];

function strongestIn({ plan }: PlanForm): BotLevel | undefined {
  return BOT_LEVELS.findLast((level) => plan.seats.some((seat) => seat.level === level));
}

function winRateOf(form: PlanForm): WinRate | undefined {
  const { presenter, plan } = form;
  try {
    const { setup } = dealGame(presenter, plan.seats, { ...plan.attributes, seed: 'any' }).record;
    return presenter.winRate?.(setup, strongestIn(form));
  } catch {
    // What is wrong with the plan is said when the reader presses Play.
    return undefined;
  }
}

/** How hard the planned table is, from the games that bots have played at one like it. */
export function hardnessLine(form: PlanForm): unknown {
  const { presenter, plan, t } = form;
  const { seats } = plan;
  const rate = presenter.winRate && winRateOf(form);
  if (!rate) return nothing;
  const { percent, isTeam } = rate;
  if (!isTeam && (!peopleIn(seats).length || seats.some(({ bot }) => bot))) return nothing;
  const score = isTeam ? percent : (percent * seats.length) / 2;
  const grade = GRADES[LEAST.filter((least) => score < least).length] as string;
  return html`<p class="hardness" data-grade=${grade} role="status">
    <b>${t(`hardness.${grade}`)}</b>
    ${isTeam ? t('teamWins', { percent }) : t('casualWins', { percent, form: strongestIn(form) })}
  </p>`;
}
