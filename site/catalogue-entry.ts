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
  /** A `style` attribute that keeps its room before its script has loaded. */
  style: string;
  /** Whether it reads notation written inside it. */
  text?: boolean;
  attributes: Attribute[];
}
