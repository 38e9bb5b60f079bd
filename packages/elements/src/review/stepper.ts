import { html, nothing, svg } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../base/controls.js';
import { arrow } from '../base/stepper.js';
import type { BoardTypes, Scene } from '../table/presenter.js';
import type { ReviewState } from './review-state.js';

/** Back, forward, and a slider that marks the comments and the turning points. */
export function reviewStepper(review: ReviewState, { t }: Scene<BoardTypes>): unknown {
  const { session, commentary, step } = review;
  const { from, to } = session.stretch;
  if (from === to) return nothing;
  const within = (marks: readonly { step: number }[] = []): number[] =>
    marks.map((mark) => mark.step).filter((at) => at >= from && at <= to);
  const [comments, points] = [within(commentary.comments), within(review.summary()?.points)];
  // A reader goes from comment to comment. A writer looks for what to comment on.
  const form = comments.length && !commentary.isWriting ? 'comment' : undefined;
  const stops = form ? comments : [...comments, ...points].sort((one, other) => one - other);
  const jump = (name: 'previousMark' | 'nextMark', stop: number, path: string): unknown =>
    html`<button
      part="button"
      class="jump"
      data-action=${name === 'nextMark' ? 'next-mark' : 'previous-mark'}
      aria-label=${t(name, { form })}
      title=${t(name, { form })}
      @click=${() => review.goTo(stop)}
    >
      <svg viewBox="0 0 16 12" width="17" aria-hidden="true">
        <path d=${path} fill="currentColor" />
      </svg>
    </button>`;
  const place = (at: number): string => `${(100 * (at - from)) / (to - from)}%`;
  return html`<div class="stepper">
    ${jump('previousMark', stops.findLast((at) => at < step) ?? from, 'M15 1v10L8 6zM4 2l3.5 4L4 10 .5 6z')}
    ${arrow('previous', t('previous'), () => review.goTo(step - 1))}
    <div class="slider">
      <svg aria-hidden="true">
        ${points.map((at) => svg`<line x1=${place(at)} x2=${place(at)} y1="30" y2="36" />`)}
        ${comments.map((at) => svg`<circle cx=${place(at)} cy="5" r="3.5" />`)}
      </svg>
      <input
        type="range"
        data-focus
        aria-label=${t('reviewStep')}
        min=${from}
        max=${to}
        .value=${live(`${step}`)}
        @input=${(event: Event) => review.goTo(Number(valueOf(event)), true)}
      />
    </div>
    ${arrow('next', t('next'), () => review.goTo(step + 1))}
    ${jump('nextMark', stops.find((at) => at > step) ?? to, 'M1 1v10l7-5zM12 2l3.5 4-3.5 4-3.5-4z')}
  </div>`;
}
