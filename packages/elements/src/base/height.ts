/** Every element's height. It depends on the window's alone, so a page can reserve it. */
export const HEIGHT = 'var(--deerstalker-height, clamp(560px, 100svh - 8px, 760px))';

/** A diagram is at most 1.3 times as high as it is wide, and at most this many pixels. */
export const DIAGRAM = { ratio: 1.29, most: 480 };

/** The `style` attributes that keep an element's room, and a diagram's, until its script has loaded. */
export const USUAL_STYLE = `display:block;min-height:${HEIGHT.replaceAll(', ', ',')}`;
export const DIAGRAM_STYLE = `display:block;width:100%;aspect-ratio:1/${DIAGRAM.ratio};max-height:${DIAGRAM.most}px;overflow:hidden`;

/** In pixels: the daily mystery as a card. */
export const DAILY_CARD_HEIGHT = 240;
export const DAILY_CARD_STYLE = `display:block;min-height:${DAILY_CARD_HEIGHT}px`;
