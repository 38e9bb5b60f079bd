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

/** Gives the room of what a game does not have to its board and its log. */
export function layoutOf(definition: GameElementDefinition<BoardTypes>): CSSResultGroup {
  const { hand, secrets, aside, review } = definition;
  return [(hand ?? secrets) ? [] : withoutHand, (aside ?? review?.summarise) ? [] : withoutAside];
}
