import type { Trap } from '@deerstalker/core/dead-end';
import { css, svg, type CSSResult } from 'lit';
import { CREAM, INK, LEAF, OXBLOOD, WOOD } from '../../../base/art/engraving.js';
import { box, inked, line, oval, place, shape, wash } from '../../../base/art/engraving.js';
import type { Drawing } from '../../../base/art/engraving.js';
import { BURST, TRAP_ART } from './traps.js';

export const TRAP_SCENE_BOX = '0 0 200 150';

/** Something that stands at a point, and moves about it by the keyframes of that name. */
const actor = (name: string, x: number, y: number, ...parts: Drawing[]): Drawing =>
  place(`translate(${x} ${y})`, svg`<g class="act ${name}">${parts}</g>`);

const prop = (trap: Trap, scale = 1): Drawing =>
  place(`scale(${scale})translate(-48-92)`, TRAP_ART[trap]);

const bang = (x: number, y: number, colour = '#ffd23f'): Drawing =>
  actor('bang', x, y, place('scale(.7)translate(-48-48)', shape(BURST, colour)));

const SHOES = shape('M-2 0v-6q-12-1-13 6zM2 0v-6q12-1 13 6z', OXBLOOD);

const SCENES: Record<Trap, (victim: Drawing) => Drawing> = {
  chandelier: (victim) => [
    bang(100, 92),
    actor('squashed', 100, 132, victim),
    actor('dropping', 100, -10, place('translate(0 72)', prop('chandelier', 0.85))),
  ],
  bookcase: (victim) => [
    bang(120, 84),
    actor('squashed', 118, 132, victim),
    actor('toppling', 70, 130, place('translate(-34)', prop('bookcase', 1.15))),
    actor('last-word', 124, 47, shape(box(-11, -6, 22, 7), LEAF)),
  ],
  stairs: (victim) => [
    place('translate(92 62)scale(1.2 .78)', TRAP_ART.stairs),
    actor('slide', 200, 132, shape('M0 0v-56h-26L-122 0z', '#c83030')),
    actor('sliding', 180, 77, victim),
    bang(8, 100),
  ],
  statue: (victim) => [
    bang(120, 84),
    actor('hammered', 120, 132, victim),
    actor('hopping', 46, 132, prop('statue', 0.9)),
  ],
  fireplace: (victim) => [
    shape(box(112, -2, 56, 62), '#b86848'),
    actor('bulge', 140, 50, shape(oval(0, 0, 38, 20), '#b86848')),
    place('translate(140 134)', prop('fireplace')),
    place('translate(50 132)', SHOES),
    actor('swallowed', 50, 132, victim),
    bang(140, 106, '#585450'),
  ],
};

export function trapScene(trap: Trap, victimArt: Drawing): Drawing {
  const victim = [
    line('M-5-4v-14M5-4v-14M-8-28l-11 9M8-28l11 9', INK, 4),
    shape('M-11-13l3-22H8l3 22z', CREAM),
    SHOES,
    place('translate(-24-76)', victimArt),
  ];
  return inked(
    1.2,
    wash(box(0, 0, 200, 150), '#e4d0a0'),
    line('M0 66h200', '#d8c08c', 132, '10 10'),
    SCENES[trap](victim),
    shape(box(-2, 132, 204, 20), WOOD),
  );
}

export const trapStyles: CSSResult = css`
  .act {
    animation: var(--_act) 2.3s ease-in both;
  }
  /* A still picture is one frame of the animation, so reduced motion must not remove that. */
  .trap:not(.springing) .act {
    animation: var(--_act) 2.3s var(--_frame, 0s) both paused !important;
  }
  .trap.after {
    --_frame: -1.4s;
  }
  .bang {
    --_act: bang;
  }
  @keyframes bang {
    0%,
    54% {
      scale: 0;
    }
    60%,
    76% {
      scale: 1.5;
    }
    90%,
    to {
      scale: 0;
      rotate: 40deg;
    }
  }
  .squashed {
    --_act: squashed;
  }
  @keyframes squashed {
    0%,
    20%,
    40%,
    50% {
      scale: 1;
      rotate: 0deg;
    }
    30% {
      rotate: -8deg;
    }
    56%,
    72%,
    to {
      scale: 1.5 0.2;
    }
    64% {
      scale: 1.3 0.4;
    }
  }
  .dropping {
    --_act: dropping;
  }
  @keyframes dropping {
    12%,
    36% {
      rotate: 14deg;
    }
    24% {
      rotate: -14deg;
    }
    46% {
      rotate: 0deg;
      translate: 0;
    }
    56%,
    72%,
    to {
      translate: 0 66px;
    }
    64% {
      translate: 0 50px;
    }
    to {
      rotate: 6deg;
    }
  }
  .toppling {
    --_act: toppling;
  }
  @keyframes toppling {
    12%,
    32% {
      rotate: 9deg;
    }
    22%,
    40% {
      rotate: 0deg;
    }
    56%,
    72%,
    to {
      rotate: 80deg;
    }
    64% {
      rotate: 68deg;
    }
  }
  .last-word {
    --_act: last-word;
  }
  @keyframes last-word {
    0%,
    72% {
      translate: 0 -70px;
      rotate: -1turn;
    }
    88%,
    to {
      rotate: -10deg;
      translate: 0;
    }
  }
  .slide {
    --_act: slide;
  }
  @keyframes slide {
    0%,
    18% {
      scale: 1 0;
    }
    24%,
    to {
      scale: 1;
    }
  }
  .sliding {
    --_act: sliding;
  }
  @keyframes sliding {
    0%,
    18% {
      translate: 0;
      rotate: 0deg;
    }
    26% {
      translate: -4px -10px;
      rotate: 20deg;
    }
    46% {
      translate: -106px 48px;
      rotate: 50deg;
    }
    56% {
      translate: -200px 46px;
      rotate: 80deg;
    }
    76%,
    to {
      translate: -126px -24px;
      rotate: -180deg;
    }
  }
  .hopping {
    --_act: hopping;
  }
  @keyframes hopping {
    10% {
      translate: 0;
      rotate: -8deg;
    }
    24% {
      translate: 66px -100px;
      rotate: 8deg;
    }
    32% {
      translate: 74px -62px;
    }
    44%,
    68% {
      translate: 74px -90px;
    }
    56% {
      translate: 74px -46px;
    }
    80%,
    to {
      translate: 74px -28px;
      rotate: 0deg;
    }
  }
  .hammered {
    --_act: hammered;
  }
  @keyframes hammered {
    0%,
    30% {
      translate: 0;
    }
    32%,
    53% {
      translate: 0 14px;
    }
    56%,
    77% {
      translate: 0 30px;
    }
    80%,
    to {
      translate: 0 48px;
    }
  }
  .swallowed {
    --_act: swallowed;
  }
  @keyframes swallowed {
    14%,
    30% {
      rotate: 16deg;
    }
    22% {
      rotate: -10deg;
    }
    38% {
      translate: 0;
      scale: 1;
      rotate: 24deg;
    }
    54%,
    to {
      translate: 90px -26px;
      scale: 0;
      rotate: 400deg;
    }
  }
  .bulge {
    --_act: bulge;
  }
  @keyframes bulge {
    0%,
    56% {
      scale: 0;
    }
    62% {
      scale: 1;
      translate: 0;
    }
    to {
      translate: 0 -80px;
    }
  }
`;
