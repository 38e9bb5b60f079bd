import { DeadEndDrive as Element } from '@deerstalker/elements/dead-end-drive';
import { componentOf, GAME_EVENTS, type Component } from './component.js';

export const DeadEndDrive: Component<Element> = componentOf('dead-end-drive', Element, GAME_EVENTS);
