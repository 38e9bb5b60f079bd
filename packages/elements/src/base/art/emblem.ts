import { svg, type SVGTemplateResult } from 'lit';

/** A deerstalker from the side: a panelled crown, two peaks, and the ear flap tied on top. */
export const emblem: SVGTemplateResult = svg`<g transform="scale(.5)" fill="currentColor"><path d="M17 58q0-29 27-31-12 13-13 34zM79 58q0-29-27-31 12 13 13 34zM35 63q1-23 13-34 12 11 13 34-13 5-26 0zM16 62l17 4Q18 77 1 75zM80 62l-17 4q15 11 32 9zM48 24C26 24 32 4 48 21 64 4 70 24 48 24z" /></g>`;
