/** What the expert counts in a position. "Joined" is joined to Moriarty, and "apart" is not. */
export const WEIGHTS = {
  solved: 100,
  /** A Crime on Evidence that is apart. */
  led: 45,
  /** Each joined piece of Evidence, and each that is apart but linked to another. */
  joined: 10,
  linked: 6,
  /** For each of the two patterns of Clues and Witnesses that the joined tiles offer. */
  pattern: 25,

  /** A free border for a loose Crime. */
  wantedJoined: 40,
  wantedApart: 28,
  /** A free border for a Crime that is still in its stack. */
  spareJoined: 6,
  spareApart: 3,

  /** The best black Location, by where it lies, and then a second. */
  blackJoined: 80,
  blackLinked: 50,
  blackLoose: 25,
  spareBlack: 5,
  /** The first Informant, Station or Museum, and then a second. */
  bridge: 25,
  spareBridge: 8,
  /** For a group that is apart, and again for each Crime on it, if it has black or else dots. */
  blackGroup: 24,
  dottedGroup: 12,

  /** Against each piece that is kidnapped, off the joined tiles, or on a tile with no link. */
  captive: 70,
  astray: 10,
  stranded: 5,

  /** The share of a branch that is lost when it is cut off. One tile may join it again. */
  cutOff: 0.7,
  /** The share of a tile's risk that remains under guard, since its guards will move on. */
  laterRisk: 0.3,
};
