import type { Meta } from '@storybook/web-components-vite';
import { bakerStreet, clue, deadEnd, moriarty, type Game } from '../packages/core/src/index.js';
import '../packages/elements/src/tools/replay/index.js';
import golden from '../test/golden/comments-1.json' with { type: 'json' };
import { element, opensOn, type Attributes, type Story } from './element.js';
import { codeWhere } from './positions.js';

const tag = 'game-replay';
const of = (game: unknown, args: Attributes = {}): Story =>
  opensOn(tag, () => codeWhere(game as Game, { players: 3 }, ({ outcome }) => outcome), {
    step: '20',
    ...args,
  });

const COMMENT =
  'Move 98: The Hall is in reach, and in your hand.\nSeat: 1\nLight: hall card\nArrow: scarlet to hall';

const commented = (args: Attributes, text: string): Story => ({
  args: { code: golden.codes.clue, players: 'You, casual, casual', ...args },
  render: (given) => Object.assign(element(tag, given), { textContent: text }),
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
export const Commented = commented({ from: '96', to: '110', step: '98' }, COMMENT);
export const Diagram = commented({ compact: 'true', step: '98' }, COMMENT);
export const Question = commented(
  { compact: 'true', step: '98', 'fixed-seat': 'true' },
  'Move 98: You hold the Hall.\nQuestion: Where do you go?\nGood: move hall\nAnswer: No rival can show it.',
);
export const ProvenVerdict = commented(
  { step: '159', seat: '1', 'fixed-seat': 'true' },
  'Move 159:\nQuestion: End your turn, or accuse?',
);
export const InAnEdition = commented(
  { compact: 'true', step: '98', deck: 'orchid' },
  'Here she is.\nLight: Dr. Orchid',
);
export const BadMoveNumber = commented({}, 'Move 500: The game was over by then.');
export const DamagedCode: Story = { args: { code: 'DS1234' } };
