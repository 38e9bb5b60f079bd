import { svg } from 'lit';

/** On the favourite's pawn. */
export const crown = svg`<path class="crown" d="M-7-10l-2-8 5 3 4-5 4 5 5-3-2 8z" />`;

/** On a pawn of the viewer's own. */
export const star = svg`<path class="crown mine" d="M9 2l2.5 5h5l-3.7 3.7 1.2 5L9 13l-5 2.7 1.2-5L1.5 7h5z" />`;
