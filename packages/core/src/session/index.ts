export { LocalSession } from './local-session.js';
export type { Wait } from './pacer.js';
export { ReviewSession } from './review-session.js';
export { peopleIn, type Seat } from './seats.js';
export type * from './session.js';
