import type { Meta } from '@storybook/web-components-vite';
import { html } from 'lit';
import { clue, type Match } from '../packages/core/src/index.js';
import { registerBot } from '../packages/elements/src/games/clue/index.js';
import { element, opensOn, withStatechart, type Attributes, type Story } from './element.js';
import { codeWhere, inPhase } from './positions.js';

const tag = 'clue-board';
const at = (wanted: (match: Match) => boolean, args?: Attributes): Story =>
  opensOn(tag, () => codeWhere(clue, { players: 4 }, wanted), args);

export default {
  title: 'Games/Clue',
  component: tag,
  render: (args) => element(tag, args),
} satisfies Meta<Attributes>;

export const StartScreen: Story = {};
export const Starting = at(inPhase('starting'));
export const Moving = at(inPhase('moving'));
export const Suggesting = at(inPhase('suggesting'));
export const Disproving = at(inPhase('disproving'));
export const Concluding = at(inPhase('concluding', 60));
export const Coach = at(inPhase('starting', 100), { notes: 'coach' });
export const FullNotebook = at(inPhase('starting', 100), { notes: 'full' });
export const Curtain = at(inPhase('starting'), { players: 'Holmes, Watson, casual, casual' });
export const Solved = at(({ phase }) => phase === 'solved');
export const Unsolved = opensOn(tag, () =>
  codeWhere(clue, { players: 3 }, ({ phase }) => phase === 'unsolved', 'random'),
);
export const BotsAlone: Story = { args: { players: 'casual, casual, casual', pace: 'quick' } };
/** The page's own title, button and ending. */
export const Slots: Story = {
  render: () =>
    html`<clue-board
      no-save
      code=${codeWhere(clue, { players: 4 }, ({ phase }) => phase === 'solved')}
    >
      <span slot="title">Monday’s case</span>
      <button slot="buttons">Help</button>
      <a slot="ending" href="#tuesday">Tomorrow’s case</a>
    </clue-board>`,
};
/** `hasty` takes the first legal move. `broken` throws, so a built-in bot plays for it. */
export const OwnBots: Story = {
  args: { players: 'You, hasty, broken' },
  render(args) {
    registerBot(clue, 'hasty', () => ({ choose: (_, moves) => moves[0] }));
    registerBot(clue, 'broken', () => ({ choose: () => Promise.reject(new Error('No idea')) }));
    return element(tag, args);
  },
};
export const BadAttribute: Story = { args: { players: 'Holmes' } };
export const Statechart = withStatechart(tag, clue, { players: 'You, casual, casual' });
export const Cluedo = at(inPhase('suggesting'), { deck: 'cluedo' });
export const DrOrchid = at(inPhase('moving'), { deck: 'orchid' });
export const CastOf2023 = at(inPhase('suggesting'), { deck: '2023' });
/** The cards that are still ours keep their art, two pick a picture, and one has a monogram. */
export const OwnPictures = at(inPhase('suggesting'), {
  deck: 'Who: Miss Scarlet, Colonel Mustard, Aunt May, Mr. Green, Uncle Bo, Professor Plum; With what: Rope, Lead Pipe, Frying Pan, Wrench, Candlestick, Revolver; Where: Study, Hall, Lounge, Library, Dining Room, Billiard Room, Conservatory, Ballroom, Kitchen; Aunt May: [rose]; Uncle Bo: [gray]',
});
export const PetsDeck = at(inPhase('suggesting'), { deck: 'pets' });
export const OwnDeck = at(inPhase('starting'), {
  deck: 'Planet: Mars, Venus, Earth, Saturn, Jupiter, Neptune; Kit: map, torch, radio, flask, rope, camera; Deck: Bridge, Airlock, Galley, Lab, Hold, Cabin, Garden, Gym, Engine room',
});
