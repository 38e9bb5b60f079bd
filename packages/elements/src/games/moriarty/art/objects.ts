import type { Tile } from '@deerstalker/core/moriarty';
import type { Part } from '../../../base/art/cameo.js';
import {
  box,
  BRASS,
  CREAM,
  GLASS,
  INK,
  LEAF,
  oval,
  OXBLOOD,
  STEEL,
  WOOD,
} from '../../../base/art/engraving.js';
import type { FACES } from './people.js';

const BRICK = '#b8684c';
const WATER = '#6c9cc0';
const SLATE = '#5c6470';
const FLAME = '#f09030';
const POISON = '#78b848';

const ENVELOPE: Part = ['M6 22h84v56H6zl42 32 42-32', '#fff'];
const NOTE: Part[] = [[box(4, 30, 88, 48), '#b4d0a0'], [box(11, 37, 74, 34) + oval(48, 54, 12)]];
const INFORMANT: Part[] = [
  [oval(48, 50, 24, 26), '#e0ac84'],
  ['M8 92l8-40 32 16 32-16 8 40zM48 68v24M24 32l6-26 18 5 18-5 6 26 20 10H4z', SLATE],
  [oval(38, 50, 5, 3) + oval(58, 50, 5, 3), INK],
];

/** Locations, Clues, Informants and Crimes, back to front on the 96 by 96 grid. */
export const OBJECTS: Record<Exclude<Tile, keyof typeof FACES>, Part[]> = {
  docks: [
    ['M46 4v60M46 6l16 4-16 5', OXBLOOD],
    ['M50 18q28 12 30 38H50zM42 20L12 56h30z', CREAM],
    ['M6 62h84L76 82H18z', WOOD],
    ['M4 78q11-8 22 0t22 0 22 0 22 0v12H4z', WATER],
  ],
  opera: [
    [box(10, 18, 76, 62), '#ffe9a8'],
    [
      'M10 18h34q-2 28-24 38l6 24H10zM86 18H52q2 28 24 38l-6 24h16zM28 20q0 20-10 32M68 20q0 20 10 32',
      OXBLOOD,
    ],
    ['M6 24V14q42-16 84 0v10q-42-10-84 0z' + box(6, 78, 84, 10), BRASS],
    [oval(43, 66, 7, 5) + 'M49 66V44l10 7-10-1', INK],
  ],
  bank: [
    [box(14, 34, 68, 44), SLATE],
    [
      [14, 33, 52, 71].map((x) => box(x, 34, 11, 44)).join('') +
        'M6 34L48 8l42 26z' +
        box(6, 78, 84, 10),
      CREAM,
    ],
    [oval(48, 24, 6), BRASS],
  ],
  club: [
    ['M20 70h10v20H20zM66 70h10v20H66z', WOOD],
    ['M22 60V24q26-28 52 0v36z', LEAF],
    ['M12 58c-14-18 22-24 16 0h40c-6-24 30-18 16 0v22H12zM28 58v12h40V58', '#38684a'],
    [oval(38, 28, 3) + oval(58, 28, 3) + oval(48, 42, 3), BRASS],
  ],
  warehouse: [
    ['M8 86V34L48 8l40 26v52z', BRICK],
    ['M28 48h40v38H28zl20 38V48v38l20-38', WOOD],
    [oval(48, 31, 8), GLASS],
    [box(66, 68, 26, 22) + 'M66 68l26 22', BRASS],
  ],
  chapel: [
    ['M42 56h46v32H42z', STEEL],
    ['M42 38h36l14 20H42zM12 42l17-30 17 30zM29 2v10M24 6h10', SLATE],
    [box(14, 42, 30, 46), CREAM],
    ['M22 88V70q7-14 14 0v18zM53 80V68q4-8 8 0v12zM70 80V68q4-8 8 0v12z', OXBLOOD],
  ],
  station: [
    [oval(38, 12, 14, 7), '#fff'],
    ['M18 44l-4-22h18l-4 22zM54 18h38v7H54z', SLATE],
    ['M12 42h46V25h30v47H12q-10-15 0-30zM26 42v30M42 42v30', LEAF],
    [box(65, 31, 16, 15), GLASS],
    [oval(22, 79, 9) + oval(44, 79, 9) + oval(73, 73, 15) + 'M22 79l51-5', OXBLOOD],
  ],
  museum: [
    [box(24, 78, 48, 12), STEEL],
    ['M34 20C8 12 10 44 26 44M62 20c26-8 24 24 8 24'],
    ['M32 8h32l-6 16c28 14 10 40-4 46l8 8H34l8-8C28 64 10 38 38 24z', FLAME],
    ['M24 40h48l-3 13H27z', INK],
  ],
  hotel: [
    ['M14 26l8-16h52l8 16z', SLATE],
    [box(16, 26, 64, 62), '#e8c8a0'],
    [[23, 42, 61].map((x) => box(x, 32, 12, 10) + box(x, 48, 12, 10)).join(''), WATER],
    [box(38, 70, 20, 18), WOOD],
    ['M30 63h36l6 11H24z', OXBLOOD],
  ],
  park: [
    ['M4 88q44-18 88 0z', POISON],
    ['M30 84l3-34h10l3 34z', WOOD],
    ['M20 56C0 54 2 30 16 28 16 0 58 0 58 24c20 4 14 32-2 32z', LEAF],
    ['M56 62h34v8H56zM54 74h38v4H54zM60 70v16M86 70v16', BRASS],
  ],

  letter: [ENVELOPE, [oval(48, 54, 11), OXBLOOD]],
  key: [
    ['M42 34l48 46-8 8-6-6-9 9-8-8 9-9-5-5-8 8-7-7 8-8-22-20z' + oval(28, 28, 22), BRASS],
    [oval(26, 26, 9), CREAM],
  ],
  watch: [
    [oval(48, 12, 10, 8)],
    [box(42, 12, 12, 10) + oval(48, 56, 36), BRASS],
    [oval(48, 56, 27), '#fff'],
    ['M48 36v20l14 9'],
  ],
  glove: [
    [
      'M30 72L10 46q4-10 16 4V18q6-8 11 0v-8q6-8 12 0v4q6-8 11 0v10q6-8 11 0l-3 48zM37 18v24M49 14v28M60 24v20',
      '#9868a8',
    ],
    ['M28 72h42l4 18H24z', CREAM],
  ],
  cigar: [
    ['M4 78l66-38 10 18-66 32q-12 0-10-12z', WOOD],
    ['M24 66l12-7 9 16-12 6z', BRASS],
    ['M68 41q22-8 12 17z', FLAME],
    ['M78 34c-18-12 10-16-4-30M88 34q-6-8 2-16'],
  ],
  boot: [
    ['M18 6h36v44q6 12 30 16 8 4 6 16H16z', WOOD],
    ['M16 80h74v7H42l-6-4v8H16z', INK],
    ['M42 24h12M42 34h12M42 44h12M48 56l8-4M18 15h36'],
  ],
  ticket: [
    ['M4 26h88v16q-12 6 0 12v16H4V54q12-6 0-12zM68 26v44', '#e898a0'],
    ['M20 40h38M20 48h26M20 57h34' + oval(77, 48, 3)],
  ],
  dagger: [
    ['M32 52L68 14l22-8-8 22-38 36zM38 58l40-40', STEEL],
    ['M28 58l10 10-20 20L8 78z', OXBLOOD],
    ['M16 44l7-6 35 35-6 7z' + oval(12, 84, 7), BRASS],
  ],
  vial: [
    ['M34 18h28v6h-4v56q-10 22-20 0V24h-4z', GLASS],
    ['M38 44h20v36q-10 22-20 0z', '#a040a0'],
    ['M38 4h20l-2 14H40z', WOOD],
  ],
  ring: [
    [oval(48, 62, 29), BRASS],
    [oval(48, 63, 19), CREAM],
    ['M36 6h24l10 13-22 21-22-21zM26 19h44M40 19l8 21 8-21', '#d83848'],
  ],
  map: [
    ['M6 20l28-8 28 8 28-8v66l-28 8-28-8-28 8zM34 12v66M62 20v66', '#c8dca0'],
    ['M6 58q20-22 40-2t44 4v10q-26 14-46-4T6 68z', WATER],
    ['M66 30l16 16m0-16L66 46'],
  ],
  photograph: [
    [box(14, 6, 68, 84), '#fff'],
    [box(22, 14, 52, 60), '#c8a070'],
    ['M28 74q0-22 20-22t20 22z' + oval(48, 37, 12, 14), '#5c4028'],
  ],
  coin: [
    [oval(48, 48, 40), BRASS],
    [oval(48, 48, 32)],
    ['M32 62l-4-26 12 10 8-16 8 16 12-10-4 26z', WOOD],
  ],
  cipher: [
    [box(8, 14, 80, 68), CREAM],
    ['M28 38v20l-10 14m10-14l10 8v8M16 36l12 10 14-2M66 38v20l-12 4m12-4l8 16M54 52l12-6 14-14'],
    [oval(28, 31, 6) + oval(66, 31, 6), INK],
  ],
  cane: [
    ['M12 86l42-66C68-4 102 16 84 42l-9-6c10-16-6-22-12-10L21 92z', WOOD],
    ['M46 32l6-10 10 6-6 10zM12 86l5-8 9 6-5 8z', BRASS],
  ],
  mask: [
    ['M2 24q26 14 46 10 20 4 46-10c0 50-34 50-46 34C36 74 2 74 2 24z', '#3c5ca0'],
    ['M16 44q16-6 22 8-16 8-22-8zM80 44q-16-6-22 8 16 8 22-8z', CREAM],
  ],
  lantern: [
    [oval(48, 13, 12, 10)],
    ['M24 32h48l-6 48H30z', '#ffe27a'],
    ['M18 34l30-20 30 20zM24 80h48v10H24z', SLATE],
    ['M48 44q18 28 0 30-18-2 0-30z', FLAME],
  ],

  informant1: INFORMANT,
  informant2: INFORMANT,
  informant3: INFORMANT,
  informant4: INFORMANT,

  theft: [
    ['M38 28L28 8h40L58 28c42 26 40 62-10 62S-4 54 38 28zM36 28h24', '#c8a070'],
    ['M58 48q-16-10-14 10 0 12-7 16h23M36 60h18'],
  ],
  forgery: [...NOTE, ['M46 60Q52 10 92 4 88 40 56 46z', OXBLOOD]],
  blackmail: [[ENVELOPE[0], '#4c4448'], [oval(48, 54, 15), '#d83848'], ['M48 45v10m0 6v1']],
  arson: [
    ['M46 4c30 20 20 34 22 40l10-14C100 70 74 92 48 92S0 70 22 32l6 14Q46 30 46 4z', '#e05828'],
    ['M48 48c28 26 14 42 0 42S22 74 48 48z', '#ffe27a'],
  ],
  abduction: [
    ['M26 46C20 0 76 0 70 46h-8c4-34-32-34-28 0z' + oval(25, 66, 21) + oval(71, 66, 21), SLATE],
    [oval(25, 66, 12) + oval(71, 66, 12), CREAM],
  ],
  poisoning: [
    ['M36 6h24v20q22 8 22 28v36H14V54q0-20 22-28z', POISON],
    ['M38 70C18 36 78 36 58 70v10H38z', '#fff'],
    [oval(41, 60, 3) + oval(55, 60, 3), INK],
  ],
  smuggling: [
    ['M24 8h48q22 40 0 80H24Q2 48 24 8zM40 8q-8 40 0 80M56 8q8 40 0 80', '#b07840'],
    ['M18 22h60l3 9H15zM15 65h66l-3 9H18z', SLATE],
  ],
  burglary: [
    [box(12, 8, 72, 80), WOOD],
    [box(20, 16, 56, 64), GLASS],
    ['M48 22l6 16 18-6-10 18 10 18-18-6-8 14-6-16-16-2 14-12-10-18 14 6z', INK],
  ],
  fraud: [
    ['M4 22l42-12 16 64-42 12z', '#3c5ca0'],
    ['M42 14l50 8-10 68-50-8z', '#fff'],
    ['M64 34c26 22 10 32-2 24l2 12-10-2 6-10c-16 4-22-12 4-24z', INK],
  ],
  sabotage: [
    ['M54 26l8-10 14 12-8 10z' + oval(40, 58, 33), '#4c4448'],
    ['M78 2l4 8 11-2-6 9 6 9-11-2-5 8-2-11-9-5 10-5z', FLAME],
    ['M18 54q2-16 18-18-10 8-18 18z', '#fff'],
  ],
  espionage: [
    ['M2 48q46-56 92 0-46 56-92 0z', '#fff'],
    [oval(48, 48, 22), WATER],
    [oval(48, 48, 9), INK],
  ],
  coining: [
    ...[76, 62, 48, 34].map((y): Part => [oval(32, y, 27, 11), STEEL]),
    [oval(66, 62, 27), BRASS],
    ['M66 35l-7 18 13 12-8 24'],
  ],
};
