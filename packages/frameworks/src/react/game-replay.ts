import { GameReplay as Element } from '@deerstalker/elements/game-replay';
import { componentOf, ERROR_EVENTS, type Component } from './component.js';

export const GameReplay: Component<Element> = componentOf('game-replay', Element, ERROR_EVENTS);
