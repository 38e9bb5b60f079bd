import { fingerprint } from '@deerstalker/core/engine';

export interface SlotAddress {
  area: 'localStorage' | 'sessionStorage';
  /** Shared by all the work under one `save` name. */
  key: string;
  /** Marks what the page asked for. Work of another origin under the same name gets a key of its own. */
  origin: string;
  /** Whether a save was begun from what the page asks for now. Throws if the text is unreadable. */
  isOfOrigin(text: string): boolean;
}

/**
 * Where one element keeps its work. Text that this slot did not write or adopt (a game that another
 * tab wrote unseen, or a save that cannot be read) is never overwritten: it is first set aside.
 */
export class SaveSlot {
  /** What this slot wrote or adopted last, which a newer text supersedes. */
  #own: string | undefined;
  /** What was under the key when this slot last looked. */
  #seen: string | undefined;

  constructor(readonly address: SlotAddress) {}

  /** The work of this origin, though it was set aside. */
  read(): string | undefined {
    this.#seen = this.#get(this.#key());
    const setAside = (): string[] =>
      this.#otherKeys().flatMap((key) =>
        key.startsWith(this.#originKey('')) ? [] : (this.#get(key) ?? []),
      );
    return this.#seen ?? setAside().find((text) => this.#isOfOrigin(text));
  }

  /** The text, if someone else has written it since this slot last looked. */
  readIfChanged(): string | undefined {
    const before = this.#seen;
    this.#seen = this.#get(this.#key());
    return this.#seen === before ? undefined : this.#seen;
  }

  /** Says which text the next write carries on from. With none, whatever is there is kept. */
  adopt(text?: string): void {
    this.#own = text;
  }

  /** Whether the text was stored. Storage may be full, or forbidden as in a sandboxed frame. */
  write(text: string): boolean {
    try {
      const [storage, key, own] = [window[this.address.area], this.#key(), this.#own];
      const present = storage.getItem(key);
      if (present && present !== own && present !== text) {
        storage.setItem(`${this.address.key}/${present.length}-${fingerprint(present)}`, present);
      }
      storage.setItem(key, text);
      this.#own = this.#seen = text;
      if (own && present !== own) this.discard(own);
      return true;
    } catch {
      return false;
    }
  }

  /** The other work under this name. */
  others(): string[] {
    return this.#otherKeys().flatMap((key) => this.#get(key) ?? []);
  }

  /** Deletes one of the `others`. */
  discard(text: string): void {
    const key = this.#otherKeys().find((each) => this.#get(each) === text);
    if (key) window[this.address.area].removeItem(key);
  }

  /** Deletes what this slot wrote last. */
  clear(): void {
    const key = this.#key();
    if (this.#own && this.#get(key) === this.#own) window[this.address.area].removeItem(key);
  }

  /** The first origin to be saved under a name has its plain key. */
  #key(): string {
    const { key, origin } = this.address;
    if (this.#get(this.#originKey(origin))) return this.#originKey(origin);
    const first = this.#get(key);
    const isAnothers = first && first !== this.#own && this.#isOfOrigin(first) === false;
    return isAnothers ? this.#originKey(origin) : key;
  }

  #originKey(origin: string): string {
    return `${this.address.key}/@${origin}`;
  }

  #isOfOrigin(text: string): boolean | undefined {
    try {
      return this.address.isOfOrigin(text);
    } catch {
      return undefined;
    }
  }

  #otherKeys(): string[] {
    const [{ key, area }, current] = [this.address, this.#key()];
    try {
      return Object.keys(window[area])
        .filter((each) => each !== current && (each === key || each.startsWith(`${key}/`)))
        .sort();
    } catch {
      return [];
    }
  }

  #get(key: string): string | undefined {
    try {
      return window[this.address.area].getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }
}
