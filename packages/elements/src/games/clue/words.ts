import { cardWords } from '../../clue-shared/card-words.js';
import type { Words } from '../../i18n/language.js';

const rules = (cards: string, pair: string): string =>
  [
    `The aim: ${cards} are sealed in the envelope. The other cards are dealt out. Be first to name the three.`,
    'Move: Roll and walk that many squares, never diagonally or through a pawn. Entering a room needs no exact count. Secret passages join opposite corners.',
    `Suggest: On entering a room, name ${pair}. The first player on your left with one of the three cards shows it to you alone, so it is not in the envelope. If a suggestion brings your pawn to a room, you may suggest there without moving.`,
    'Accuse: On your turn, name any three cards. If you are right, you win. If not, you take no more turns, but still show cards.',
  ].join('\n');

/** An `own` form is for another deck than the classic one. */
export const clueWords = {
  title: 'Clue',
  tagline: {
    other: 'Mr. Boddy lies dead in his own mansion. Who did it, with what, and where?',
    own: 'There is a mystery in the old house. Who was it, with what, and where?',
  },
  rulesText: {
    other: rules('One suspect, one weapon and one room', 'a suspect and a weapon'),
    own: rules('Three cards, one of each kind,', 'one card of each other kind'),
  },

  ...cardWords,
  theory: '{suspect} with {weapon} in {room}',

  cardCount: { one: '{count} card', other: '{count} cards' },
  out: 'Out',
  hand: 'Your cards',
  noHand: 'The cards are hidden.',
  yours: 'yours',
  wasSeen: 'seen',
  notes: 'Notes',
  'notes.manual': 'By hand',
  'notes.facts': 'What was seen',
  'notes.coach': 'With a coach',
  'notes.full': 'All that follows',
  named: '{name} named {cards}',

  roll: 'Roll the die',
  takePassage: 'Passage to {room}',
  wait: 'Wait',
  suggest: 'Suggest',
  decline: 'No suggestion',
  accuse: 'Accuse',
  endTurn: 'End turn',
  pass: 'I have none',
  enter: 'Enter {room}',
  goIn: 'go in',
  stepsLeft: { one: '{count} step left', other: '{count} steps left' },
  square: 'Column {x}, row {y}',
  squareNear: '{square}: {steps} to {room}',
  targets: 'Where you can move',

  askRoll: 'Your turn. Roll the die to move.',
  askPassage: 'Your turn. Roll the die, or take the secret passage.',
  askSummoned: 'You were brought to {room}. Suggest here, or move on.',
  askBlocked: 'Your way is blocked, so you cannot roll this turn.',
  askMove: 'You rolled {die}. Press a lit room or square.',
  askSuggest: {
    other: 'You are in {room}. Choose a suspect and a weapon to ask about.',
    own: 'You are in {room}. Choose one card of each kind to ask about.',
  },
  askAccuse: 'Choose the three cards that you believe are in the envelope.',
  askShow: '{name} suggests {theory}. Show one card.',
  askPass: '{name} suggests {theory}. You hold none of them.',
  askEnd: 'End your turn, or accuse if you are sure.',
  askUndisproved: 'Nobody could disprove it! End your turn, or accuse.',
  youAreOut: 'You accused wrongly, and now only show cards. Menu has a new game.',
  closedSuggest: 'You can suggest only when you have just entered a room, or been brought to one.',
  closedPick: 'First choose one card in each group.',
  warnAccuse: 'You accuse {theory}. If that is wrong, you are out of the game.',
  showsYou: { you: 'You show', other: '{name} shows you' },
  showOnly: 'Only {name} will see it',

  logEnter: '{name} rolled {die} and entered {room}.',
  logWalk: '{name} rolled {die} and walked the corridor.',
  logPassage: '{name} took the secret passage to {room}.',
  logWait: { you: 'You were blocked in, and waited.', other: '{name} was blocked in, and waited.' },
  logSuggest: '{name} suggested {theory}.',
  logPass: '{name} had none.',
  logShow: '{name} showed a card.',
  logShowCard: '{name} showed {card}.',
  logUndisproved: 'Nobody could disprove it.',
  logRight: '{name} accused {theory}. Right!',
  logWrong: '{name} accused {theory}. Wrong!',

  isIn: '{name} is in {room}.',
  isAt: '{name} is in the corridor. {place}.',
  isGone: '{name} has left the board.',
  solved: { you: 'You solved the case!', other: '{name} solved the case!' },
  unsolved: {
    other: 'Everyone accused wrongly. The murderer walks free.',
    own: 'Everyone accused wrongly.',
  },
  solution: 'It was {theory}.',
  held: '{name} held: {cards}',

  analysis: 'Analysis',
  chart: 'Solutions left after turn {turn}',
  chartNote: 'A diamond marks when a player had one left, and could have known.',
  left: { one: '{count} solution left', other: '{count} solutions left' },
  knew: 'Could have known on turn {turn}.',
  missed: { one: 'Missed a chance to accuse.', other: 'Missed {count} chances to accuse.' },
  blind: 'Guessed among {count} on turn {turn}.',
  wasRight: 'Accused rightly.',
  wasWrong: 'Accused wrongly.',
  neverKnew: 'Never had enough to be sure.',
  how: 'Show how',
} satisfies Words;

export type ClueKey = keyof typeof clueWords;
