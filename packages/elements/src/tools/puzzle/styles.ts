import { css } from 'lit';

/** Sizes are in em, so that the whole puzzle grows to fill a projector. */
export const styles = css`
  :host(:fullscreen) {
    max-width: none;
    .frame {
      height: 100%;
      overflow: auto;
    }
    .spread {
      font-size: min(1.4cqi, 2.1vh);
    }
  }
  .making {
    min-height: 560px;
    padding: 40px;
    text-align: center;
  }
  .alert,
  .notice {
    margin: 8px;
    padding: 8px;
    background: var(--_wash);
    border: 1px solid var(--_brass);
    border-radius: var(--_radius);
    .sheet & {
      margin: 0;
    }
  }
  .alert {
    border-color: var(--_accent);
    font-weight: 600;
  }
  .spread {
    --_dock: 11.6em;
  }
  .spent {
    visibility: hidden;
  }
  .scene {
    padding: 0.7em 0.6em 0;
    h3 {
      font: italic 700 1.2em/1.25 var(--_serif);
    }
    > p {
      margin: 0.2em 0 0.5em;
    }
    .pages > & {
      padding-bottom: 0.7em;
    }
    button {
      display: flex;
      gap: 0.45em;
      align-items: center;
      width: 100%;
      padding: 0.2em 0.3em;
      background: none;
      border-color: var(--_line) transparent transparent;
      border-radius: 0;
      outline-offset: -3px;
      font: 1em/1.25 var(--_serif);
      text-align: left;
      overflow-wrap: anywhere;
    }
    [aria-current='true'] {
      background: var(--_wash);
      box-shadow: inset 3px 0 var(--_accent);
    }
    i {
      flex: none;
      width: 1.3em;
      color: var(--_accent);
      font-style: normal;
      font-weight: 700;
      text-align: right;
    }
    svg {
      width: 1.9em;
    }
  }
  .marks {
    padding: 0.7em 0.6em;
    > p {
      margin-top: 0.3em;
      font-size: 0.86em;
    }
  }
  .marks .grid {
    columns: auto;
    table {
      font-size: 1em;
    }
    [scope='col'] {
      height: 1.7em;
      font-size: 1em;
      vertical-align: bottom;
      + * {
        width: 3.9em;
        text-align: center;
      }
      svg {
        width: 1.9em;
      }
    }
    &:not([data-holders='2'], [data-holders='3'], [data-holders='4']) [scope='col'] + * {
      width: max(25px, 10cqi);
    }
    > div + div [scope='col'] svg {
      display: none;
    }
    th small {
      position: static;
      display: block;
      color: inherit;
      font-size: 0.8em;
      line-height: 1.4;
      text-overflow: ellipsis;
    }
    [scope='row'] {
      font-size: 1em;
      line-height: 1.05;
      white-space: normal;
    }
    .art {
      display: inline-block;
      width: 1.7em;
      margin-right: 0.35em;
      background: #fbf3df;
      border-radius: 20%;
      vertical-align: middle;
    }
    button {
      min-height: 2.15em;
      font-size: 1em;
    }
    button small {
      top: 0.1em;
      right: 0.25em;
      font-size: 1em;
      font-weight: 800;
    }
    .mark {
      width: 1.35em;
    }
    .lit {
      background: #ffeeb0;
    }
    .proven {
      box-shadow: inset 0 -3px var(--_good);
    }
    .wrong {
      box-shadow: inset 0 0 0 3px var(--_accent);
    }
    .unproven,
    .supposed {
      border: 2px dashed var(--_brass);
    }
  }
  :is(.scene, .marks) button {
    /* So that focus never lands under the dock. */
    scroll-margin-block: 3em calc(var(--_dock) + 3em);
  }
  .dock {
    position: sticky;
    bottom: 0;
    display: flex;
    flex-direction: column;
    justify-content: end;
    height: var(--_dock);
    background: var(--_paper);
  }
  .dock .panel {
    flex: 1 0 auto;
    max-height: 22em;
    margin: 0 0.6em;
    padding: 0.3em 0.6em 0.4em;
    box-shadow: 0 -2px 8px #0003;
    overflow-wrap: anywhere;
    > .row {
      flex-wrap: nowrap;
      min-height: 2.3em;
    }
    h3 {
      flex: 1;
      font-size: 1.05em;
    }
    .row button {
      flex: none;
      min-width: 3.1em;
      min-height: 2.1em;
    }
    button svg {
      margin: auto;
    }
    [role='status'] {
      font: 1.07em/1.3 var(--_serif);
    }
    cite {
      padding: 0 0.3em;
      color: #2b2118;
      background: #ffe27a;
      border-radius: 3px;
      font-size: 0.75em;
      white-space: nowrap;
    }
  }
  .quote {
    margin-block: 0.2em;
    padding-left: 0.5em;
    border-left: 2px solid var(--_brass);
    font-size: 0.9em;
  }
  .deal {
    margin-block: 0.2em;
    font-size: 0.9em;
    + button {
      font-size: 0.9em;
    }
  }
  .ending {
    --_card: 4.2em;
    --_card-text: 0.68em;
    display: flex;
    gap: 0.7em;
    align-items: center;
    .cards {
      flex: 0 1 auto;
    }
    .card {
      width: var(--_card);
      overflow-wrap: normal;
    }
    p {
      flex: 1 1 8em;
      font-size: 0.92em;
    }
  }
  .actions {
    display: flex;
    flex: none;
    gap: 0.3em;
    padding: 0.45em 0.6em 0.6em;
    > button,
    .wide > button {
      flex: 1 1 auto;
      min-width: min-content;
      min-height: 3.15em;
      overflow-wrap: normal;
    }
    svg {
      width: 1em;
      margin: auto;
    }
    input {
      flex: 3 1 0;
      padding: 0;
    }
    .wide {
      display: none;
    }
  }
  .solution .panel [role='status'] {
    font-size: 1.15em;
  }
  .backdrop:has([data-action='submit'], [data-action='begin']) {
    align-items: end;
  }
  .sheet {
    position: sticky;
    top: 12px;
    bottom: 12px;
  }
  .deck {
    --_card: 76px;
    --_card-text: clamp(10px, 3cqi, 12px);
    flex-wrap: wrap;
    .card {
      flex-basis: min(var(--_card), 23%);
      overflow-wrap: normal;
    }
    &.plain .card {
      overflow-wrap: anywhere;
    }
    .card > svg {
      width: 40px;
    }
  }
  @container (width >= 720px) {
    .spread {
      --_dock: 12.4em;
      display: grid;
      grid-template: 'scene marks' 1fr 'dock marks' auto / minmax(0, 57fr) minmax(0, 43fr);
      column-gap: 0.8em;
      font-size: clamp(14px, 1.4cqi, 24px);
    }
    .scene {
      grid-area: scene;
      padding-bottom: 0.6em;
    }
    .marks {
      grid-area: marks;
      .grid button {
        min-height: 2.55em;
      }
      .grid:is([data-holders='3'], [data-holders='4']) [scope='col'] + * {
        width: clamp(3.9em, 15cqi, 5em);
      }
    }
    .work {
      display: contents;
    }
    .quote {
      display: none;
    }
    .dock {
      grid-area: dock;
    }
    /* Sticky only as a slide, or it would cover the opening words as a post scrolls in. */
    .spread:not(.solution) .dock {
      position: relative;
    }
    .actions .wide {
      display: contents;
    }
    .solution .panel [role='status'] {
      font-size: 1.6em;
      line-height: 1.2;
    }
  }
`;
