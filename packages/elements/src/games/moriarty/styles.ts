import { css } from 'lit';

export const styles = css`
  .table {
    --_hand: 78px;
  }
  .cork {
    position: relative;
    background: light-dark(#b98c58, #4a3622) radial-gradient(#0002 1px, #0000 1.5px) 0 0 / 9px 7px;
    border: 4px solid light-dark(#6a4428, #2a1c10);
    user-select: none;
    -webkit-user-select: none;
  }
  .stakes {
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 2px 2px 2px 6px;
    background: var(--_panel);
    p {
      display: flex;
      flex: 1;
      flex-wrap: wrap;
      column-gap: 8px;
      align-content: center;
      justify-content: space-between;
      height: 30px;
      font: max(13px, 2.8cqi) / 1.1 var(--_serif);
    }
    button {
      min-height: 28px;
      padding: 0 8px;
    }
  }
  .wall {
    aspect-ratio: 1;
    overflow: auto;
    contain: size;
    forced-color-adjust: none;
    > svg {
      width: 100%;
      /* Without this, each change of scale lays out every name again and repaints the background. */
      text-rendering: geometricPrecision;
      will-change: transform;
    }
    .zoom-1 {
      width: 170%;
    }
    .zoom-2 {
      width: 270%;
    }
    [role='button'] {
      cursor: pointer;
      outline: 0;
    }
  }
  .moving :is(.tile, .turned) {
    transition: transform 0.45s;
  }
  .glow {
    fill: none;
    stroke-linejoin: round;
  }
  .lit .blank {
    fill: #fff078;
  }
  .lit > .glow {
    stroke: #2b2118;
    stroke-width: 3;
  }
  .held > .glow,
  .tile:focus-visible > .glow,
  .ghost:is(:hover, :focus-visible) circle {
    stroke: light-dark(#0b3f91, #8fd0ff);
    stroke-width: 5;
  }
  .shield {
    fill: #2c58a8;
    stroke: #fff;
    stroke-width: 1.5;
  }
  .open,
  .weak {
    fill: #ffd23f;
    stroke: #2b2118;
    path {
      stroke-width: 2;
    }
  }
  .open {
    fill: #fff;
    path {
      fill: none;
      stroke-width: 1.5;
    }
  }
  .casing,
  .thread {
    fill: none;
    stroke: #d01820;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-dasharray: 1;
    animation: pull 0.9s;
  }
  .casing {
    stroke: #fffd;
    stroke-width: 4;
  }
  .pin {
    fill: #d9b35c;
    stroke: #2b2118;
  }
  .foreseen {
    position: absolute;
    inset: auto 0 0;
    padding: 1px 6px;
    background: color-mix(in srgb, var(--_panel) 90%, transparent);
    font-size: 12px;
    line-height: 1.2;
    pointer-events: none;
    &:has(+ .blow) {
      padding-right: 25%;
    }
  }
  @keyframes pull {
    from {
      stroke-dashoffset: 1;
    }
  }
  .halo {
    fill: #ffe27a;
    stroke: #2b2118;
  }
  .bars {
    stroke: #2b2118;
    stroke-width: 2;
  }
  .ghost {
    > g > g {
      opacity: 0.75;
      pointer-events: none;
    }
    .rest {
      opacity: 0.25;
    }
    &:is(:hover, :focus-visible) g {
      opacity: 1;
    }
    circle {
      fill: #ffe27a;
      stroke: #2b2118;
    }
    &.solving circle {
      fill: #9ce0a8;
    }
    .plus {
      fill: none;
      stroke: #2b2118;
      stroke-width: 3;
    }
  }
  .blow {
    --_card: 100%;
    --_card-text: max(11px, 2.6cqi);
    position: absolute;
    right: 6px;
    bottom: 6px;
    width: 21%;
    pointer-events: none;
  }
  .hand {
    padding: 2px 4px;
  }
  .tray {
    display: flex;
    gap: 2px;
    align-items: safe center;
    justify-content: safe center;
    scrollbar-width: thin;
    height: calc(var(--_hand) - 4px);
    padding: 2px;
    overflow: auto;
  }
  .hint {
    background: var(--_wash);
    font-size: 13px;
  }
  .loose {
    flex: 0 1 54px;
    min-width: min-content;
    padding: 1px 0;
    background: none;
    border: 1px solid transparent;
    font: 600 10px var(--_serif);
    overflow-wrap: normal;
    svg {
      width: 50px;
      margin: auto;
    }
    &.lit,
    &[aria-current] {
      background: var(--_wash);
      border-color: var(--_brass);
    }
    &[aria-current] {
      box-shadow: 0 0 0 2px var(--_accent);
    }
  }
  .tray:has(> :nth-child(6)) svg {
    width: 42px;
  }
  @container (width >= 760px) {
    .table {
      --_hand: 100px;
    }
    .tray:not(:has(> :nth-child(8))) > .loose {
      flex-basis: 74px;
      font-size: 13px;
      svg {
        width: 68px;
      }
    }
  }
  .actions > button:has(> svg) {
    flex-basis: 0;
    padding: 2px;
    font: 700 12px var(--_serif);
    svg {
      width: 32px;
      margin: auto;
    }
    &[data-action^='keep'] {
      display: flex;
      align-items: center;
      justify-content: center;
      svg {
        flex: none;
        width: 68px;
        margin: 0;
      }
    }
  }
  .actions:has(svg) > [data-action='hint'] {
    flex: 0 0 auto;
  }
  .member {
    display: flex;
    gap: 10px;
    align-items: center;
    text-align: left;
    svg {
      width: 44px;
    }
  }
  .team {
    gap: 6px;
    padding-top: 6px;
    font-size: 13px;
  }
  .trail {
    font: italic max(13px, 2.6cqi) / 1.2 var(--_serif);
    > div {
      display: flex;
      gap: 10px;
      width: fit-content;
      margin: auto;
      background: linear-gradient(#0000 46%, #d01820 0 54%, #0000 0);
    }
    svg {
      flex: 0 1 max(28px, 6cqi);
      width: max(28px, 6cqi);
      background: #fbf3df;
      border-radius: 50%;
    }
  }
`;
