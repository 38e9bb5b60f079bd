import { MoriartyWeb as Element } from '@deerstalker/elements/moriarty-web';
import { componentOf, GAME_EVENTS, type Component } from './component.js';

export const MoriartyWeb: Component<Element> = componentOf('moriarty-web', Element, GAME_EVENTS);
