import type { Meta } from '@storybook/web-components-vite';
import '../packages/elements/src/games/clue/index.js';
import './arcade.css';
import { element, type Attributes, type Story } from './element.js';

export default {
  title: 'Theming',
  component: 'clue-board',
  args: { players: 'You, casual, expert', seed: 'monday' },
  render: (args) => element('clue-board', args),
} satisfies Meta<Attributes>;

/** Two tokens are enough to match a site. Every token has a control below. */
export const HouseColours: Story = {
  args: { theme: 'light', '--deerstalker-accent': '#0b4f8a', '--deerstalker-paper': '#f2f6fa' },
};

/** A background and a text colour alone. The rest is derived, the cards and the floor too. */
export const PaperAndInk: Story = {
  args: { theme: 'dark', '--deerstalker-paper': '#10171f', '--deerstalker-ink': '#e6edf3' },
};

/** An accent too pale to read on white is darkened wherever it is text. */
export const PaleAccent: Story = {
  args: { theme: 'light', '--deerstalker-paper': '#ffffff', '--deerstalker-accent': '#5fe0c0' },
};

/** Tokens and parts together: see `stories/arcade.css`. */
export const Arcade: Story = { args: { theme: 'dark', class: 'arcade' } };
