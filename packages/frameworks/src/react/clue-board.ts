import { ClueBoard as Element } from '@deerstalker/elements/clue-board';
import { componentOf, GAME_EVENTS, type Component } from './component.js';

export const ClueBoard: Component<Element> = componentOf('clue-board', Element, GAME_EVENTS);
