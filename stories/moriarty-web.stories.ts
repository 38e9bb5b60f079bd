import type { Meta } from '@storybook/web-components-vite';
import {
  isRescuing,
  moriarty,
  solvedPathsIn,
  type Character,
  type MoriartyView,
} from '../packages/core/src/games/moriarty/index.js';
import '../packages/elements/src/games/moriarty/index.js';
import { element, opensOn, withStatechart, type Attributes, type Story } from './element.js';
import { codeOfEnding, codeWhere } from './positions.js';

const tag = 'moriarty-web';
const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];

/** With a person in every seat, so that the position waits for the reader. */
const at = (
  phase: string,
  wanted: (view: MoriartyView) => unknown = () => true,
  characters: Character[] = [],
  players = 3,
): Story =>
  opensOn(
    tag,
    () =>
      codeWhere(
        moriarty,
        { players, characters },
        (match) => match.phase === phase && wanted(match.view(match.toMove ?? 0)),
      ),
    { players: NAMES.slice(0, players).join(', ') },
  );
const underWay = ({ step }: MoriartyView): boolean => step > 30;
const withPower = (phase: string, character: Character): Story =>
  at(phase, (view) => underWay(view) && view.power === character, [character], 1);
const ending = (phase: string): Story => opensOn(tag, () => codeOfEnding(moriarty, phase));

export default {
  title: 'Games/Moriarty’s Web',
  component: tag,
  render: (args) => element(tag, args),
} satisfies Meta<Attributes>;

export const StartScreen: Story = {};
export const Drawing = at('drawing');
export const Keeping = at('keeping', underWay);
export const Acting = at('acting', ({ web }) => solvedPathsIn(web).length > 1);
export const Rescuing = at('acting', (view) => view.movesLeft && isRescuing(view));
export const Approving = at('approving', underWay, [], 2);
export const Scheming = at('scheming', ({ log }) => log.at(-1)?.type === 'remove');
export const Choosing = at('choosing');
export const SixPlayers = at('acting', ({ step }) => step > 120, [], 6);
export const HolmesMovesFreely = withPower('acting', 'holmes');
export const WatsonStraddles = at(
  'straddling',
  ({ web, pieces, turn }) => (web[pieces[turn]?.tile ?? 'moriarty']?.links.length ?? 0) > 1,
);
export const LestradeJumps = withPower('acting', 'lestrade');
export const AdlerSeesTheStacks = withPower('drawing', 'adler');
export const MycroftForesees = withPower('drawing', 'mycroft');
export const MycroftBuries = at('burying', undefined, ['mycroft']);
export const HudsonBorrows = at('borrowing', underWay, ['hudson'], 1);
export const Curtain = at('drawing', (view) => underWay(view) && view.power === 'adler', ['adler']);
export const Solved = ending('solved');
export const Overrun = ending('overrun');
export const Kidnapped = ending('kidnapped');
export const Advanced: Story = { args: { players: 'You', team: '4', difficulty: 'advanced' } };
export const BotsAlone: Story = { args: { players: 'expert, expert, expert, expert' } };
export const BadAttribute: Story = { args: { players: 'You', difficulty: 'fiendish' } };
export const Statechart = withStatechart(tag, moriarty, { players: 'You, expert, expert' });
