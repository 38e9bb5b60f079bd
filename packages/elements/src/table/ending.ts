import { peopleIn } from '@deerstalker/core/session';
import { css, html, type TemplateResult } from 'lit';
import { picture } from '../base/controls.js';
import { ICONS } from '../base/art/icons.js';
import type { BoardTypes, Ending, Scene } from './presenter.js';

/** Whether a person at this table won. Among bots alone, whether anyone did. */
function isWon({ view, seats }: Scene<BoardTypes>): boolean {
  const [winners, people] = [view.outcome?.winners ?? [], peopleIn(seats)];
  return winners.some((seat) => !people.length || people.includes(seat));
}

export function endingScene(
  scene: Scene<BoardTypes>,
  { title, headline, story }: Ending,
): TemplateResult {
  const mood = isWon(scene) ? 'won' : 'lost';
  return html`<div
    class="overlay ending ${mood}"
    part="ending"
    tabindex="0"
    role="group"
    aria-label=${headline}
  >
    <p class="banner">${title ?? scene.t(mood)}</p>
    ${story}
  </div>`;
}

/** Lifts the last scene off the board, and puts it back. */
export function boardToggle({ t }: Scene<BoardTypes>, isOn: boolean, press: () => void): unknown {
  return html`<button
    class="pictured"
    part="button"
    data-action="see-board"
    aria-pressed=${isOn}
    @click=${press}
  >
    ${picture(ICONS.board)}${t('seeBoard')}
  </button>`;
}

/** A win is daylight and gold, and a loss is night and rain, in either theme. */
export const endingStyles = css`
  .ending {
    justify-items: center;
    color: var(--_ink);
    > * {
      max-width: 100%;
    }
    &.won {
      --_ink: #2b2118;
      --_muted: #54421f;
      --_line: #b08a38;
      color-scheme: light;
      background:
        radial-gradient(circle at 50% 40%, #fff8dc 15%, #fff8dc00 75%),
        repeating-conic-gradient(at 50% 40%, #f2bf47 0 7.5deg, #fbdc82 0 15deg) #fbdc82;
    }
    &.lost {
      --_ink: #eef1f6;
      --_muted: #bcc5d6;
      --_line: #4a5670;
      color-scheme: dark;
      background: linear-gradient(#10151f, #27324a) #1b2334;
    }
  }
  .stage:has(> .ending) {
    overflow: clip;
    &::after {
      content: '';
      position: absolute;
      inset: -100% 0 0;
      z-index: 1;
      pointer-events: none;
    }
  }
  .stage:has(> .won)::after {
    background:
      radial-gradient(3px 6px, #9c3434 95%, #0000) 0 0 / 113px 131px,
      radial-gradient(6px 3px, #1f6340 95%, #0000) 31px 50px / 137px 97px,
      radial-gradient(3px 3px, #34558c 95%, #0000) 60px 20px / 89px 167px;
    transform: skewY(-28deg);
    opacity: 0;
    animation: confetti 3s ease-in;
  }
  .stage:has(> .lost)::after {
    background:
      radial-gradient(0.8px 16px, #cfdcf544, #0000) 0 0 / 37px 89px,
      radial-gradient(0.8px 11px, #cfdcf533, #0000) 19px 40px / 53px 61px;
    animation: rain 0.9s 5 linear;
  }
  @keyframes confetti {
    0%,
    75% {
      opacity: 1;
    }
    to {
      translate: 0 50%;
    }
  }
  @keyframes rain {
    to {
      translate: 0 50%;
    }
  }
  .banner {
    padding: 0.2em 1.3em;
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.6em) 50%, 100% 100%, 0 100%, 0.6em 50%);
    font: 700 clamp(22px, 7.5cqmin, 42px) / 1.15 var(--_serif);
    animation: unfurl 0.5s;
    .won > & {
      color: #fffaf0;
      background: #7a1f24;
    }
    .lost > & {
      background: #05080d;
      font-style: italic;
      font-weight: 400;
    }
  }
  @keyframes unfurl {
    from {
      scale: 0 1;
    }
  }
`;
