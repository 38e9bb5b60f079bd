import type { Meta } from '@storybook/web-components-vite';
import '../packages/elements/src/tools/notebook/index.js';
import { element, type Attributes, type Story } from './element.js';

const tag = 'clue-notebook';
const GAME = `Players: Holmes (me), Watson, Adler, Lestrade
My hand: Scarlet, rope, knife, study, dining room
I suggested Plum, pipe, hall. Adler showed me the hall.
Watson suggested White, wrench, kitchen. Lestrade showed a card.
Adler suggested Green, rope, lounge. I showed the rope.
Lestrade suggested Plum, revolver, library. Nobody showed.`;
const OWN_DECK = `Pets: Cat, Dog, Parrot, Rabbit
Snacks: Cake, Cheese, Sausage, Apple
Players: Holmes, Watson, Adler
Holmes asked about the dog and the cake. Adler showed a card.`;

export default {
  title: 'Tools/Clue notebook',
  component: tag,
  render: ({ notation = '', ...attributes }) =>
    Object.assign(element(tag, attributes), { textContent: notation }),
} satisfies Meta<Attributes>;

export const SetUp: Story = {};
export const InPlay: Story = { args: { notation: GAME } };
export const Conflict: Story = { args: { notation: `${GAME}\nWatson has the hall.` } };
export const OwnDeck: Story = { args: { notation: OWN_DECK } };
export const Typo: Story = { args: { notation: GAME.replace('wrench', 'wrnech') } };
