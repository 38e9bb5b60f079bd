import { css } from 'lit';

/** Every area has a fixed height, or takes it from the board, so that no phase moves the page. */
export const layout = css`
  .table {
    position: relative;
    display: grid;
    grid-template:
      'seats' 46px 'stage' auto 'desk' 240px 'hand' var(--_hand, 100px)
      / minmax(0, 1fr);
    > * {
      min-width: 0;
      min-height: 0;
    }
  }
  .seats {
    grid-area: seats;
    display: flex;
    gap: 2px;
    padding: 3px 4px;
    li {
      display: grid;
      flex: 1 1 0;
      grid-template: 1fr 1fr / auto minmax(0, 1fr);
      column-gap: 4px;
      min-width: 0;
      padding: 2px 3px;
      border: 1px solid transparent;
      border-radius: var(--_radius);
    }
    svg {
      grid-row: span 2;
      align-self: center;
      width: 28px;
    }
    b,
    small {
      overflow: hidden;
      font-size: 11px;
      line-height: 1.25;
      white-space: nowrap;
      text-overflow: ellipsis;
    }
    b {
      align-self: end;
      font: 700 13px/1.2 var(--_serif);
    }
    small {
      color: var(--_muted);
    }
    [aria-current='true'] {
      background: var(--_wash);
      border-color: var(--_brass);
    }
    .out b {
      text-decoration: line-through;
    }
    .out svg {
      filter: grayscale(1);
    }
    &:is([data-count='5'], [data-count='6']) li {
      grid-template: auto auto / minmax(0, 1fr);
      justify-items: center;
      padding: 0 1px;
      svg {
        grid-row: auto;
        width: 24px;
      }
      b {
        max-width: 100%;
        font-size: 12px;
        line-height: 1.1;
      }
      small {
        position: absolute;
        clip-path: inset(50%);
      }
      &::after {
        content: attr(data-cards) / '';
        position: absolute;
        margin: 6px 0 0 38px;
        font-size: 12px;
      }
    }
  }
  .stage {
    grid-area: stage;
    position: relative;
    justify-self: center;
    width: 100%;
    max-width: 560px;
    container-type: inline-size;
  }
  .overlay {
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.4cqi;
    align-content: safe center;
    padding: 8px;
    overflow: auto;
    background: color-mix(in srgb, var(--_paper) 94%, transparent);
    text-align: center;
    h3 {
      font-size: clamp(18px, 5cqi, 28px);
      text-wrap: balance;
    }
  }
  .curtain {
    justify-items: center;
    color: #fbf3df;
    background: #5c161b repeating-linear-gradient(90deg, #0004, #0000 18px, #fff1 30px, #0004 48px);
    border-top: 10px solid #b08a38;
    > svg {
      width: 84px;
      color: #d9b35c;
    }
    button {
      min-height: 48px;
      padding: 0 24px;
      color: #2b2118;
      background: #fbf3df;
    }
    :focus-visible {
      outline-color: #fbf3df;
    }
  }
  .desk {
    grid-area: desk;
    display: grid;
    grid-template: 46px minmax(48px, max-content) minmax(64px, 1fr) / minmax(0, 1fr);
    padding: 0 4px;
    contain: size;
  }
  .prompt {
    display: grid;
    align-content: safe center;
    padding: 0 4px;
    overflow: auto;
    font: 600 15px/1.2 var(--_serif);
    outline-offset: -3px;
    outline-width: 1px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-content: start;
    padding: 2px 4px;
    overflow: auto;
    > button {
      flex: 1 1 28%;
      min-width: min-content;
      min-height: 44px;
      padding: 0 6px;
      overflow-wrap: normal;
      outline-offset: -1px;
      small {
        display: block;
        font-weight: 400;
      }
    }
  }
  .review {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 6px;
    width: 100%;
    > button {
      padding: 0 14px;
    }
    input {
      padding: 0;
    }
    .row {
      grid-column: 1 / -1;
      flex-wrap: nowrap;
      > * {
        flex: 1 1 auto;
        min-height: 44px;
      }
    }
  }
  .covered {
    padding: 24px 16px;
    text-align: center;
  }
  .log {
    /* Reversed, so that it stays scrolled to the newest line. */
    display: flex;
    flex-direction: column-reverse;
    margin: 4px 4px 0;
    overflow: auto;
    font-size: 13px;
    background: var(--_panel);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    > div {
      flex: 1 0 auto;
    }
    p {
      position: relative;
      padding: 3px 6px 3px 30px;
      border-left: 3px solid transparent;
    }
    svg {
      position: absolute;
      top: 2px;
      left: 5px;
      width: 20px;
    }
    .fresh {
      border-color: var(--_brass);
    }
  }
  .hand {
    grid-area: hand;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    padding: 4px 8px;
    text-align: center;
  }
  .secrets {
    max-height: calc(var(--_hand, 100px) - 8px);
    overflow: auto;
    font-size: 12px;
    line-height: 1.25;
    text-align: left;
  }
  .aside {
    position: absolute;
    inset: 0;
    z-index: 2;
    padding: 4px 8px;
    overflow: auto;
    background: var(--_paper);
  }
  .notice {
    position: absolute;
    inset: auto 8px 8px;
    z-index: 2;
    padding: 8px;
    background: var(--_wash);
    border: 1px solid var(--_brass);
    border-radius: var(--_radius);
  }
  .cover {
    :is(.bar button, .seats, .desk, .hand, .aside) {
      visibility: hidden;
    }
    + .backdrop {
      align-items: end;
      padding: 50px 8px 8px;
      background: none;
    }
    + * .sheet {
      min-height: 330px;
      width: 560px;
      align-content: safe center;
      box-shadow: none;
    }
  }
  .flag {
    margin-left: 4px;
    padding: 0 4px;
    color: #2b2118;
    background: #ffe27a;
    border-radius: 8px;
    font-size: 11px;
  }
  .tagline {
    font: italic 17px/1.35 var(--_serif);
  }
  .fault {
    color: var(--_accent);
    font-weight: 600;
  }
  details {
    border-top: 1px solid var(--_line);
    > .stack {
      padding-bottom: 10px;
    }
  }
  .sheet label > select {
    min-width: 60px;
  }
  .sheet .seat-row {
    select {
      flex: 1 1 0;
      padding: 0 2px;
    }
    > button {
      flex: none;
    }
    input {
      width: 100%;
    }
  }
  @container (width < 350px) {
    .bar:has(.short) > svg {
      display: none;
    }
    .flag {
      display: inline-block;
      height: 8px;
      background: var(--_accent);
      font-size: 0;
    }
  }
  @container (width < 400px) {
    .seats[data-count='4'] li {
      flex-basis: auto;
      column-gap: 2px;
      padding-inline: 1px;
      svg {
        width: 22px;
      }
      b {
        font-size: 12px;
      }
    }
  }
  @container (width < 460px) {
    .bar .full {
      display: none;
    }
  }
  @container (width >= 460px) {
    .bar .short {
      display: none;
    }
  }
  @container (width < 760px) {
    .cover .stage {
      translate: 0 -42px;
    }
    .table:not(.aside-open) > .aside {
      display: none;
    }
    .aside-open > :not(.aside) {
      visibility: hidden;
    }
  }
  @container (width >= 760px) {
    .table {
      grid-template:
        'stage seats' 50px 'stage desk' var(--_wide-desk, 240px) 'stage aside' minmax(0, 1fr)
        'hand aside' var(--_hand, 100px) / minmax(0, 54fr) minmax(0, 46fr);
      column-gap: 4px;
      padding: 8px 2px 4px 8px;
    }
    .stage {
      max-width: none;
    }
    .aside {
      position: static;
      grid-area: aside;
      z-index: auto;
      contain: size;
      /* Over the foot of the board, where it hides none of the notes that it speaks of. */
      .panels {
        position: absolute;
        inset: auto 47% 4px 8px;
        z-index: 2;
      }
    }
    .desk:has(+ .hand:last-child) {
      grid-row: desk / hand;
      padding-bottom: 4px;
    }
    .prompt {
      font-size: clamp(15px, 1.6cqi, 18px);
    }
    [data-action='aside'] {
      display: none;
    }
    .backdrop {
      padding-top: 110px;
    }
    .cover + .backdrop {
      align-items: center;
      padding-left: 56%;
      padding-right: 2%;
    }
    .cover .stage {
      translate: 0 calc(var(--_hand, 100px) / 2);
    }
  }
`;

/** For a game in which the hand is pressed: on a phone it lies between the board and the actions. */
export const handFirst = css`
  @container (width < 760px) {
    .table {
      grid-template: 'seats' 46px 'stage' auto 'hand' var(--_hand, 100px) 'desk' 256px / minmax(
          0,
          1fr
        );
      padding-bottom: 6px;
    }
  }
`;
