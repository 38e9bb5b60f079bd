/** The expert's judgement, fitted by self-play. Troubles are in the logarithm of an ease. */
export const WEIGHTS = {
  // The trouble of getting one card played.
  toLead: 0.37,
  leadIcon: 0.83,
  leadValue: 0.42,
  toTrack: 2.05,
  trackIcon: 0.29,
  trackValue: 0.6,
  undrawn: 0.96,
  deepDeck: 0.12,
  // The trouble of raising a Lead's need, of giving a Lead up, and of getting a card back from one.
  raise: 1.06,
  giveUp: 6.23,
  onLead: 5.83,
  giveUpValue: 0.39,
  // What a position is worth beside its plans.
  holmes: 0.66,
  lastSteps: 2.91,
  room: 0.37,
  spareLead: 0.43,
  unconfirmed: 0.7,
  deck: 0.07,
  // How that worth becomes a chance of winning.
  slope: 0.26,
  offset: -0.49,
  // Leanings that make up for looking only one move ahead.
  assist: -0.1,
  pursue: 0.42,
  eliminate: 0.24,
  otherIcon: -0.02,
};
