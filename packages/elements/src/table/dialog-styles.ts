import { css } from 'lit';

/** The start screen, which stands over a sample deal, and the table's other dialogs. */
export const dialogStyles = css`
  .backdrop {
    padding: 44px 8px 8px;
  }
  .cover {
    .frame & .bar button,
    slot[name='buttons'],
    .table > :not(.stage) {
      display: none;
    }
    .table {
      grid-template: 'stage' min(100cqw * var(--_ratio), 66%) / minmax(0, 1fr);
      background: var(--_table);
    }
    + .backdrop {
      align-items: end;
      background: linear-gradient(#0000 45%, #000a);
    }
    + .backdrop .sheet {
      width: 560px;
    }
  }
  .sheet:has(.tagline) {
    gap: 8px;
    padding: 12px 14px 4px;
  }
  .tagline {
    font: italic 16px/1.3 var(--_serif);
  }
  .ways-in {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
    button {
      min-height: 44px;
      font: 700 16px/1.05 var(--_serif);
    }
    > :last-child:nth-child(odd) {
      grid-column: span 2;
    }
  }
  .line-up {
    flex-wrap: nowrap;
    justify-content: space-between;
    font-size: 12px;
    .sheet & > button {
      flex: none;
      font-size: 14px;
    }
  }
  .hardness {
    color: var(--_muted);
    b {
      color: var(--_ink);
    }
  }
  .fault {
    color: var(--_accent-text);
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
  .sheet:has(.rules) {
    width: 920px;
    padding: 12px 12px 0;
    scroll-padding-bottom: 64px;
    > .row {
      position: sticky;
      bottom: 0;
      padding: 8px 0;
      background: var(--_paper);
      border-top: 1px solid var(--_line);
      button {
        min-height: 44px;
      }
    }
  }
  .rules {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 260px), 1fr));
    gap: 16px;
    section {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 4px;
      align-content: start;
    }
  }
  .figure {
    position: relative;
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
    height: 124px;
    padding: 6px;
    overflow: clip;
    border-radius: var(--_radius);
    container-type: size;
    > svg {
      max-width: 100%;
      height: 100%;
    }
    > .leads-to {
      height: 24px;
    }
  }
  @container (width >= 760px) {
    .cover .table {
      grid-template: 'stage' 100% / 56%;
    }
    .cover + .backdrop {
      align-items: center;
      padding-inline: 58% 2%;
      background: none;
    }
    .sheet:has(.tagline) {
      gap: 14px;
      padding: 24px 24px 12px;
      h2 {
        font-size: 30px;
      }
    }
  }
`;
