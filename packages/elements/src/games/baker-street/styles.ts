import { css } from 'lit';

/** `--u` is a hundredth of the board's width, but never so small that its text is lost. */
export const styles = css`
  .table {
    --_hand: 112px;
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
    grid-template: auto calc(42 * var(--u)) calc(19.5 * var(--u)) auto / minmax(0, 1fr);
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
  .overlay:not(.curtain) {
    gap: calc(1.5 * var(--u));
    background: var(--_paper);
  }
  .street {
    width: 100%;
    background: linear-gradient(#6a78a8, #f0b078 40%, #2b2118 60%);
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
  .thing {
    position: relative;
  }
  .thing > .face {
    display: contents;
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
      display: flex;
      gap: var(--u);
      align-items: center;
      padding: 0 var(--u);
      font-style: italic;
      font-weight: 400;
      text-align: left;
      svg {
        flex: none;
        width: calc(8.6 * var(--u));
      }
    }
    .tally {
      display: flex;
      gap: var(--u);
      align-items: center;
      font-size: calc(5 * var(--u));
      svg {
        width: calc(6.6 * var(--u));
      }
    }
    .meter {
      width: 88%;
    }
    em {
      display: flex;
      gap: 2px;
      justify-content: center;
      width: 100%;
      padding: 1px;
      svg {
        width: 1.1em;
      }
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
  .pile .chips {
    border-radius: var(--u);
    background: #0002;
    outline: 1px dashed #d9b35c88;
    outline-offset: -1px;
    p {
      width: 70%;
      font: italic calc(3.3 * var(--u)) / 1.15 var(--_serif);
      text-align: center;
    }
    &:has(p) {
      align-content: center;
    }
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
    .face > span {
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
      flex: 1 1 auto;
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
      height: calc(20 * var(--u));
    }
  }
  .evidence,
  .back {
    width: calc(13 * var(--u));
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
  }
  .thing:has(.place) {
    grid-template-rows: auto minmax(0, 1fr) auto;
    border-top-width: 1px;
  }
  .place {
    width: 100%;
    color: #fff;
    background: color-mix(in srgb, var(--_tint, #6c1c22) 80%, #000);
    white-space: nowrap;
    font: 600 calc(2.7 * var(--u)) / 1.2 system-ui;
  }
  .news .place {
    color: #2b2118;
    background: #ffe27a;
    &::after {
      content: '';
      display: inline-block;
      margin-left: 1px;
      border: 0.3em solid #0000;
      border-top: 0.7em solid;
      border-bottom: 0;
    }
  }
  .evidence {
    border-top-width: var(--u);
    .face > svg {
      width: 80%;
      height: 100%;
    }
    .face > b {
      font-size: calc(5 * var(--u));
    }
  }
  .known {
    display: flex;
    grid-row: 4;
    justify-content: space-evenly;
    width: 100%;
    color: #2b2118;
    background: #dccba4;
    svg {
      width: calc(3.5 * var(--u));
    }
  }
  .back {
    width: calc(16 * var(--u));
    gap: 1px;
    padding: 3px;
    .face > span {
      display: grid;
      place-items: center;
      width: 100%;
      height: 100%;
      background: #fbf3df;
      border-radius: 2px;
    }
    .face > .icons {
      grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
      > svg {
        grid-area: 1 / 1 / 3 / 3;
      }
      svg {
        width: 100%;
        height: 100%;
      }
    }
    .face > .values {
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
  .own > b small {
    font-size: 0.92em;
    font-weight: 400;
  }
  .own > div {
    height: calc(22.4 * var(--u));
    margin-top: 3px;
    gap: 4px;
  }
  .preview {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    > div > b {
      margin-bottom: 3px;
    }
    > div > div {
      height: calc(19 * var(--u));
    }
    .evidence {
      width: calc(16 * var(--u));
    }
    > :first-child > div {
      height: calc(15 * var(--u));
    }
  }
  .reasons {
    display: grid;
    gap: calc(1.5 * var(--u));
    font-size: calc(3.6 * var(--u));
    outline: none;
  }
  .census {
    display: grid;
    grid-template-columns: repeat(6, calc(12 * var(--u)));
    gap: 3px;
    justify-content: center;
    .chip {
      height: calc(8.4 * var(--u));
      font-size: calc(4.4 * var(--u));
      animation: none;
      forced-color-adjust: none;
    }
    .ruled-out {
      color: #0000;
      background: linear-gradient(to top right, #0000 47%, #8a7448 0 53%, #0000 0);
      border: 1px dashed #8a7448;
      svg {
        opacity: 0.2;
      }
    }
  }
  .stamp {
    justify-self: center;
    padding: 0 0.6em;
    color: var(--_accent);
    border: 4px double;
    border-radius: 6px;
    letter-spacing: 0.1em;
    text-transform: uppercase;
    rotate: -3deg;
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
  .reference {
    display: grid;
    gap: 4px;
    padding: 8px;
    border: 3px double var(--_line);
    font-size: 13px;
  }
  .case-file {
    padding-top: 8px;
  }
  @container (width >= 900px) {
    .table {
      --_hand: 160px;
    }
    .hand {
      --u: 5.4px;
    }
  }
  @media (forced-colors: active) {
    .thing {
      forced-color-adjust: none;
    }
  }
`;
