import { expect } from '@open-wc/testing';
import '../../packages/elements/src/index.js';
import { contrastOf } from '../../packages/elements/src/base/colour.js';
import { mountPaused, until, type Page } from '../table/page.js';

const GAMES = ['clue-board', 'baker-street-case', 'dead-end-drive', 'moriarty-web'];
const tokens = (paper: string, name: string, colour: string) =>
  `--deerstalker-paper: ${paper}; --deerstalker-${name}: ${colour}`;
const BLUE = tokens('#f2f6fa', 'accent', '#0b4f8a');

const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
function pixel(colour: string): number[] {
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data].map((value) => value / 255);
}

/** Pale, between orange and yellow, and short of the bright yellow that marks a legal move. */
function isBeige([red, green, blue, alpha]: number[]): boolean {
  const [chroma, yellowness] = [red! - blue!, (green! - blue!) / (red! - blue!)];
  return (
    alpha! > 0.5 &&
    red! > 0.7 &&
    chroma > 0.03 &&
    chroma < 0.36 &&
    yellowness > 0.55 &&
    yellowness <= 1
  );
}

/** The colours of every box and text, and of the drawn surfaces. People and things keep their own. */
function beigesIn({ root }: Page): string[] {
  const surfaces = '.frame, .frame *:not(svg *), svg [class], svg [fill="#fbf3df"]';
  const colours = [...root.querySelectorAll(surfaces)].flatMap((each) => {
    const { color, background, borderColor, boxShadow, fill, stroke } = getComputedStyle(each);
    return [color, background, borderColor, boxShadow, fill, stroke]
      .join()
      .match(/(rgba?|color)\([^()]*\)/g)!;
  });
  return [...new Set(colours)].filter((colour) => isBeige(pixel(colour)));
}

const paint = (page: Page, selector: string, property: 'color' | 'backgroundColor') =>
  pixel(getComputedStyle(page.need(selector))[property]).slice(0, 3);

describe('two colour tokens', () => {
  for (const tag of [...GAMES, 'clue-notebook', 'deduction-puzzle']) {
    it(`leave no beige in <${tag}> or its menu, which has some without them`, async () => {
      const page = await mountPaused(tag, { players: 'Ada, casual', seed: '1', theme: 'light' });
      await until(() => page.all('[data-action=menu]').length);
      await page.press('[data-action=menu]');
      expect(beigesIn(page)).to.not.eql([]);
      const sheets = page.root.adoptedStyleSheets.length;
      await page.set('style', BLUE);
      await until(() => page.root.adoptedStyleSheets.length > sheets);
      expect(beigesIn(page)).to.eql([]);
      await page.set('theme', 'dark');
      expect(beigesIn(page)).to.eql([]);
    });
  }

  for (const [theme, style] of [
    ['light', tokens('white', 'accent', 'gold')],
    ['light', tokens('#10171f', 'accent', 'oklch(0.7 0.2 330)')],
    ['dark', tokens('#0d1117', 'ink', '#c9d1d9')],
    ['dark', tokens('light-dark(#111, #f4fff4)', 'accent', '#2a7')],
  ] as const) {
    it(`keep the contrast of text in the ${theme} theme: ${style}`, async () => {
      const page = await mountPaused('clue-notebook', { theme, style });
      const paper = paint(page, '.frame', 'backgroundColor');
      for (const [text, under] of [
        ['.welcome', paper],
        ['.muted', paper],
        ['.bar h2', paint(page, '.bar', 'backgroundColor')],
        ...['.primary', '[data-action=addSeat]', '.bar button', '.card'].map(
          (each) => [each, paint(page, each, 'backgroundColor')] as const,
        ),
      ] as const)
        expect(contrastOf(paint(page, text, 'color'), under), text).to.be.at.least(4.5);
    });
  }

  it('are followed when a stylesheet sets them later, and a token that is set wins', async () => {
    const page = await mountPaused('clue-notebook', { theme: 'light' });
    const usual = paint(page, '.card', 'backgroundColor');
    const sheet = document.head.appendChild(document.createElement('style'));
    sheet.textContent = `main { ${BLUE}; --deerstalker-muted: blue }`;
    await until(() => !isBeige([...paint(page, '.card', 'backgroundColor'), 1]));
    expect(paint(page, '.muted', 'color')).to.eql([0, 0, 1]);
    sheet.remove();
    await until(() => `${paint(page, '.card', 'backgroundColor')}` === `${usual}`);
  });
});
