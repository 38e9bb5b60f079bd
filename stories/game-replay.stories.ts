import type { Meta } from '@storybook/web-components-vite';
import { bakerStreet, clue, deadEnd, moriarty, type Game } from '../packages/core/src/index.js';
import '../packages/elements/src/tools/replay/index.js';
import { element, opensOn, type Attributes, type Story } from './element.js';
import { codeWhere } from './positions.js';

const tag = 'game-replay';
const of = (game: unknown, args: Attributes = {}): Story =>
  opensOn(tag, () => codeWhere(game as Game, { players: 3 }, ({ outcome }) => outcome), {
    step: '20',
    ...args,
  });

export default {
  title: 'Tools/Game replay',
  component: tag,
  render: (args) => element(tag, args),
} satisfies Meta<Attributes>;

export const AsksForACode: Story = {};
export const Clue = of(clue, { step: 'end' });
export const FromOneSeat = of(clue, { seat: '2', players: 'Holmes, Watson, Adler' });
export const BakerStreet = of(bakerStreet);
export const DeadEnd = of(deadEnd);
export const Moriarty = of(moriarty);
export const DamagedCode: Story = { args: { code: 'DS1234' } };
