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
const MASTER_DETECTIVE = `Players: Ann (me), Bob, Cat, Dan, Eve, Fay, Gus, Hal, Ivy, Jon
Edition: Master Detective
My hand: Peacock, candlestick, wrench
I suggested Gray, poison, billiard room. Dan showed the billiard room. Eve showed the poison.
Bob suggested Peacock, revolver, gazebo. I showed Peacock.
Cat suggested Rose, horseshoe, studio. Fay and Jon showed a card.`;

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
export const Cluedo: Story = { args: { deck: 'cluedo', notation: GAME } };
export const CastOf2023: Story = { args: { deck: '2023' } };
/** Notes that name her are read as her edition. */
export const DrOrchid: Story = { args: { notation: GAME.replace('White', 'Dr. Orchid') } };
export const MasterDetective: Story = { args: { notation: MASTER_DETECTIVE } };
export const OwnPictures: Story = {
  args: { deck: 'Who: Ada, Ben, Cy; Took: torch, tonic, key; Ada: [orchid]; tonic: [poison]' },
};
export const Typo: Story = { args: { notation: GAME.replace('wrench', 'wrnech') } };
