// Types only: Vue sets an element's properties and listens to its events unaided.
/* eslint-disable @typescript-eslint/no-empty-object-type -- The interfaces add to Vue's. */
import type { HTMLAttributes, PublicProps } from 'vue';
import type {
  ElementsByTag,
  HandlersOf,
  OurElement,
  PropertiesOf,
} from '../types/element-types.js';

type TagProps<Element extends OurElement> = HTMLAttributes &
  PropertiesOf<Element> &
  HandlersOf<Element>;

type Tags = { [Tag in keyof ElementsByTag]: TagProps<ElementsByTag[Tag]> };

/** Vue checks a template's tag as it does a component, by its `$props`. */
type Components = {
  [Tag in keyof ElementsByTag]: new () => ElementsByTag[Tag] & { $props: Tags[Tag] & PublicProps };
};

declare module 'vue' {
  interface GlobalComponents extends Components {}
  interface IntrinsicElementAttributes extends Tags {}
}
