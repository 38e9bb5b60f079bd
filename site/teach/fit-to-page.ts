/** In CSS pixels: Letter, the shorter paper, less its margins and 3 mm for a printer's rounding. */
const PAGE_HEIGHT = ((279.4 - 2 * 13 - 3) / 25.4) * 96;
/** At the smallest, type is 8 points and a square 4 mm high. */
const SCALES = [1, 0.95, 0.9, 0.85, 0.8, 0.73];

/** Shrinks a worksheet until it fits one page. One that cannot is left at full size, to take two. */
export function fitToPage(worksheet: HTMLElement, printArea: HTMLElement): boolean {
  const paper = Object.assign(document.createElement('div'), { className: 'worksheets measured' });
  paper.append(worksheet);
  printArea.append(paper);
  const fits = SCALES.some((scale) => {
    worksheet.style.setProperty('--scale', `${scale}`);
    return worksheet.offsetHeight <= PAGE_HEIGHT;
  });
  paper.remove();
  if (!fits) worksheet.style.setProperty('--scale', '1');
  return fits;
}
