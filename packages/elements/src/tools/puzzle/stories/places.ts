import type { Part } from '../../../base/art/cameo.js';
import { box, BRASS, CREAM, INK, LEAF, oval } from '../../../base/art/engraving.js';
import { OXBLOOD, STEEL, WOOD } from '../../../base/art/engraving.js';

const [STONE, SLATE, WATER, SAND, LAMP] = ['#a8a49c', '#5c6470', '#6c9cc0', '#e0c080', '#ffe27a'];
const WAVES: Part = ['M4 76q11-8 22 0t22 0 22 0 22 0v14H4z', WATER];

/** The stories' places that no game has, back to front on the 96 by 96 grid. */
export const PLACES: Record<string, Part[]> = {
  tent: [
    ['M48 20V4l16 5-16 5', BRASS],
    ['M12 48h72l4 40H8zM6 48q28-10 42-30 14 20 42 30z', CREAM],
    ['M48 18L24 48h16zl8 30h16zM22 48h12l-2 40H19zM62 48h12l3 40H64z', OXBLOOD],
    ['M48 54l12 34H36z', INK],
  ],
  barn: [
    ['M12 88V42l12-22 24-12 24 12 12 22v46z', OXBLOOD],
    ['M6 46l15-29L48 4l27 13 15 29-6 1-13-24-23-11-23 11-13 24z', SLATE],
    ['M30 54h36v34H30zl36 34V54L30 88', CREAM],
    [box(41, 28, 14, 14), LAMP],
  ],
  attic: [
    ['M2 88L48 6l46 82z', WOOD],
    ['M14 82l34-60 34 60z', '#ead8b0'],
    [oval(48, 46, 9) + 'M48 37v18M39 46h18', WATER],
    ['M28 82V70q0-6 6-6h16q6 0 6 6v12zM28 71h28', OXBLOOD],
    [box(59, 70, 13, 12), BRASS],
  ],
  wagon: [
    [box(14, 26, 68, 44), LEAF],
    ['M6 28c10-22 74-22 84 0z', OXBLOOD],
    [box(24, 35, 18, 16) + box(54, 35, 18, 16), LAMP],
    [[28, 68].map((x) => `${oval(x, 74, 14)}M${x} 60v28m-14-14h28`).join(''), BRASS],
  ],
  rowboat: [
    ['M4 46q44 12 88 0-4 24-20 32H24Q8 70 4 46zM9 60q39 10 78 0', WOOD],
    WAVES,
    ['M26 22l4-3 30 46 12 10-8 7-7-14z', BRASS],
  ],
  cave: [
    ['M2 88l8-42 16-12 8-18 26-4 14 20 12 12 8 44zM26 34l8 6M74 32l-10 6', STONE],
    ['M26 88q0-36 14-42l4 10 5-12 5 9 3-7q13 8 13 42z', INK],
  ],
  lighthouse: [
    ['M48 22L4 10v24zl44-12v24z', LAMP],
    ['M38 30h20l8 52H30z', CREAM],
    ['M36 42h24l2 12H34zM33 64h30l2 12H31zM36 16L48 4l12 12z', OXBLOOD],
    [box(40, 16, 16, 14), LAMP],
    ['M14 90l12-12h44l12 12z', SLATE],
  ],
  cellar: [
    ['M6 88V44c0-50 84-50 84 0v44z', STONE],
    ['M15 88V46c0-40 66-40 66 0v42z', '#40384a'],
    [oval(33, 73, 15) + oval(63, 73, 15) + oval(48, 47, 15), '#b88048'],
    [oval(33, 73, 9) + oval(63, 73, 9) + oval(48, 47, 9), WOOD],
  ],
  tower: [
    ['M30 34h36l4 56H26z', STONE],
    ['M22 10h12v8h8v-8h12v8h8v-8h12v20l-8 6H30l-8-6z', STEEL],
    ['M43 58V48q5-8 10 0v10z', LAMP],
    ['M39 90V76q9-14 18 0v14z', WOOD],
  ],
  sleeper: [
    [box(8, 10, 6, 80) + box(82, 10, 6, 80) + box(14, 38, 68, 6) + box(14, 76, 68, 6), WOOD],
    [box(34, 24, 48, 14) + box(34, 62, 48, 14), '#34558c'],
    [oval(25, 31, 11, 7) + oval(25, 69, 11, 7), '#fff'],
  ],
  van: [
    [box(8, 50, 80, 38), WOOD],
    [box(22, 50, 7, 38) + box(67, 50, 7, 38) + box(43, 58, 10, 10), BRASS],
    ['M34 24v-9h18v9'],
    [box(18, 24, 50, 26), OXBLOOD],
    [oval(55, 37, 6), CREAM],
  ],
  tomb: [
    [oval(76, 22, 12), LAMP],
    ['M2 86L46 12l48 74zM34 32h25M22 52h50M12 70h72', SAND],
    ['M39 86l2-24h12l2 24z', INK],
  ],
  dome: [
    ['M50 30L78 6l9 11-29 23z', BRASS],
    ['M14 58c0-50 68-50 68 0z', STEEL],
    ['M46 21l12 1q8 14 8 36H52q0-22-6-37z', INK],
    [box(12, 58, 72, 30), CREAM],
    ['M26 88V72q7-10 14 0v16z', WOOD],
  ],
};
