import * as part from './cameo-parts.js';
import type { Face, Part } from './cameo.js';
import { BRASS, CREAM, LEAF, OXBLOOD } from './engraving.js';

export const SKINS = { fair: '#f5d5b8', tan: '#e0ac84', brown: '#a8704a' };
export const HAIR = {
  black: '#40302c',
  brown: '#7a4c2c',
  red: '#b85c28',
  fair: '#e2c070',
  grey: '#bdb8b0',
};
export const LENS = '#fff5';

export const suit = (tie: string, knot: string = part.CRAVAT): Part[] => [
  [part.SHIRT_FRONT, CREAM],
  [part.LAPELS],
  [knot, tie],
];

/** The people of Conan Doyle's stories who are in more than one game. */
export const HOLMES: Face = {
  backdrop: '#b9c6c9',
  skin: SKINS.fair,
  coat: '#9a7c50',
  collar: suit(HAIR.black),
  features: [
    [part.MOUTH],
    [part.SIDEBURNS, HAIR.black],
    [part.DEERSTALKER, '#b89a62'],
    [part.PIPE, HAIR.brown],
  ],
};

export const WATSON: Face = {
  backdrop: '#c9d6a8',
  skin: SKINS.tan,
  coat: '#6a4a30',
  collar: suit(LEAF),
  features: [
    [part.SLICK_HAIR, HAIR.brown],
    [part.WALRUS, HAIR.brown],
    [part.BOWLER, '#6a4a30'],
  ],
};

export const MYCROFT: Face = {
  backdrop: '#c4b4d4',
  skin: SKINS.fair,
  coat: HAIR.black,
  collar: suit(BRASS),
  features: [
    [part.MOUTH],
    [part.SIDEBURNS, HAIR.grey],
    [part.TOP_HAT, HAIR.black],
    [part.MONOCLE, LENS],
  ],
};

export const LESTRADE: Face = {
  backdrop: '#9cb8d8',
  skin: SKINS.tan,
  coat: '#34405c',
  collar: suit(OXBLOOD),
  features: [
    [part.MOUTH],
    [part.SLICK_HAIR + part.PENCIL_MOUSTACHE, HAIR.black],
    [part.BOWLER, HAIR.black],
  ],
};

export const ADLER: Face = {
  backdrop: '#e8b0b4',
  skin: SKINS.fair,
  coat: '#7c2c5c',
  behind: [[part.LONG_HAIR, HAIR.red]],
  collar: [
    [part.NECKLINE, SKINS.fair],
    [part.NECKLACE, LEAF],
  ],
  features: [
    [part.LIPS, OXBLOOD],
    [part.SWEPT_FRINGE, HAIR.red],
    [part.PICTURE_HAT, '#7c2c5c'],
  ],
};

export const HUDSON: Face = {
  backdrop: '#ecd490',
  skin: SKINS.fair,
  coat: '#4c6c64',
  behind: [[part.BUN, HAIR.grey]],
  collar: [[part.APRON + part.ROUND_COLLAR, CREAM]],
  features: [[part.MOUTH], [part.PARTED_HAIR, HAIR.grey], [part.SPECTACLES, LENS]],
};
