/** The expert's weights, fitted by self-play. A cost is the negative logarithm of an ease. */
export const WEIGHTS = {
  // The cost of getting one card played.
  toLead: 0.43,
  leadIcon: 0.99,
  leadValue: 0.49,
  toTrack: 1.75,
  trackIcon: 0.16,
  trackValue: 0.65,
  undrawn: 1.09,
  deepDeck: 0.18,
  // The cost of raising a Lead's need, of giving a Lead up, and of getting a card back from one.
  raise: 0.72,
  giveUp: 6.07,
  onLead: 5.36,
  giveUpValue: 0.36,
  // What a position scores beside its plans.
  holmes: 0.58,
  lastSteps: 3.75,
  room: 0.46,
  spareLead: 0.43,
  unconfirmed: 0.81,
  deck: 0.07,
  // How that score becomes a chance of winning.
  slope: 0.32,
  offset: -0.65,
  // Biases that make up for looking only one move ahead.
  assist: -0.03,
  pursue: -0.08,
  eliminate: 0.27,
  otherIcon: -0.07,
};
