import { css } from 'lit';
import { tinted } from '../../base/tint.js';

/** The pictures of the rules and of the ending. */
export const storyStyles = css`
  .rules p {
    white-space: pre-line;
  }
  .figure {
    > .chain {
      flex: 0 1 auto;
      min-width: 0;
    }
    > .blow {
      flex: none;
      flex-direction: column;
      gap: 3px;
    }
    .played {
      justify-content: start;
      gap: 6px;
      padding-inline: 4px 10px;
      font-size: 12px;
    }
  }
  .named {
    display: grid;
    flex: 0 1 76px;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    min-width: 0;
    font: 700 12px/1.2 var(--_serif);
    white-space: nowrap;
    > svg {
      width: 100%;
    }
  }
  .cast {
    display: grid;
    grid-template-columns: repeat(3, 68px);
    svg {
      width: 40px;
    }
  }
  .ending {
    grid-auto-rows: max-content;
  }
  .finale {
    width: min(100%, 95cqh);
    .cobweb {
      stroke-width: 1.6;
      opacity: 0.35;
    }
  }
  .cell {
    fill: none;
    stroke: #1c1610;
    stroke-width: 3.5;
  }
  .door {
    animation: lock 0.7s 0.3s backwards ease-in;
  }
  @keyframes lock {
    from {
      translate: 0 -120px;
    }
  }
  .unsolved {
    max-width: 46em;
    font: 14px/1.25 var(--_serif);
  }
  .trails {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 14px;
    justify-content: center;
  }
  .trail {
    flex: 0 1 340px;
    font: italic 13px/1.15 var(--_serif);
    > div {
      display: flex;
      gap: 10px;
      width: fit-content;
      max-width: 100%;
      margin: 0 auto 2px;
      background: linear-gradient(#0000 45%, #b3121b 0 55%, #0000 0);
    }
    svg {
      flex: 0 1 30px;
      width: 30px;
      min-width: 0;
      background: ${tinted('#fffaf0')};
      border-radius: 50%;
      box-shadow: 0 0 0 1px var(--_card-ink);
    }
  }
`;
