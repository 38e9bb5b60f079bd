import { css } from 'lit';
import { tinted } from '../../base/tint.js';

/** Tiles, pawns and marks, wherever they are drawn. Faces are plain, so that colour means a border. */
export const tileStyles = css`
  .drawn {
    forced-color-adjust: none;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .mount {
    fill: var(--_card-paper);
    stroke: var(--_card-paper);
    stroke-width: 4;
  }
  .blank {
    fill: ${tinted('#fffaf0')};
    &.crime {
      fill: #f3d3c8;
    }
    &.moriarty {
      fill: #5c161b;
    }
    .traced & {
      fill: #ffdf70;
    }
  }
  .backs {
    fill: #7a2028;
    stroke: ${tinted('#d9b35c')};
    stroke-width: 3;
  }
  .band {
    stroke: var(--_card-ink);
    stroke-width: 0.7;
  }
  .pattern {
    fill: none;
    stroke: #fff;
    stroke-width: 1.8;
  }
  .band-a {
    fill: #1f5fd0;
  }
  .pattern-a {
    stroke-width: 4.2;
  }
  .band-b {
    fill: #1c9048;
  }
  .band-c {
    fill: #f6c61c;
  }
  .pattern-c {
    stroke: #3a2806;
  }
  .band-k {
    fill: #0c0808;
    stroke: ${tinted('#8a7f70')};
  }
  .band-u {
    fill: #7a28b0;
  }
  .band-v {
    fill: #ff7d14;
  }
  .pattern-v {
    stroke: #1c1008;
    stroke-width: 6.6;
  }
  .band-w {
    fill: #48d4e4;
  }
  .pattern-w {
    stroke: #08242c;
  }
  .band-x {
    fill: #d81824;
  }
  .band-y {
    fill: #ff94c8;
  }
  .band-z {
    fill: #74421a;
  }
  .pattern-u,
  .pattern-y,
  .pattern-z {
    fill: #fff;
    stroke: none;
  }
  .pattern-y {
    fill: #38081c;
  }
  .label {
    font-family: var(--_serif);
    font-weight: 700;
    letter-spacing: -0.02em;
    text-anchor: middle;
    dominant-baseline: central;
    fill: var(--_card-ink);
    stroke: ${tinted('#fffaf0')};
    paint-order: stroke;
  }
  .casing,
  .thread {
    fill: none;
    stroke: #b3121b;
    stroke-width: 3.5;
    stroke-dasharray: 1;
    animation: pull 1.2s;
  }
  .casing {
    stroke: #fff3b0;
    stroke-width: 8;
  }
  @keyframes pull {
    from {
      stroke-dashoffset: 1;
    }
  }
  .pin {
    fill: var(--_card-paper);
    stroke: var(--_card-ink);
    stroke-width: 1;
    .in-turn > & {
      fill: #ffd23f;
    }
    .shield > & {
      fill: #1d3f80;
      stroke: #fff;
    }
    .weak > & {
      fill: #b3121b;
      stroke: #fff;
    }
  }
  .sign {
    fill: #fff;
  }
  .bars {
    stroke: #16100a;
    stroke-width: 2;
  }
`;
