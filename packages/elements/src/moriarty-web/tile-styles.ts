import { css } from 'lit';

export const tileStyles = css`
  .blank {
    fill: #fbf3df;
    stroke: #2b2118;
    stroke-width: 1.2;
    stroke-linejoin: round;
    &.location {
      fill: #e3e8d4;
    }
    &.witness {
      fill: #e4e4f0;
    }
    &.informant {
      fill: #ecd9a8;
    }
    &.crime {
      fill: #f6d2c4;
    }
    &.moriarty {
      fill: #5c4858;
    }
  }
  .band,
  .pattern {
    fill: none;
    stroke-width: 5.5;
  }
  .band-a {
    stroke: #2c58a8;
  }
  .pattern-a {
    stroke: #fff;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-dasharray: 0 5;
    stroke-dashoffset: 2.5;
  }
  .band-b {
    stroke: #2f7a48;
  }
  .pattern-b {
    stroke: #fff;
    stroke-dasharray: 1 4;
    stroke-dashoffset: 3;
  }
  .band-c {
    stroke: #e8b020;
  }
  .pattern-c {
    stroke: #4a3208;
    stroke-width: 1.3;
  }
  .band-k {
    stroke: #0c0808;
  }
  .band-u {
    stroke: #6a2c94;
  }
  .pattern-u {
    stroke: #fff;
    stroke-dasharray: 0 8 4.5 5 4.5 8;
  }
  .band-v {
    stroke: #f08020;
  }
  .pattern-v {
    stroke: #1c1008;
    stroke-width: 5;
    stroke-linecap: round;
    stroke-dasharray: 0 30;
    stroke-dashoffset: 15;
  }
  .band-w {
    stroke: #50c8d8;
  }
  .pattern-w {
    stroke: #08242c;
    stroke-dasharray: 0 6 2.4 5.4 2.4 5.4 2.4 6;
  }
  .band-x {
    stroke: #c02028;
  }
  .pattern-x {
    stroke: #fff;
    stroke-width: 2.4;
    stroke-dasharray: 0 9 12 9;
  }
  .band-y {
    stroke: #f890c0;
  }
  .pattern-y {
    stroke: #38081c;
    stroke-dasharray: 7 16 7 0;
  }
  .band-z {
    stroke: #6a4020;
  }
  .pattern-z {
    stroke: #fff;
    stroke-dasharray: 0 11 8 11;
  }
  .band-any {
    stroke: #a09888;
  }
  .label {
    font: 700 9px var(--_serif);
    text-anchor: middle;
    dominant-baseline: central;
    fill: #2b2118;
    stroke: #fbf3df;
    stroke-width: 2.5;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .tile-picture {
    forced-color-adjust: none;
  }
`;
