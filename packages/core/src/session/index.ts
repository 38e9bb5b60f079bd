export { gameAtStep, GuidedSession, type Script } from './guided-session.js';
export { LocalSession } from './local-session.js';
export type { Wait } from './pacer.js';
export { ReviewSession } from './review-session.js';
export { peopleIn, type Seat } from './seats.js';
export type * from './session.js';
