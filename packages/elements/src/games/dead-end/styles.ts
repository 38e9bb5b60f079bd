import { css } from 'lit';

export const styles = css`
  .table {
    --_hand: 122px;
  }
  .house {
    position: relative;
    user-select: none;
    -webkit-user-select: none;
    forced-color-adjust: none;
    > svg {
      width: 100%;
    }
    .pieces {
      position: absolute;
      inset: 0;
      will-change: transform;
    }
    text {
      font: 700 12px system-ui;
      text-anchor: middle;
      dominant-baseline: central;
      fill: #2b2118;
    }
    .steps {
      fill: #fff;
      stroke: #2b2118;
      stroke-width: 3;
      paint-order: stroke;
    }
    [role='button'] {
      cursor: pointer;
      outline: 0;
    }
    .sprung {
      position: absolute;
      z-index: 2;
      top: 24%;
      background: #2b2118;
      left: 14%;
      width: 72%;
      border: 4px double #d9b35c;
      border-radius: var(--_radius);
      box-shadow: 0 6px 24px #000;
      opacity: 0;
      animation: vignette 2.7s;
      pointer-events: none;
    }
  }
  @keyframes vignette {
    8%,
    90% {
      opacity: 1;
    }
  }
  .ring {
    fill: #0000;
  }
  .lit .ring {
    fill: #ffd23f;
    stroke: #2b2118;
  }
  .lit .body {
    scale: 0.9;
  }
  .held .body {
    scale: 1.25;
  }
  .held .ring {
    scale: 1.3;
  }
  .fallen .body {
    scale: 0.7;
    filter: grayscale(0.8);
  }
  .crown {
    fill: #ffd23f;
    stroke: #2b2118;
    stroke-linejoin: round;
    &.mine {
      fill: #fff;
    }
  }
  .route {
    fill: none;
    stroke: light-dark(#7a1f24a0, #ffe9c0a0);
    stroke-width: 3;
    stroke-linecap: round;
    &.planned {
      stroke: light-dark(#0b3f91, #8fd0ff);
    }
  }
  .target {
    path {
      fill: #0000;
    }
    circle {
      fill: #ffd23f;
      stroke: #2b2118;
    }
    &.other circle {
      fill: #fffaf0;
      stroke-dasharray: 3 2;
    }
    &.goal circle {
      stroke: #b01018;
      stroke-width: 3;
    }
  }
  .house [role='button']:is(:hover, :focus-visible) > circle {
    stroke: light-dark(#0b3f91, #8fd0ff);
    stroke-width: 4;
    stroke-dasharray: none;
  }
  .hand {
    --_card: 66px;
    --_card-text: 10px;
    gap: 4px;
    .card > svg {
      width: 40px;
      color: #7a1f24;
    }
    .card:has(small) > svg {
      filter: grayscale(1);
    }
    .traps {
      --_card: 36px;
      gap: 2px;
      align-items: center;
      height: 36px;
      .card {
        gap: 0;
        height: 100%;
        padding: 2px;
        > svg {
          width: 100%;
        }
      }
    }
  }
  .large {
    --_card: 22cqi;
    --_card-text: max(11px, 2.8cqi);
    flex-wrap: wrap;
    gap: 6px;
  }
  .pair {
    display: flex;
    gap: 8px;
    justify-content: center;
    svg {
      width: 17cqi;
    }
  }
  .holdings {
    display: grid;
    gap: 4px;
    font-size: max(11px, 2.4cqi);
    > li {
      display: grid;
      grid-template-columns: 18cqi 1fr;
      gap: 4px;
      align-items: center;
      padding-top: 4px;
      border-top: 1px solid var(--_line);
      text-align: left;
    }
    ul {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 6px;
    }
    ul li {
      display: flex;
      gap: 2px;
      align-items: center;
      font-family: var(--_serif);
    }
    svg {
      width: 7cqi;
    }
    .fallen {
      text-decoration: line-through;
      svg {
        filter: grayscale(1);
      }
    }
  }
  .bluffs {
    font-size: max(12px, 2.4cqi);
    font-style: italic;
    text-align: left;
    li {
      margin: 0 0 3px 14px;
      list-style: disc;
    }
  }
  .evidence {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 12px;
    text-align: center;
    th,
    td {
      position: relative;
      overflow: hidden;
      border-bottom: 1px solid var(--_line);
      white-space: nowrap;
      text-overflow: ellipsis;
    }
    th:first-child {
      width: 112px;
      text-align: left;
    }
    th span {
      display: flex;
      gap: 4px;
      align-items: center;
      font: 13px var(--_serif);
    }
    svg {
      width: 24px;
    }
    b {
      color: var(--_good);
    }
    i {
      color: var(--_accent);
      font-style: normal;
    }
  }
`;
