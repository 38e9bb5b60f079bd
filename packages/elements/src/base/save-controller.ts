import type { ReactiveController, ReactiveElement } from 'lit';
import { readAttribute } from './attributes.js';
import { longFingerprint, pageIdentity } from './page-identity.js';
import { SaveSlot } from './save-slot.js';

export interface SavingElement extends ReactiveElement {
  save?: string;
  noSave: boolean;
}

export interface SaveRequest {
  /** All that the page's markup asks for. */
  asked: unknown;
  /** The part of that which tells apart the work under one `save` name. */
  origin: unknown;
  /** A code in the page's address. Each has its own work, to which Back returns. */
  link?: string;
  isOfOrigin(text: string): boolean;
}

/** `storage` events reach only other tabs. This one reaches the other elements of the page. */
const SAVED_EVENT = 'deerstalker-saved';

/** The keys of the tab's storage that elements now in the page are using. */
const keysInUse = new Set<string>();

/** `encodeURIComponent` throws on half of a surrogate pair, as in an emoji that was cut short. */
function encodeName(name: string): string {
  return name.replace(/(\p{Cs})|\P{Cs}+/gu, (text, half?: string) =>
    half ? `%u${half.charCodeAt(0).toString(16)}` : encodeURIComponent(text),
  );
}

/**
 * Keeps an element's work: for the life of the tab by default, in `localStorage` with `save`, and
 * nowhere with `no-save`. It reports what other tabs write to the same save.
 */
export class SaveController implements ReactiveController {
  slot: SaveSlot | undefined;
  /** Whether the last write failed, where the page had asked for a lasting save. */
  failed = false;

  readonly #host: SavingElement;
  readonly #kind: string;
  readonly #follow: (text: string) => void;
  #asked: string | undefined;
  /** The start of this element's key in the tab's storage. Elements that are alike are numbered. */
  #tabPrefix: string | undefined;
  #tabKey: string | undefined;
  #lastText: string | undefined;
  #listening: AbortController | undefined;

  constructor(host: SavingElement, kind: string, follow: (text: string) => void) {
    this.#host = host;
    this.#kind = kind;
    this.#follow = follow;
    host.addController(this);
  }

  /** Whether the work outlives the tab. */
  get isLasting(): boolean {
    return this.slot?.address.area === 'localStorage';
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    // A tab that was frozen, or in the back-forward cache, has missed its `storage` events.
    for (const type of ['storage', 'pageshow', 'visibilitychange', SAVED_EVENT]) {
      addEventListener(type, () => this.sync(), { signal });
    }
    if (!this.#tabKey) return this.sync();
    if (!keysInUse.has(this.#tabKey)) return void keysInUse.add(this.#tabKey);
    // Another element took the key while this one was out of the page.
    this.#openTabSlot();
    if (this.#lastText) this.write(this.#lastText);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    if (this.#tabKey) keysInUse.delete(this.#tabKey);
  }

  /** Chooses where the work goes, and gives what is saved there. With `keepInTab` false, only `save` keeps it. */
  open({ asked, origin, link, isOfOrigin }: SaveRequest, keepInTab = true): string | undefined {
    const { noSave, id, isConnected } = this.#host;
    const name = readAttribute(this.#host, 'save');
    const askedNow = JSON.stringify([asked, name, noSave]);
    if (this.#tabKey) {
      // A changed attribute starts over, even if it is later changed back.
      if (askedNow !== this.#asked) this.slot?.clear();
      if (isConnected) keysInUse.delete(this.#tabKey);
    }
    this.#asked = askedNow;
    this.slot = this.#tabKey = this.#lastText = undefined;
    this.failed = false;
    if (noSave) return undefined;
    if (name) {
      const key = `deerstalker/${this.#kind}/${encodeName(name)}`;
      const mark = longFingerprint(JSON.stringify([origin]));
      this.slot = new SaveSlot({ area: 'localStorage', key, origin: mark, isOfOrigin });
    } else if (keepInTab) {
      const mark = longFingerprint(JSON.stringify([pageIdentity(), id, askedNow, link]));
      this.#tabPrefix = `deerstalker/${this.#kind}/${mark}`;
      this.#openTabSlot();
    }
    return this.slot?.read();
  }

  write(text: string): void {
    const written = this.slot?.write(text);
    this.#lastText = text;
    this.failed = this.isLasting && !written;
    if (this.isLasting && written) dispatchEvent(new Event(SAVED_EVENT));
  }

  /** Passes on what another tab or element has written since this one last looked. */
  sync(): void {
    const text = this.isLasting ? this.slot?.readIfChanged() : undefined;
    if (text) this.#follow(text);
  }

  #openTabSlot(): void {
    let number = 1;
    while (keysInUse.has(`${this.#tabPrefix}-${number}`)) number++;
    const key = (this.#tabKey = `${this.#tabPrefix}-${number}`);
    if (this.#host.isConnected) keysInUse.add(key);
    this.slot = new SaveSlot({ area: 'sessionStorage', key, origin: '', isOfOrigin: () => true });
  }
}
