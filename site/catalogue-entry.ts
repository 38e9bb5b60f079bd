export interface Attribute {
  name: string;
  /** The words that it takes, the default first. Without them it takes any text. */
  values?: string[];
  example?: string;
  /** A boolean attribute: it is there or not, whatever its value. */
  flag?: true;
}

/** One element, as the site, the WordPress block and Storybook offer it. */
export interface Entry {
  tag: string;
  title: string;
  kind: 'game' | 'tool';
  /** In pixels, a frame in which it fits at any width. */
  height: number;
  /** Whether it reads notation written inside it. */
  text?: boolean;
  attributes: Attribute[];
}
