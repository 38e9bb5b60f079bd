import { defineGameElement, type GameScene } from 'deerstalker/elements/define';
import { css, html, nothing, svg } from 'lit';
import { HOUSES, isLit, lanternLane, SIDE, type Entry, type Move } from './rules.js';

/** The draft is the action that has been chosen, before its house. */
type Scene = GameScene<typeof lanternLane, Move['type']>;

const COLOURS = ['#ff8a80', '#7fc8ff', '#9be49b', '#e3a6ff'];
const WALLS = ['#5a4a63', '#47566e', '#66503f'];

const words = {
  title: 'Lantern Lane',
  tagline: 'Hide your spy, and find theirs. Every lantern that you light shows you too.',
  rulesText: `The aim: Each player hides a spy in a house. Be the last whose spy is not caught.
Shine: Hang a lantern on a house. It lights that row and column, and every spy in the light is named, even yours.
Knock: Try one door. Any rival's spy in that house is caught.
Slip: Twice a game, move your spy next door in secret.
The dots: They show where each spy may still be, by what everyone has seen.`,
  hide: 'Hide',
  shine: 'Shine',
  knock: 'Knock',
  slip: 'Slip',
  slipped: 'You can slip away only twice.',
  'ask.hide': 'Choose a house for your spy.',
  'ask.shine': 'Hang a lantern, to light its row and column.',
  'ask.knock': 'Knock at a door, to catch a spy.',
  'ask.slip': 'Choose a house next door. Nobody sees which.',
  'log.hide': '{name} hid a spy.',
  'log.slip': '{name} slipped next door.',
  'log.shine': '{name} hung a lantern at {house}. In its light: {found}.',
  'log.knock': '{name} knocked at {house}. Caught: {found}.',
  'won.by': '{name} won, as the last spy at large.',
  nobody: 'nobody',
  left: { one: 'Cornered!', other: '{count} houses', caught: 'Caught' },
  house: '{house}. May hide: {found}.',
};

const nameOf = (house: number): string => 'ABCDE'[house % SIDE] + (Math.floor(house / SIDE) + 1);
const listOf = ({ names, t }: Scene, seats: number[]): string =>
  seats.map((seat) => names[seat]).join(', ') || t('nobody');
const chosen = ({ draft, moves }: Scene): Move['type'] | undefined => draft ?? moves[0]?.type;

const spy = (seat: number): unknown =>
  svg`<path d="M9 44q1-14 15-14t15 14zM15 21h18a9 10 0 0 1-18 0M6 21l9-3 3-12h12l3 12 9 3z" fill=${COLOURS[seat]} stroke="#151226" stroke-width="2" />`;

function house(scene: Scene, at: number): unknown {
  const { maybe, homes, log } = scene.view;
  const lanterns = log.filter(({ type }) => type === 'shine').map((entry) => entry.house ?? 0);
  const isBright = lanterns.length > 0 && isLit(at, lanterns.at(-1) ?? 0);
  const move = scene.moves.find(({ type, house }) => type === chosen(scene) && house === at);
  const seats = [...maybe.keys()].filter((seat) => maybe[seat].includes(at));
  return html`<button
    data-house=${at}
    class="${isBright ? 'bright' : ''} ${seats.length ? '' : 'empty'}"
    aria-disabled=${!move}
    aria-label=${scene.t('house', { house: nameOf(at), found: listOf(scene, seats) })}
    @click=${() => move && scene.play(move)}
  >
    <svg viewBox="0 0 48 48" aria-hidden="true">
      <path d="M8 17h32v22H8z" fill=${WALLS[at % 3]} />
      <path d="M4 18 24 4l8 5V5h4v7l8 6zM20 27h8v12h-8z" fill="#151226" />
      <path class="windows" d="M11 21h6v7h-6zM31 21h6v7h-6z" />
      <text x="24" y="16.5">${nameOf(at)}</text>
      ${lanterns.includes(at) ? svg`<path d="M40 20h7l-1 10h-5zM43.5 15v5" fill="#ffd23f" stroke="#151226" />` : nothing}
      ${seats.map((seat) => svg`<text class="dot" x=${12 + 8 * seat} y="46" fill=${COLOURS[seat]}>${'●■▲◆'[seat]}</text>`)}
      ${homes.map((home, seat) => (home === at ? svg`<g transform="translate(${11 + 2 * seat} 18)scale(.48)">${spy(seat)}</g>` : nothing))}
    </svg>
  </button>`;
}

const styles = css`
  .lane {
    display: grid;
    grid-template: repeat(${SIDE}, 1fr) / repeat(${SIDE}, 1fr);
    gap: 1cqmin;
    place-self: center;
    width: 98cqmin;
    height: 98cqmin;
  }
  .lane.small {
    width: 72cqmin;
    height: 72cqmin;
  }
  .frame .lane .empty svg {
    opacity: 0.45;
  }
  .frame .lane button {
    --windows: #2a2540;
    padding: 0;
    background: linear-gradient(#232044, #34305a);
    border: 2px solid #ffd23f80;
    transition: background 0.4s;
    &.bright {
      --windows: #ffe27a;
      background: radial-gradient(#c99a3c, #54435a);
    }
    &[aria-disabled='true'] {
      border-color: transparent;
    }
  }
  .windows {
    fill: var(--windows);
  }
  .lane text {
    font: 700 8px system-ui;
    text-anchor: middle;
    &:not(.dot) {
      fill: #fff;
    }
  }
`;

export const LanternLane = defineGameElement({
  tag: 'lantern-lane',
  game: lanternLane,
  words,
  usualTable: { players: 2, level: 'casual' },
  styles,
  board: (scene: Scene) => html`<div class="lane">${HOUSES.map((at) => house(scene, at))}</div>`,
  prompt: (scene: Scene) => scene.t(`ask.${chosen(scene)}`),
  actions: (scene: Scene) =>
    (scene.view.phase === 'hiding' ? [] : (['shine', 'knock', 'slip'] as const)).map((type) => ({
      id: type,
      label: scene.t(type),
      pressed: type === chosen(scene),
      closed: type === 'slip' && scene.moves.at(-1)?.type !== type && scene.t('slipped'),
      press: () => scene.setDraft(type),
    })),
  controlFor: (scene: Scene, { type, house }) =>
    type === chosen(scene) ? `[data-house="${house}"]` : `[data-action=${type}]`,
  badge({ view, t }: Scene, seat) {
    const count = view.maybe[seat].length;
    const detail = `${'●■▲◆'[seat]} ${t('left', { count, form: count ? undefined : 'caught' })}`;
    return { art: spy(seat), detail, out: !count };
  },
  log: (scene: Scene) =>
    scene.view.log.map(({ seat, type, house = 0, found }: Entry) => {
      const facts = { house: nameOf(house), found: listOf(scene, found) };
      return { opens: seat, text: scene.t(`log.${type}`, { ...scene.who(seat), ...facts }) };
    }),
  ending(scene: Scene) {
    const headline = scene.t('won.by', scene.who(scene.view.outcome?.winners[0] ?? 0));
    return {
      headline,
      story: html`<div class="lane small" inert>${HOUSES.map((at) => house(scene, at))}</div>`,
    };
  },
  review: { describe: ({ t }: Scene, { type, house }) => `${t(type)} ${nameOf(house)}` },
});

declare global {
  interface HTMLElementTagNameMap {
    'lantern-lane': InstanceType<typeof LanternLane>;
  }
}
