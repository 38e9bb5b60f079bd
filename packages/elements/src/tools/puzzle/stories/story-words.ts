import type { Story } from '@deerstalker/core/daily';

/**
 * One story's prose, as the forms of one phrase. A clue is one of its `leads`, and then a claim
 * that all stories share. A lead names no card, and neither denies nor counts anything.
 */
export type StoryPhrase = {
  /** The title. */
  other: string;
  premise: string;
  /** The heading of the second kind of card. */
  what: string;
  /** What a player does before speaking, one on each line. */
  leads: string;
  /** Who makes a wrong accusation, one on each line. */
  accusers: string;
  reveal: string;
};

export type StoryPhrases = Record<`story.${Story}`, StoryPhrase>;

export const storyWords: StoryPhrases = {
  'story.village-fair': {
    other: 'Crumbs at the Fair',
    premise:
      'The judges of Little Dimpling turned round for a moment, and first prize vanished from its plate. Who took what, and where was the feast?',
    what: 'Took what',
    leads: [
      '{name} brushes off some flour.',
      '{name} ducks under the bunting.',
      '{name} puts down a prize turnip.',
      '{name} shouts over the brass band.',
      '{name} climbs off the carousel.',
      '{name} stirs a cup of tea.',
    ].join('\n'),
    accusers: [
      'The mayor bangs the tea urn.',
      'The postmistress has heard a rumour.',
      'The tuba player lowers his tuba.',
    ].join('\n'),
    reveal: 'A sticky trail leads to {where}, and there sits {who} with what is left of {what}.',
  },
  'story.pet-hotel': {
    other: 'Trouble at the Pet Hotel',
    premise:
      'At the Grand Paws Hotel, every guest has a cushion and an innocent face. Yet the manager’s things keep walking off. Who took what, and hid it where?',
    what: 'Took what',
    leads: [
      '{name} follows a line of paw prints.',
      '{name} picks fur off a sleeve.',
      '{name} peers under a basket.',
      '{name} treads on a squeaky toy.',
      '{name} untangles three leashes.',
      '{name} steps out of the water bowl.',
    ].join('\n'),
    accusers: [
      'The manager waves a chewed slipper.',
      'The groomer brandishes a brush.',
      'The vet makes a diagnosis.',
    ].join('\n'),
    reveal: 'Something is snoring in {where}. It is {who}, fast asleep on top of {what}.',
  },
  'story.school': {
    other: 'The Inspector Calls at Nine',
    premise:
      'The school inspector is on his way to Inkwell Academy, and the head’s greatest treasure has left its shelf. Who borrowed what, and took it where?',
    what: 'Took what',
    leads: [
      '{name} puts up a hand.',
      '{name} wipes the blackboard.',
      '{name} squeezes into a tiny desk.',
      '{name} dodges a paper dart.',
      '{name} whispers from the back row.',
      '{name} sneezes in the chalk dust.',
    ].join('\n'),
    accusers: [
      'The head raps a ruler on the desk.',
      'The class tell-tale cannot wait.',
      'The dinner lady points a ladle.',
    ].join('\n'),
    reveal: 'With a minute to spare, {who} comes out of {where}, blushing and carrying {what}.',
  },
  'story.circus': {
    other: 'The Show Must Go On',
    premise:
      'Ten minutes to showtime, and the elephant refuses to go on without her favourite prop. Who made off with what, and where is it now?',
    what: 'Took what',
    leads: [
      '{name} wobbles on the tightrope.',
      '{name} shakes off the sawdust.',
      '{name} calls from the trapeze.',
      '{name} rides by on a unicycle.',
      '{name} crawls out of the cannon.',
      '{name} feeds the elephant a bun.',
    ].join('\n'),
    accusers: [
      'The ringmaster roars for silence.',
      'The juggler drops everything.',
      'The fire-eater is in a hot temper.',
    ].join('\n'),
    reveal: 'The elephant points her trunk at {where}. Ta-da! Out tumbles {who} with {what}.',
  },
  'story.pirates': {
    other: 'The Captain Cannot Sail',
    premise:
      'The Jolly Herring sails for treasure on the next tide, but somebody has been in the captain’s sea chest. Who pinched what, and stowed it where?',
    what: 'Took what',
    leads: [
      '{name} slides down the rigging.',
      '{name} pops out of a barrel.',
      '{name} tries on an eyepatch.',
      '{name} hails from the crow’s nest.',
      '{name} wrings out a wet sleeve.',
      '{name} shakes off a crab.',
    ].join('\n'),
    accusers: [
      'The captain stamps his wooden leg.',
      'The first mate twirls her cutlass.',
      'The lookout bawls from aloft.',
    ].join('\n'),
    reveal: 'Shiver the timbers! It is {who}, hiding in {where} with {what} up one sleeve.',
  },
  'story.museum': {
    other: 'Midnight at the Museum',
    premise:
      'The doors were locked all night, yet this morning a glass case holds only a note: “Back soon.” Who moved what, and where did it go?',
    what: 'Moved what',
    leads: [
      '{name} tiptoes past the mummy.',
      '{name} looks up at the mammoth.',
      '{name} dusts a case for prints.',
      '{name} apologises to a statue.',
      '{name} squints at a tiny label.',
      '{name} gets back from the gift shop.',
    ].join('\n'),
    accusers: [
      'The director flaps a catalogue.',
      'A tour guide gathers her flock.',
      'The cleaner leans on his broom.',
    ].join('\n'),
    reveal: 'A light is burning in {where}. Inside is {who} with {what}, quite unharmed.',
  },
  'story.castle': {
    other: 'The Ghost of Castle Wobble',
    premise:
      'Every night something goes “Wooo!” and the king hides under his bed. But real ghosts do not wear laundry. Who is under the sheet, with what, and where?',
    what: 'With what',
    leads: [
      '{name} peeps round a tapestry.',
      '{name} climbs out of the moat.',
      '{name} speaks from inside a helmet.',
      '{name} brushes off a cobweb.',
      '{name} tries out the throne.',
      '{name} ducks a passing bat.',
    ].join('\n'),
    accusers: [
      'The king squeaks from under the bed.',
      'The jester turns serious.',
      'The herald unrolls a proclamation.',
    ].join('\n'),
    reveal: 'At midnight the ghost trips over in {where}. Off comes the sheet: {who}, with {what}!',
  },
  'story.manor': {
    other: 'The Unsigned Will',
    premise:
      'At dinner, the old earl promised a new will by morning. By morning he was dead, and the ink was still in the bottle. Who killed him, with what, and where?',
    what: 'With what',
    leads: [
      '{name} stirs the dying fire.',
      '{name} studies the family portraits.',
      '{name} declines the sherry.',
      '{name} returns from the servants’ stair.',
      '{name} holds the blotter to a mirror.',
      '{name} watches the rain on the drive.',
    ].join('\n'),
    accusers: [
      'The family solicitor clears his throat.',
      'The housemaid drops her tray.',
      'A nephew wakes in an armchair.',
    ].join('\n'),
    reveal:
      'The old will stands, but {who} will never spend it, having waited in {where} with {what}.',
  },
  'story.night-train': {
    other: 'The Night Train to Trieste',
    premise:
      'Snow has stopped the express in the Alps, and the diamond merchant will be going no farther. No tracks leave the train. Who killed him, with what, and where?',
    what: 'With what',
    leads: [
      '{name} rubs frost from the window.',
      '{name} leafs through the passports.',
      '{name} edges along the corridor.',
      '{name} folds up the timetable.',
      '{name} stamps off the snow.',
      '{name} waits out the whistle.',
    ].join('\n'),
    accusers: [
      'A director of the line leaps up.',
      'A lady novelist caps her pen.',
      'The customs officer smells a rat.',
    ].join('\n'),
    reveal:
      'The snowplough brings the police for {who}, who met the merchant in {where} with {what}.',
  },
  'story.opera': {
    other: 'The Tenor’s Last Note',
    premise:
      'The great Fortissimo was to die in the third act, as he did every night. Tonight he did it in the interval. Who killed him, with what, and where?',
    what: 'With what',
    leads: [
      '{name} parts the velvet curtain.',
      '{name} rises through the trapdoor.',
      '{name} lowers the opera glasses.',
      '{name} hisses from the prompter’s box.',
      '{name} steps into the limelight.',
      '{name} sniffs an unsigned bouquet.',
    ].join('\n'),
    accusers: [
      'A critic declaims from the stalls.',
      'The impresario tears his hair.',
      'The chorus agrees, in four parts.',
    ].join('\n'),
    reveal: 'The last bow goes to {who}, for a private performance in {where} with {what}.',
  },
  'story.island': {
    other: 'The Night the Light Went Out',
    premise:
      'For thirty years the keeper of Gannet Rock never missed a night. Now the lamp is cold, and so is he, and no boat can leave. Who killed him, with what, and where?',
    what: 'With what',
    leads: [
      '{name} shouts into the gale.',
      '{name} closes the keeper’s log.',
      '{name} hangs up a dripping oilskin.',
      '{name} comes back along the cliff.',
      '{name} taps the barometer.',
      '{name} waits for the foghorn to end.',
    ].join('\n'),
    accusers: [
      'The ferryman spits to leeward.',
      'The coastguard signals from shore.',
      'An old fisherman feels it in his knee.',
    ].join('\n'),
    reveal:
      'The storm clears, and so does the case: {who} followed the keeper to {where} with {what}.',
  },
  'story.nile': {
    other: 'The Pharaoh’s Curse',
    premise:
      'Sir Basil broke the royal seal on Monday, and was dead by Friday. The papers blame a curse, but curses leave no boot prints. Who killed him, with what, and where?',
    what: 'With what',
    leads: [
      '{name} pours sand from a shoe.',
      '{name} traces a hieroglyph.',
      '{name} gets down from a camel.',
      '{name} flicks away a scorpion.',
      '{name} unrolls a brittle papyrus.',
      '{name} squints into the sun.',
    ].join('\n'),
    accusers: [
      'A reporter cables London.',
      'The consul mops his brow.',
      'A medium falls into a trance.',
    ].join('\n'),
    reveal: 'The pharaoh is innocent. The curse was {who}, who waited in {where} with {what}.',
  },
  'story.fog': {
    other: 'A Death in the Fog',
    premise:
      'A blackmailer had four appointments on the foggiest night of the year. His body came home in a cab. Who killed him, with what, and where?',
    what: 'With what',
    leads: [
      '{name} looms out of the murk.',
      '{name} stops under a gas lamp.',
      '{name} leans from a hansom cab.',
      '{name} tips a newsboy.',
      '{name} lets Big Ben finish.',
      '{name} turns up a damp collar.',
    ].join('\n'),
    accusers: [
      'Lestrade snaps his notebook shut.',
      'The cabman scratches his head.',
      'The Evening Star goes to press.',
    ].join('\n'),
    reveal: 'The fog lifts on {who}, who came to pay at {where}, and brought {what} instead.',
  },
  'story.comet': {
    other: 'Whose Comet?',
    premise:
      'The Astronomer Royal found a comet, and meant to name it after himself at dawn. While all eyes were on the sky, someone objected. Who killed him, with what, and where?',
    what: 'With what',
    leads: [
      '{name} polishes a lens.',
      '{name} rolls up a star chart.',
      '{name} winds the brass planets.',
      '{name} holds a plate to the moon.',
      '{name} checks the chronometer.',
      '{name} rubs a stiff neck.',
    ].join('\n'),
    accusers: [
      'An astrologer consults Saturn.',
      'The Royal Society takes a vote.',
      'A student runs in with a diagram.',
    ].join('\n'),
    reveal: 'As the comet rose, one person was looking down: {who}, in {where}, with {what}.',
  },
};
