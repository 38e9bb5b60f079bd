import { css, html, type TemplateResult } from 'lit';
import { endingSlot } from './slots.js';
import { tinted } from './tint.js';

interface Ending {
  isWon: boolean;
  /** A word or two, on the banner. */
  title: string;
  label: string;
  story: unknown;
}

/** It fills its parent, which must be a positioned size container. */
export function endingScene({ isWon, title, label, story }: Ending): TemplateResult {
  return html`<div
    class="overlay ending ${isWon ? 'won' : 'lost'}"
    part="ending"
    tabindex="0"
    role="group"
    aria-label=${label}
  >
    <p class="banner">${title}</p>
    ${endingSlot} ${story}
  </div>`;
}

/** A win is daylight and gold, and a loss is night and rain, in either theme. */
export const endingStyles = css`
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2cqmin;
    align-content: safe center;
    padding: 6px;
    overflow: auto;
    background: color-mix(in srgb, var(--_table) 92%, transparent);
    text-align: center;
    outline-offset: -3px;
    h3 {
      font-size: clamp(17px, 5cqmin, 28px);
      text-wrap: balance;
    }
  }
  .ending {
    justify-items: center;
    color: var(--_ink);
    > * {
      max-width: 100%;
    }
    &.won {
      --_ink: var(--_card-ink);
      --_muted: ${tinted('#54421f')};
      --_line: ${tinted('#b08a38')};
      color-scheme: light;
      background:
        radial-gradient(circle at 50% 40%, ${tinted('#fff8dc')} 15%, transparent 75%),
        repeating-conic-gradient(
            at 50% 40%,
            var(--_derived-strong-highlight, #f2bf47) 0 7.5deg,
            var(--_derived-highlight, #fbdc82) 0 15deg
          )
          var(--_derived-highlight, #fbdc82);
    }
    &.lost {
      --_ink: #eef1f6;
      --_muted: #bcc5d6;
      --_line: #4a5670;
      color-scheme: dark;
      background: linear-gradient(#10151f, #27324a) #1b2334;
    }
  }
  /* An ending hides the board, so the board need not be laid out. */
  .board:has(+ .ending) {
    content-visibility: hidden;
  }
  div:has(> .ending) {
    overflow: clip;
    &::after {
      content: '';
      position: absolute;
      inset: -100% 0 0;
      z-index: 1;
      pointer-events: none;
    }
  }
  div:has(> .won)::after {
    background:
      radial-gradient(3px 6px, #9c3434 95%, #0000) 0 0 / 113px 131px,
      radial-gradient(6px 3px, #1f6340 95%, #0000) 31px 50px / 137px 97px,
      radial-gradient(3px 3px, #34558c 95%, #0000) 60px 20px / 89px 167px;
    transform: skewY(-28deg);
    opacity: 0;
    animation: confetti 3s ease-in;
  }
  div:has(> .lost)::after {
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
      color: ${tinted('#fffaf0')};
      background: var(--_card-accent);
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
