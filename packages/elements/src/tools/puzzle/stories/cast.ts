import * as part from '../../../base/art/cameo-parts.js';
import type { Face, Part } from '../../../base/art/cameo.js';
import { BRASS, CREAM, INK, LEAF, oval, OXBLOOD, STEEL } from '../../../base/art/engraving.js';
import { HAIR, LENS, SKINS, suit } from '../../../base/art/portraits.js';

const { fair, tan, brown } = SKINS;
const [NAVY, PLUM, TEAL, TWEED, SOOT] = ['#34405c', '#6c3c74', '#2f7078', '#9a7c50', '#38343c'];
/** The four suspects of a story have one each, so that they differ at a glance. */
const [ROSE, SKY, MOSS, SAND] = ['#e8b0b4', '#9cb8d8', '#c9d6a8', '#ecd490'];

const CROWN = 'M32 30l-3-18 10 8 9-12 9 12 10-8-3 18q-16-5-32 0z';
const POINTED_HAT = 'M22 36l12-6L52 5l10 25 12 6q-26-6-52 0z';
const TRICORN = 'M16 34q12-4 17-16 15-9 30 0 5 12 17 16-32 6-64 0z';
const KERCHIEF = 'M30 38c-2-26 38-26 36 0l10 8-9 1-2-8q-17-9-35-1z';
const CHEF_HAT = 'M33 32V22c-12-6 0-17 8-11q7-7 14 0c8-6 20 5 8 11v10z';
const PEAKED_CAP = 'M30 30l-3-12q21-9 42 0l-3 12 3 7q-21-6-42 0zM30 30h36';
const FEZ = 'M35 30l3-17h20l3 17q-13-3-26 0zM48 13q14 0 15 12';
const VEIL = 'M48 14C22 14 24 50 18 78h60C72 50 74 14 48 14z';
const HELM = 'M29 56V36c0-28 38-28 38 0v20l-5-4V36H34v16z';
const EYEPATCH = `${oval(55, 46, 5)}M32 36l20 7m8 4 5 2`;
const PIGTAILS = oval(24, 50, 7, 11) + oval(72, 50, 7, 11);

const SMILE: Part = [part.MOUTH];
const LIPS: Part = [part.LIPS, OXBLOOD];
const GLASSES: Part = [part.SPECTACLES, LENS];
const MONOCLE: Part = [part.MONOCLE, LENS];
const PLAIN: Part[] = [[part.ROUND_COLLAR, CREAM]];
const APRON: Part[] = [[part.APRON + part.ROUND_COLLAR, CREAM]];
const FURS: Part[] = [[part.FUR_STOLE, CREAM]];
const UNIFORM: Part[] = [[part.STAND_COLLAR + part.EPAULETTES, BRASS]];
const CLERICAL: Part[] = [[part.STAND_COLLAR, CREAM]];
const scarf = (colour: string): Part[] => [[part.SCARF, colour]];
const bowTie = (colour: string): Part[] => suit(colour, part.BOW_TIE);
const gown = (skin: string, jewel: string): Part[] => [
  [part.NECKLINE, skin],
  [part.NECKLACE, jewel],
];

type Look = [backdrop: string, skin: string, coat: string, collar: Part[]];

function face([backdrop, skin, coat, collar]: Look, ...features: Part[]): Face {
  return { backdrop, skin, coat, collar, features };
}

/** Makes faces whose hair also shows behind the head. */
const hairdo =
  (behind: string, front: string) =>
  (look: Look, hair: string, ...features: Part[]): Face => ({
    ...face(look, [front, hair], ...features),
    behind: [[behind, hair]],
  });
const longHair = hairdo(part.LONG_HAIR, part.SWEPT_FRINGE);
const bun = hairdo(part.BUN, part.PARTED_HAIR);
const pigtails = hairdo(PIGTAILS, part.PARTED_HAIR);
const wildHair = hairdo(part.WILD_HAIR, part.FORELOCK);

/** The stories' suspects who are people. */
// prettier-ignore
export const CAST: Record<string, Face> = {
  crumb: face([ROSE, fair, TEAL, APRON], SMILE, [part.CURLS, HAIR.grey], [part.MOB_CAP + part.CAP_FRILL, CREAM]),
  tibbs: face([SKY, brown, SOOT, CLERICAL], SMILE, [part.FRINGE_OF_HAIR, HAIR.grey], GLASSES),
  marrow: face([MOSS, tan, TWEED, scarf(OXBLOOD)], [part.FULL_BEARD, HAIR.red], [part.FLAT_CAP, LEAF]),
  poppy: pigtails([SAND, fair, OXBLOOD, PLAIN], HAIR.fair, SMILE, [part.ROSE, OXBLOOD]),

  quill: bun([ROSE, fair, PLUM, PLAIN], HAIR.brown, LIPS, GLASSES),
  digby: face([SKY, fair, NAVY, suit(OXBLOOD)], SMILE, [part.PARTED_HAIR + part.FORELOCK, HAIR.red]),
  amara: pigtails([SAND, brown, TEAL, PLAIN], HAIR.black, SMILE),
  mopp: face([MOSS, tan, TWEED, APRON], [part.WALRUS, HAIR.grey], [part.FLAT_CAP, SOOT]),

  bombo: wildHair([SKY, CREAM, BRASS, bowTie(LEAF)], '#e06030', ['M40 57q8 11 16 0z', '#fff'], [oval(48, 52, 4), '#d83848']),
  zelda: longHair([SAND, tan, PLUM, gown(tan, BRASS)], HAIR.black, LIPS, [KERCHIEF, TEAL]),
  samson: face([MOSS, brown, OXBLOOD, [[part.NECKLINE, brown]]], [part.HANDLEBAR, HAIR.black]),
  pip: bun([ROSE, fair, TEAL, gown(fair, CREAM)], HAIR.red, SMILE, [part.PLUME, CREAM]),

  barnacle: face([SKY, tan, NAVY, scarf(CREAM)], [part.FULL_BEARD, HAIR.grey], [KERCHIEF, OXBLOOD], [EYEPATCH, INK]),
  meg: longHair([SAND, fair, OXBLOOD, UNIFORM], HAIR.red, LIPS, [TRICORN, SOOT]),
  duff: face([ROSE, brown, TEAL, APRON], [part.WALRUS, HAIR.black], [CHEF_HAT, '#fff']),
  finn: face([MOSS, fair, CREAM, scarf(NAVY)], SMILE, [part.CURLS, HAIR.fair]),

  okoro: face([SAND, brown, LEAF, PLAIN], LIPS, [part.CURLS, HAIR.black], GLASSES),
  nodd: face([SKY, fair, NAVY, UNIFORM], [part.WALRUS, HAIR.red], [part.POLICE_HELMET, NAVY], [part.HELMET_STAR, STEEL]),
  gilt: longHair([ROSE, fair, PLUM, FURS], HAIR.fair, LIPS, [part.PICTURE_HAT, BRASS]),
  sato: face([MOSS, tan, CREAM, bowTie(OXBLOOD)], SMILE, [part.PARTED_HAIR, HAIR.black]),

  maud: longHair([ROSE, tan, OXBLOOD, FURS], HAIR.grey, LIPS, [CROWN, BRASS]),
  clank: face([SKY, fair, STEEL, [[part.STAND_COLLAR + part.EPAULETTES, STEEL]]], [part.HANDLEBAR, HAIR.fair], [part.PLUME, OXBLOOD], [HELM, STEEL]),
  ines: pigtails([SAND, brown, PLUM, gown(brown, CREAM)], HAIR.black, SMILE, [CROWN, STEEL]),
  fizz: face([MOSS, fair, NAVY, []], [part.FULL_BEARD, '#fff'], GLASSES, [POINTED_HAT, NAVY]),

  ashby: bun([ROSE, fair, SOOT, gown(fair, CREAM)], HAIR.grey, LIPS),
  thorne: face([SAND, tan, OXBLOOD, UNIFORM], [part.PARTED_HAIR + part.HANDLEBAR, HAIR.red], MONOCLE),
  sloane: face([MOSS, brown, TWEED, suit(NAVY)], [part.PARTED_HAIR + part.POINTED_BEARD, HAIR.black], GLASSES),
  grimes: face([SKY, fair, SOOT, bowTie(CREAM)], SMILE, [part.FRINGE_OF_HAIR + part.SIDEBURNS, HAIR.grey]),

  orlova: longHair([SKY, fair, PLUM, FURS], HAIR.black, LIPS, [part.MOB_CAP, CREAM]),
  pike: face([MOSS, tan, TWEED, suit(BRASS)], SMILE, [part.SLICK_HAIR + part.PENCIL_MOUSTACHE, HAIR.brown], [part.BOWLER, TWEED]),
  agnes: { ...face([SAND, fair, SOOT, PLAIN], SMILE, [part.PARTED_HAIR, '#fff']), behind: [[VEIL, SOOT]] },
  roux: face([ROSE, brown, NAVY, UNIFORM], [part.HANDLEBAR, HAIR.black], [PEAKED_CAP, NAVY]),

  vesper: face([ROSE, brown, OXBLOOD, gown(brown, BRASS)], LIPS, [part.CURLS, HAIR.black], [part.PLUME, TEAL]),
  bellini: face([SAND, tan, PLUM, scarf(CREAM)], [part.CURLS + part.POINTED_BEARD, HAIR.brown]),
  kranz: wildHair([SKY, fair, SOOT, bowTie(CREAM)], HAIR.grey, SMILE),
  lark: longHair([MOSS, fair, TEAL, gown(fair, CREAM)], HAIR.fair, LIPS, [part.ROSE, CREAM]),

  moray: face([SKY, tan, NAVY, UNIFORM], [part.FULL_BEARD, HAIR.black], [PEAKED_CAP, CREAM]),
  skerry: longHair([ROSE, fair, SOOT, scarf(STEEL)], HAIR.grey, SMILE, [KERCHIEF, SOOT]),
  innes: bun([MOSS, fair, TWEED, suit(LEAF)], HAIR.red, LIPS, GLASSES),
  tolliver: face([SAND, brown, LEAF, scarf(BRASS)], SMILE, [part.SIDEBURNS, HAIR.black], [part.FLAT_CAP, TWEED]),

  farouk: face([SKY, brown, CREAM, suit(NAVY)], SMILE, [part.SLICK_HAIR + part.PENCIL_MOUSTACHE, HAIR.black], [FEZ, OXBLOOD]),
  carrow: face([MOSS, fair, TWEED, suit(OXBLOOD)], [part.WALRUS, HAIR.fair], MONOCLE, [part.PITH_HELMET, CREAM]),
  penn: longHair([ROSE, tan, CREAM, scarf(TEAL)], HAIR.brown, LIPS, [part.PICTURE_HAT, SAND]),
  voss: face([SAND, fair, SOOT, bowTie(LEAF)], [part.FRINGE_OF_HAIR + part.POINTED_BEARD, HAIR.grey], GLASSES),

  gault: face([SKY, fair, TWEED, scarf(NAVY)], [part.SIDEBURNS + part.HANDLEBAR, HAIR.brown], [part.BOWLER, SOOT]),
  sable: longHair([ROSE, tan, SOOT, FURS], HAIR.black, LIPS, [part.PICTURE_HAT, SOOT], [part.ROSE, OXBLOOD]),
  quince: face([MOSS, brown, NAVY, suit(BRASS)], SMILE, [part.SLICK_HAIR, HAIR.black], GLASSES, [part.TOP_HAT, SOOT]),
  harrow: { ...face([SAND, fair, OXBLOOD, suit(CREAM)], SMILE, [part.CURLS, '#fff']), behind: [[part.LONG_HAIR, '#fff']] },

  rao: face([SAND, brown, NAVY, CLERICAL], [part.PARTED_HAIR + part.FULL_BEARD, HAIR.grey], GLASSES),
  vega: bun([SKY, tan, PLUM, PLAIN], HAIR.black, LIPS),
  lucian: face([ROSE, fair, SOOT, suit(PLUM)], SMILE, [part.SIDEBURNS, HAIR.fair], MONOCLE, [part.TOP_HAT, STEEL]),
  linz: wildHair([MOSS, fair, TWEED, APRON], HAIR.red, [part.WALRUS, HAIR.red], GLASSES),
};
