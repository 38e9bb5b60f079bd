import { BakerStreetCase as Element } from '@deerstalker/elements/baker-street-case';
import { componentOf, GAME_EVENTS, type Component } from './component.js';

export const BakerStreetCase: Component<Element> = componentOf(
  'baker-street-case',
  Element,
  GAME_EVENTS,
);
