/** Every element's height. It depends on the window's alone, so a page can reserve it. */
export const HEIGHT = 'var(--deerstalker-height, clamp(560px, 100svh - 8px, 760px))';
