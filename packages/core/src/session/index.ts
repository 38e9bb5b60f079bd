export { gameAtStep, GuidedSession, type Script } from './guided-session.js';
export { LocalSession } from './local-session.js';
export { BOT_TIME_LIMIT, type OwnBots } from './own-bot-seat.js';
export { BEATS, Pacer, type Pace, type Wait } from './pacer.js';
export { ReviewSession, type Stretch } from './review-session.js';
export { LONGEST_NAME, peopleIn, type Seat } from './seats.js';
export type * from './session.js';
