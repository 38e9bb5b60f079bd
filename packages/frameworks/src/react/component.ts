import { createComponent } from '@lit/react';
import * as React from 'react';
import type { EventsOf, HandlerName, HandlersOf } from '../types/element-types.js';
import type { OurElement, PropertiesOf } from '../types/element-types.js';

/** It names no type of `@lit/react`, so that the types of the tags can be used without that. */
export type Component<Element extends OurElement> = React.ForwardRefExoticComponent<
  React.HTMLAttributes<Element> &
    React.RefAttributes<Element> &
    PropertiesOf<Element> &
    HandlersOf<Element>
>;

export const ERROR_EVENTS = { onGameError: 'game-error' } as const;

export const GAME_EVENTS = {
  ...ERROR_EVENTS,
  onGameStart: 'game-start',
  onGameMove: 'game-move',
  onGameOver: 'game-over',
} as const;

export function componentOf<Element extends OurElement>(
  tagName: string,
  elementClass: new () => Element,
  events: NoInfer<{ [Type in keyof EventsOf<Element> & string as HandlerName<Type>]: Type }>,
): Component<Element> {
  const options = { react: React, tagName, elementClass, events: events as Record<string, string> };
  return createComponent(options) as unknown as Component<Element>;
}
