import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import '../packages/elements/src/tools/puzzle/index.js';
import { element, type Attributes, type Story } from './element.js';

const tag = 'deduction-puzzle';
const WRITTEN = `Who: Ada, Ben, Cy
Where: library, garden, attic, cellar
Players: Holmes (2), Watson (2), Adler (1)
Holmes has Ada, garden.
Holmes asked about Cy and the garden. Watson showed a card.
Holmes asked about Ben and the cellar. Nobody showed.`;

export default {
  title: 'Tools/Deduction puzzle',
  component: tag,
  render: ({ notation = '', ...attributes }) =>
    Object.assign(element(tag, attributes), { textContent: notation }),
} satisfies Meta<Attributes>;

const atLevel = (level: string): Story => ({ args: { level, seed: 'story' } });

/** A story that presses these controls in turn. */
const after = (level: string, ...selectors: string[]): Story => ({
  ...atLevel(level),
  async play({ canvasElement }) {
    const puzzle = canvasElement.querySelector(tag);
    for (const selector of selectors) {
      await puzzle?.updateComplete;
      (puzzle?.shadowRoot?.querySelector(selector) as HTMLElement).click();
    }
  },
});
const actions = (...names: string[]): string[] => names.map((name) => `[data-action=${name}]`);

export const CrossingOut = atLevel('1');
export const NobodyHasIt = atLevel('2');
export const TheOnlyOneLeft = atLevel('3');
export const CountingHands = atLevel('4');
export const SupposeItWereSo = atLevel('5');
export const Hint = after('3', ...actions('hint', 'hint', 'hint'));
export const Checked = after('2', '[data-cell]', '[data-cell$=" 1"]', ...actions('check'));
export const WorkedSolution = after('5', ...actions('menu', 'give-up', 'confirm', 'next', 'next'));
export const Daily: Story = { args: { daily: 'today' } };
export const DailyOfOneDate: Story = { args: { daily: '2026-03-15' } };
export const DailyWithNoMurder: Story = { args: { daily: 'today', story: 'no-murder' } };
export const DailyPastDays: Story = { ...after('1', ...actions('history')), args: Daily.args };
export const DailyInASidebar: Story = {
  args: { daily: 'today' },
  decorators: [(story) => html`<aside style="width: 280px">${story()}</aside>`],
};
export const DailyCompact: Story = { args: { daily: 'today', compact: 'true' } };
export const InAStory: Story = { args: { story: 'pirates', level: '3', seed: 'story' } };
export const CluedoEdition: Story = { args: { deck: 'cluedo', level: '3', seed: 'story' } };
export const Pets: Story = { args: { deck: 'pets', seed: 'story' } };
export const OwnDeck: Story = {
  args: { deck: 'Planet: Mars, Venus, Saturn; Probe: lander, rover, orbiter', seed: 'story' },
};
export const Written: Story = { args: { notation: WRITTEN } };
export const NoAnswer: Story = { args: { notation: `${WRITTEN}\nAdler has Ada.` } };
export const SeveralAnswers: Story = { args: { notation: WRITTEN.replace(/.*Nobody.*/, '') } };
