import { ClueNotebook as Element } from '@deerstalker/elements/clue-notebook';
import { componentOf, ERROR_EVENTS, type Component } from './component.js';

export const ClueNotebook: Component<Element> = componentOf('clue-notebook', Element, ERROR_EVENTS);
