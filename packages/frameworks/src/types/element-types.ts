import type * as elements from '@deerstalker/elements';
import type { LitElement } from 'lit';

export interface ElementsByTag {
  'baker-street-case': elements.BakerStreetCase;
  'clue-board': elements.ClueBoard;
  'clue-notebook': elements.ClueNotebook;
  'dead-end-drive': elements.DeadEndDrive;
  'deduction-puzzle': elements.DeductionPuzzle;
  'game-replay': elements.GameReplay;
  'moriarty-web': elements.MoriartyWeb;
}

export type OurElement = HTMLElement & { readonly eventTypes?: object };

/** The properties that a page may set. */
export type PropertiesOf<Element> = Partial<
  Omit<Element, keyof LitElement | 'session' | 'eventTypes' | 'adoptedCallback'>
>;

export type EventsOf<Element extends OurElement> = NonNullable<Element['eventTypes']>;

/** `onGameOver`, for `game-over`. */
export type HandlerName<Type> = Type extends `${infer First}-${infer Second}`
  ? `on${Capitalize<First>}${Capitalize<Second>}`
  : never;

export type HandlersOf<Element extends OurElement> = {
  [Type in keyof EventsOf<Element> as HandlerName<Type>]?: (event: EventsOf<Element>[Type]) => void;
};
