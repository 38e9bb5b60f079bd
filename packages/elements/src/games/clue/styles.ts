import { css } from 'lit';

export const styles = css`
  .house {
    position: relative;
    aspect-ratio: 492 / 512;
    user-select: none;
    -webkit-user-select: none;
    forced-color-adjust: none;
    > svg {
      width: 100%;
    }
    text {
      font: 700 14px var(--_serif);
      text-anchor: middle;
      dominant-baseline: central;
      fill: var(--_ink);
      stroke: var(--_paper);
      stroke-width: 3.5;
      stroke-linejoin: round;
      paint-order: stroke;
    }
    .pieces {
      position: absolute;
      inset: 0;
      will-change: transform;
    }
    .die {
      position: absolute;
      top: 37.5%;
      left: 41.5%;
      width: 13%;
      filter: drop-shadow(0 3px 3px #000a);
      animation: tumble 0.4s;
      pointer-events: none;
    }
  }
  @keyframes tumble {
    from {
      rotate: -200deg;
      scale: 0.3;
    }
  }
  [data-action^='go-'] {
    font: 700 15px/1.1 var(--_serif);
    small {
      font: 12px system-ui;
    }
  }
  .halo {
    fill: #ffe27a;
    stroke: #2b2118;
  }
  .target {
    fill: #ffc933b0;
    stroke: light-dark(#7a1f24, #fff3c4);
    stroke-width: 2;
    stroke-linejoin: round;
    cursor: pointer;
    outline: 0;
    &.room {
      fill: #ffe27a48;
      stroke: #ffc933;
      stroke-width: 5;
    }
    &:is(:hover, :focus-visible) {
      stroke: light-dark(#0b3f91, #8fd0ff);
      stroke-width: 6;
    }
  }
  .shown {
    --_card: 24cqi;
    --_card-text: max(12px, 3cqi);
    position: absolute;
    top: 27%;
    left: 31%;
    width: 34%;
    padding: 4px 4px 8px;
    background: var(--_paper);
    border: 3px double var(--_brass);
    border-radius: var(--_radius);
    box-shadow: 0 4px 14px #000a;
    font-weight: 600;
    text-align: center;
  }
  .large {
    --_card: 25cqi;
    --_card-text: max(12px, 3cqi);
    gap: 8px;
  }
  .picking {
    --_card: 15cqi;
    --_card-text: max(9.5px, 2.5cqi);
    gap: 6px 0.6cqi;
    &.room,
    &.suggest {
      flex-wrap: wrap;
    }
    &.room {
      --_card: 18cqi;
      .card > svg {
        width: 62%;
      }
    }
    &.suggest {
      --_card: 25cqi;
      --_card-text: max(12px, 2.8cqi);
      gap: 6px;
      .card > svg {
        width: 58%;
      }
      + * {
        padding-top: 2.4cqi;
        border-top: 1px solid var(--_line);
      }
    }
  }
  .hand .cards {
    --_card: 70px;
    &[data-count='6'] {
      --_card-text: 10px;
      gap: 2px;
    }
  }
  @container (width < 1100px) {
    .hand .cards[data-count='9'] {
      --_card: 19%;
      --_card-text: 10px;
      flex-wrap: wrap;
      gap: 2px;
      .card {
        gap: 0;
        padding: 3px 0;
        > svg {
          width: 26px;
        }
      }
    }
  }
  .frame .monogram {
    font: 700 34px var(--_serif);
    text-anchor: middle;
    dominant-baseline: central;
    fill: #2b2118;
    stroke: none;
  }
  .hindsight {
    padding-block: 4px 8px;
    font-size: 13px;
    > ul > li {
      padding: 6px 0;
      border-bottom: 1px solid var(--_line);
    }
    .row svg {
      width: 22px;
    }
    h4 {
      margin-top: 8px;
      font-size: 14px;
    }
    button {
      flex: none;
      min-height: 28px;
    }
  }
  .chart {
    width: 100%;
    margin-block: 2px;
    overflow: visible;
    fill: var(--_wash);
    stroke: var(--_brass);
    .now {
      stroke: var(--_ink);
      stroke-width: 2;
    }
    .knew {
      fill: var(--_accent);
      stroke: var(--_paper);
    }
  }
  .held {
    display: grid;
    gap: 2px;
    justify-content: center;
    font-size: max(12px, 2.6cqi);
    text-align: left;
    li {
      display: flex;
      gap: 6px;
      align-items: center;
    }
    svg {
      width: 1.6em;
    }
  }
`;
