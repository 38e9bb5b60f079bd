import { css } from 'lit';

export const tileStyles = css`
  .blank {
    fill: #fbf3df;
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
  .rim {
    fill: none;
    stroke: #2b2118;
    stroke-width: 1.2;
    stroke-linejoin: round;
  }
  .backs {
    fill: #7a2028;
    stroke: #d9b35c;
    stroke-linejoin: round;
  }
  .pattern {
    fill: none;
    stroke-width: 5.5;
  }
  .band-a {
    fill: #2c58a8;
  }
  .pattern-a {
    stroke: #fff;
    stroke-width: 3;
    stroke-linecap: round;
    stroke-dasharray: 0 5;
    stroke-dashoffset: 2.5;
  }
  .band-b {
    fill: #2f7a48;
  }
  .pattern-b {
    stroke: #fff;
    stroke-dasharray: 1 4;
    stroke-dashoffset: 3;
  }
  .band-c {
    fill: #e8b020;
  }
  .pattern-c {
    stroke: #4a3208;
    stroke-width: 1.3;
    stroke-dasharray: 0 2 26 2;
  }
  .band-k {
    fill: #0c0808;
  }
  .band-u {
    fill: #6a2c94;
  }
  .pattern-u {
    stroke: #fff;
    stroke-dasharray: 0 8 4.5 5 4.5 8;
  }
  .band-v {
    fill: #f08020;
  }
  .pattern-v {
    stroke: #1c1008;
    stroke-width: 5;
    stroke-linecap: round;
    stroke-dasharray: 0 30;
    stroke-dashoffset: 15;
  }
  .band-w {
    fill: #50c8d8;
  }
  .pattern-w {
    stroke: #08242c;
    stroke-dasharray: 0 6 2.4 5.4 2.4 5.4 2.4 6;
  }
  .band-x {
    fill: #c02028;
  }
  .pattern-x {
    stroke: #fff;
    stroke-width: 2.4;
    stroke-dasharray: 0 9 12 9;
  }
  .band-y {
    fill: #f890c0;
  }
  .pattern-y {
    stroke: #38081c;
    stroke-width: 4.5;
    stroke-linecap: round;
    stroke-dasharray: 0 30 0 9;
    stroke-dashoffset: 19.5;
  }
  .band-z {
    fill: #6a4020;
  }
  .pattern-z {
    stroke: #fff;
    stroke-dasharray: 0 11 8 11;
  }
  .band-any {
    fill: #a09888;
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
