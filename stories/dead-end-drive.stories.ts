import type { Meta } from '@storybook/web-components-vite';
import type { Trap } from '../packages/core/src/games/dead-end/index.js';
import { deadEnd, type DeadEndView, type Match } from '../packages/core/src/index.js';
import '../packages/elements/src/games/dead-end/index.js';
import { element, opensOn, withStatechart, type Attributes, type Story } from './element.js';
import { codeOfEnding, codeWhere, inPhase } from './positions.js';

const tag = 'dead-end-drive';
const at = (wanted: (match: Match) => boolean, args?: Attributes, players = 3): Story =>
  opensOn(tag, () => codeWhere(deadEnd, { players }, wanted), args);
const sprung = (trap: Trap): Story =>
  at((match) => {
    const entry = (match.view(0) as DeadEndView).log.at(-1);
    return entry?.type === 'spring' && entry.trap === trap && inPhase('moving')(match);
  });
const ending = (phase: string): Story => opensOn(tag, () => codeOfEnding(deadEnd, phase));

export default {
  title: 'Games/13 Dead End Drive',
  component: tag,
  render: (args) => element(tag, args),
} satisfies Meta<Attributes>;

export const StartScreen: Story = {};
export const Rolling = at((match) => match.phase === 'rolling' && match.view(0).step > 20, {
  players: 'Ada, Ben, Cy',
});
export const Doubles = at(inPhase('doubles'));
export const LeavingTheChairs = at(inPhase('moving', 0));
export const Moving = at(inPhase('moving', 40));
export const Trapping = at(inPhase('trapping'));
export const Deciding = at(inPhase('deciding'));
export const TwoPlayers = at(inPhase('moving', 40), {}, 2);
export const Curtain = at(inPhase('moving'), { players: 'Ada, Ben, casual' });
export const Chandelier = sprung('chandelier');
export const Bookcase = sprung('bookcase');
export const Stairs = sprung('stairs');
export const Statue = sprung('statue');
export const Fireplace = sprung('fireplace');
export const LastAlive = ending('lastAlive');
export const Escaped = ending('escaped');
export const DetectiveArrived = ending('detectiveArrived');
export const BotsAlone: Story = { args: { players: 'expert, expert, expert, expert' } };
export const BadAttribute: Story = { args: { players: 'You, expert', notes: 'all' } };
export const Statechart = withStatechart(tag, deadEnd, { players: 'You, expert, expert' });
