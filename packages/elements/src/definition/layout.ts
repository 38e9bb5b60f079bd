import { css, type CSSResultGroup } from 'lit';
import type { BoardTypes } from '../table/presenter.js';
import type { GameElementDefinition } from './definition.js';

const withoutHand = css`
  .frame .game .table {
    --_hand: 0px !important;
    > .hand {
      display: none;
    }
  }
`;

const withoutAside = css`
  @container (width >= 760px) {
    .table {
      grid-template:
        'stage seats' auto 'stage prompt' var(--_prompt, 92px) 'stage actions' var(--_actions)
        'stage log' minmax(0, 1fr) 'hand log' var(--_hand) / minmax(0, 3fr) minmax(0, 2fr);
    }
  }
`;

/** A button for each legal move may be many. */
const wrappedActions = css`
  .frame .game .table {
    --_actions: 104px;
    > .actions {
      flex-wrap: wrap;
      align-content: start;
      overflow: auto;
      > button {
        flex-basis: auto;
      }
    }
  }
`;

const withoutLog = css`
  .log > *,
  .frame .bar button[data-action='history'] {
    display: none;
  }
`;

/** Gives the room of what a game does not have to its board and its log. */
export function layoutOf(definition: GameElementDefinition<BoardTypes>): CSSResultGroup {
  const { hand, secrets, aside, review, actions, log } = definition;
  return [
    (hand ?? secrets) ? [] : withoutHand,
    (aside ?? review?.summarise) ? [] : withoutAside,
    actions ? [] : wrappedActions,
    log ? [] : withoutLog,
  ];
}
