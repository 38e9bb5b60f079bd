import type { Meta } from '@storybook/web-components-vite';
import type { Character } from '../packages/core/src/games/baker-street/index.js';
import { bakerStreet, type Match } from '../packages/core/src/index.js';
import '../packages/elements/src/games/baker-street/index.js';
import { element, opensOn, withStatechart, type Attributes, type Story } from './element.js';
import { codeOfEnding, codeWhere, inPhase } from './positions.js';

const tag = 'baker-street-case';
const at = (wanted: (match: Match) => boolean, args?: Attributes): Story =>
  opensOn(tag, () => codeWhere(bakerStreet, { players: 3 }, wanted), args);
const cast = (phase: string, ...characters: Character[]): Story =>
  opensOn(tag, () =>
    codeWhere(bakerStreet, { players: characters.length, characters }, inPhase(phase, 4), 'random'),
  );
const ending = (phase: string): Story => opensOn(tag, () => codeOfEnding(bakerStreet, phase));

export default {
  title: 'Games/Beyond Baker Street',
  component: tag,
  render: (args) => element(tag, args),
} satisfies Meta<Attributes>;

export const StartScreen: Story = {};
export const Acting = at(inPhase('acting', 9));
export const WorkedOutNotes = at(inPhase('acting', 12), { notes: 'full' });
export const AssistingAgain = cast('assistingAgain', 'hope', 'lestrade', 'adler');
export const Sniffing = cast('sniffing', 'toby', 'wiggins');
export const Picking = cast('picking', 'morstan', 'blackwell', 'hudson', 'pike');
export const Curtain = at(inPhase('acting', 6), { players: 'Ada, Ben, casual' });
export const Solved = ending('solved');
export const ConfirmedEarly = ending('confirmedEarly');
export const Overshot = ending('overshot');
export const OutOfLeads = ending('outOfLeads');
export const HolmesFirst = ending('holmesFirst');
export const HardestCase: Story = {
  args: { players: 'You, expert, expert', case: '6', characters: 'dealt' },
};
export const BotsAlone: Story = { args: { players: 'expert, expert, expert', pace: 'quick' } };
export const BadAttribute: Story = { args: { players: 'You, expert', case: '7' } };
export const Statechart = withStatechart(tag, bakerStreet, {
  players: 'You, expert, expert',
  characters: 'hope, toby, blackwell',
});
