import { css } from 'lit';
import { tinted } from '../../../base/tint.js';

export const storyStyles = css`
  .premise {
    display: grid;
    gap: 0.35em;
    font: 1em/1.3 var(--_serif);
  }
  .dateline {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.8em;
    font: max(11px, 0.86em) var(--deerstalker-font, system-ui, sans-serif);
    b {
      color: var(--_accent);
    }
  }
  .scene .cast {
    display: flex;
    gap: 0.3em;
    padding-bottom: 0.3em;
    font: 700 max(11px, 0.8em) / 1.1 var(--_serif);
    text-align: center;
    hyphens: manual;
    li {
      flex: 1 1 0;
      min-width: 0;
    }
    li svg {
      width: 4em;
      margin: 0 auto 0.2em;
    }
  }
  .scene > [data-action='to-grid'] {
    width: 100%;
    min-height: 44px;
    margin-bottom: 0.6em;
    font: 700 16px var(--_serif);
  }
  /* The story's end is on a slip of paper, and the confetti falls behind it. */
  .reveal:has(.told) {
    z-index: 1;
    > .ending {
      z-index: auto;
    }
  }
  .reveal .told {
    z-index: 2;
    max-width: min(96%, 30em);
    padding: 0.4em 0.8em;
    color: var(--_card-ink);
    background: ${tinted('#fffaf0')};
    border: 1px solid ${tinted('#b08a38')};
    border-radius: var(--_radius);
    font: clamp(14px, 3.8cqmin, 20px) / 1.3 var(--_serif);
    text-wrap: balance;
    i {
      display: block;
      margin-top: 0.4em;
    }
  }
  @container (width < 600px) {
    /* Beside the grid there is room only for the sizes of the hands. */
    .spread:not(.listing) .scene:has(.premise) :is(h3, .premise, .aim, button),
    /* The story has the whole height until the reader turns to the grid. */
    .listing:has([data-action='to-grid']) .dock {
      display: none;
    }
    /* Three suspects leave room for taller rows. */
    .papers:has(.cast > :nth-child(3):last-child) .marks {
      --_rows: 20;
    }
    .listing .scene:has(.premise) {
      h3 {
        padding-block: 0.3em 0.1em;
        font-size: 1.45em;
      }
      > p {
        margin-block: 0.3em 0.7em;
      }
    }
  }
  @container (width < 350px) {
    .spread:not(.listing) .papers:has(.premise) > * > p {
      font-size: 11px;
      line-height: 1.2;
    }
  }
  @container (width >= 600px) {
    .scene > [data-action='to-grid'] {
      display: none;
    }
    .premise + p {
      font-size: 0.9em;
    }
  }
  @container (width >= 1000px) {
    .premise {
      grid-template: auto 1fr / 1fr 1fr;
      column-gap: 0.8em;
      > .cast {
        grid-area: 1 / 2 / 3;
      }
    }
  }
`;
