import { replay } from '@deerstalker/core/match';
import type { Game, GameTypes, Match, MatchRecord, Viewer } from '@deerstalker/core/match';
import { html, type TemplateResult } from 'lit';
import { button, select, valueOf } from '../host/controls.js';
import type { Say } from '../host/language.js';
import type { TableKey } from './words.js';

/** A finished game, opened at any move and seen from any seat. */
export class Review<Types extends GameTypes> {
  match: Match<Types>;
  step = 0;
  playing = false;

  constructor(
    private readonly game: Game<Types>,
    readonly record: MatchRecord<Types>,
    public viewer: Viewer,
  ) {
    this.match = this.opening();
  }

  get length(): number {
    return this.record.moves.length;
  }

  seek(step: number): void {
    const target = Math.max(0, Math.min(this.length, step));
    if (target < this.step) [this.match, this.step] = [this.opening(), 0];
    for (const move of this.record.moves.slice(this.step, target)) {
      this.match.play(this.match.toMove, move);
    }
    this.step = target;
    if (target === this.length) this.playing = false;
  }

  private opening(): Match<Types> {
    return replay([this.game], { ...this.record, moves: [] });
  }
}

function arrow(action: string, label: string, path: string, press: () => void): TemplateResult {
  return html`<button part="button" data-action=${action} aria-label=${label} @click=${press}>
    <svg viewBox="0 0 12 12" width="14" aria-hidden="true">
      <path d=${path} fill="currentColor" />
    </svg>
  </button>`;
}

export function reviewControls(
  review: Review<GameTypes>,
  { names, say }: { names: readonly string[]; say: Say<TableKey> },
  changed: () => void,
  close: () => void,
): TemplateResult {
  const seek = (step: number, playing = false): void => {
    review.playing = playing;
    review.seek(step);
    changed();
  };
  const { step, length, playing } = review;
  const viewers = [
    ['spectator', say('spectator')],
    ...names.map((name, seat) => [`${seat}`, name]),
  ];
  return html`<div class="review">
    ${arrow('previous', say('previous'), 'M1 1h2v10H1zm10 0v10L3 6z', () => seek(step - 1))}
    <input
      type="range"
      data-focus
      aria-label=${say('reviewStep')}
      max=${length}
      .value=${`${step}`}
      @input=${(event: Event) => seek(Number(valueOf(event)))}
    />
    ${arrow('next', say('next'), 'M9 1h2v10H9zM1 1v10l8-5z', () => seek(step + 1))}
    <div class="row">
      ${button('autoplay', say(playing ? 'pause' : 'play'), () => seek(step < length ? step : 0, !playing), true)}
      ${select(say('reviewSeat'), viewers as [string, string][], `${review.viewer}`, (value) => {
        review.viewer = value === 'spectator' ? value : Number(value);
        changed();
      })}
      ${button('close', say('close'), close)}
    </div>
  </div>`;
}
