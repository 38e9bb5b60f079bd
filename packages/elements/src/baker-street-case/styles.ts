import { css } from 'lit';

/** `--u` is a hundredth of the board's width, but never so small that its text is lost. */
export const styles = css`
  .table {
    --_hand: 108px;
    --_wide-desk: 380px;
  }
  .stage > *,
  .hand {
    --u: max(3.5px, 1cqi);
  }
  .hand {
    --u: 3.8px;
  }
  .clue {
    --_tint: #a87410;
  }
  .document {
    --_tint: #9c3434;
  }
  .track {
    --_tint: #35704a;
  }
  .witness {
    --_tint: #2c58a8;
  }
  .baize {
    display: grid;
    grid-template: auto calc(42 * var(--u)) calc(21 * var(--u)) auto / minmax(0, 1fr);
    gap: var(--u);
    padding-bottom: var(--u);
    color: #fbf3df;
    background: radial-gradient(#2f5a48, #1b382d);
    background-color: #1b382d;
    > :not(.street) {
      margin: 0 var(--u);
    }
    :focus-visible {
      outline-color: #fff;
    }
  }
  .street {
    width: 100%;
    background: linear-gradient(#4a5578, #c98f62 60%, #2b2118 0);
    forced-color-adjust: none;
    > path {
      fill: #dccba4;
    }
    .end {
      fill: #f09a88;
    }
    .here {
      fill: #ffe27a;
    }
    text {
      font: 700 11px var(--_serif);
      fill: #2b2118;
      text-anchor: middle;
    }
  }
  .thing,
  .chip {
    display: grid;
    min-width: 0;
    min-height: 0;
    padding: 0;
    place-items: center;
    color: #2b2118;
    background: #fbf3df;
    border: 1px solid var(--_tint, #8a7448);
    border-radius: var(--u);
    font: 700 calc(3.4 * var(--u)) / 1.05 var(--_serif);
    text-align: center;
    i,
    em {
      font-style: normal;
    }
  }
  .lit {
    box-shadow:
      0 0 0 2px #ffc933,
      0 0 8px 2px #ffc933;
  }
  .thing[aria-current],
  .pointed {
    box-shadow: 0 0 0 3px light-dark(#d98a00, #ffe27a);
    translate: 0 -2px;
  }
  .piles {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
    gap: calc(1.5 * var(--u));
  }
  .pile {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--u);
  }
  .lead {
    grid-template: auto 1fr auto auto auto / minmax(0, 1fr);
    height: calc(27 * var(--u));
    overflow: hidden;
    small {
      width: 100%;
      padding: 1px;
      color: #fff;
      background: color-mix(in srgb, var(--_tint, #555) 80%, #000);
      font-size: calc(3.2 * var(--u));
    }
    .name {
      font-style: italic;
      font-weight: 400;
    }
    .tally {
      display: flex;
      gap: var(--u);
      align-items: center;
      font-size: calc(5 * var(--u));
      svg {
        width: calc(7.5 * var(--u));
      }
    }
    .meter {
      width: 88%;
    }
    em {
      width: 100%;
      padding: 1px;
      font: 400 calc(2.9 * var(--u)) / 1.1 system-ui;
    }
    &.confirmed em {
      color: #fff;
      background: #7a1f24;
      font-weight: 700;
    }
  }
  .meter {
    width: 100%;
    height: calc(1.6 * var(--u));
    margin-block: 1px;
    background: #dccba4;
    fill: var(--_tint, #7a1f24);
    forced-color-adjust: none;
    .ticks {
      stroke: #fbf3df;
      stroke-dasharray: 0 0.92 0.08 0;
    }
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 1px;
    align-content: start;
    justify-content: center;
  }
  .chip {
    display: flex;
    flex: 0 1 calc(7.3 * var(--u));
    justify-content: center;
    height: max(24px, 6.6 * var(--u));
    animation: turn 0.4s;
    svg {
      width: 58%;
    }
    &.against {
      background: #d6c8ac;
      border-style: dashed;
    }
    &.free {
      background: none;
      border: 1px dashed #fbf3df99;
      animation: none;
    }
  }
  .pile .chips:has(> :nth-child(9)) .chip {
    height: calc(4.2 * var(--u));
  }
  .hidden,
  .back {
    background: #6c1c22 repeating-linear-gradient(45deg, #fff1 0 2px, #0000 0 5px);
    border-color: #d9b35c;
  }
  .impossible {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: var(--u);
    .chips {
      flex-wrap: nowrap;
    }
  }
  .gauge {
    place-items: center stretch;
    padding: 2px calc(2 * var(--u));
    span {
      display: flex;
      justify-content: space-between;
    }
    small {
      font: 400 calc(3 * var(--u)) / 1.2 system-ui;
    }
  }
  .partners {
    display: flex;
    gap: calc(2 * var(--u));
    justify-content: center;
    > div {
      flex: 1 1 0;
      min-width: 0;
    }
  }
  :is(.partners > div, .own, .preview > div) {
    text-align: center;
    > b {
      display: block;
      overflow: hidden;
      font: 700 calc(3.4 * var(--u)) / 1.3 var(--_serif);
      white-space: nowrap;
      text-overflow: ellipsis;
    }
    > div {
      display: flex;
      gap: 2px;
      justify-content: center;
      height: calc(17.5 * var(--u));
    }
  }
  .evidence,
  .back {
    flex: 0 1 calc(13 * var(--u));
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
  }
  .evidence {
    border-top-width: var(--u);
    > svg {
      width: 80%;
      height: 100%;
    }
    > b {
      font-size: calc(5 * var(--u));
    }
  }
  .known {
    display: flex;
    grid-row: 3;
    justify-content: space-evenly;
    width: 100%;
    color: #2b2118;
    background: #dccba4;
    svg {
      width: calc(3.5 * var(--u));
    }
  }
  .back {
    flex-basis: calc(16 * var(--u));
    gap: 1px;
    padding: 3px;
    > span {
      display: grid;
      place-items: center;
      width: 100%;
      height: 100%;
      background: #fbf3df;
      border-radius: 2px;
    }
    .icons {
      grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
      > svg {
        grid-area: 1 / 1 / 3 / 3;
      }
      svg {
        width: 100%;
        height: 100%;
      }
    }
    .values {
      grid-template-columns: repeat(3, 1fr);
      height: calc(6.4 * var(--u));
      font-size: calc(3 * var(--u));
      b {
        grid-column: span 3;
        font-size: calc(5.6 * var(--u));
      }
    }
    i {
      width: 100%;
      height: 100%;
      min-height: 0;
    }
    .not {
      color: #0000;
      background: linear-gradient(to top right, #0000 45%, #8a7448 0 55%, #0000 0) #c9b994;
      svg {
        opacity: 0.15;
      }
    }
  }
  .own > div {
    height: 80px;
    gap: 4px;
  }
  .preview {
    display: grid;
    gap: 2px;
    > div > div {
      height: calc(19 * var(--u));
    }
    .evidence {
      flex-basis: calc(16 * var(--u));
    }
    > :first-child > div {
      height: calc(15 * var(--u));
    }
  }
  .member {
    display: flex;
    gap: 10px;
    align-items: center;
    text-align: left;
    svg {
      width: 52px;
    }
  }
  .tale {
    font: italic calc(4.4 * var(--u)) / 1.25 var(--_serif);
  }
  .case-file {
    padding-top: 8px;
  }
  @media (forced-colors: active) {
    .thing {
      forced-color-adjust: none;
    }
  }
`;
