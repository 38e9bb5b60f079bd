export interface Attribute {
  name: string;
  /** The words that it takes, the default first. Without them it takes any text. */
  values?: string[];
  example?: string;
  /** A boolean attribute: it is there or not, whatever its value. */
  flag?: true;
  /** The value that it has when it is written with none. */
  bare?: string;
}

/** One element, as the site, the WordPress block and Storybook offer it. */
export interface Entry {
  tag: string;
  title: string;
  kind: 'game' | 'tool';
  /** A `style` attribute that keeps its room before its script has loaded. */
  style: string;
  /** The same, with `compact`. */
  compactStyle?: string;
  /** Whether it reads notation or comments written inside it. */
  text?: boolean;
  /** The shortcode that encloses that text, where the tag's own must do without a closing tag. */
  enclosing?: string;
  /** Smaller scripts that will do, each by text that the `code` must have. */
  scripts?: Record<string, string>;
  attributes: Attribute[];
}
