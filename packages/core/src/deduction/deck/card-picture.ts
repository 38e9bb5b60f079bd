// A case holds only its cards' names, so a chosen picture travels in the name: `Ada  [cat]`.
// No name that is read from text has two spaces in a row, so none is taken for this.

const PICTURED = /^(\S(?:(?! {2}).)*) {2}\[(.+)\]$/s;

/** A card's name as it is shown, and the picture that its author chose. */
export function splitPicture(card: string): { name: string; picture?: string } {
  const [, name = card, picture] = PICTURED.exec(card) ?? [];
  return { name, picture };
}

/** With no picture, the bare name. */
export function withPicture(card: string, picture?: string): string {
  const { name } = splitPicture(card);
  return picture ? `${name}  [${picture}]` : name;
}

/** The picture that an item or a cell such as `[cat]` names. */
export function pictureIn(text = ''): string | undefined {
  return /^\[(.+)\]$/s.exec(text)?.[1]?.trim() || undefined;
}
