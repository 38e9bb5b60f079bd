import { isObject, type GameTypes, type MatchRecord } from '@deerstalker/core/engine';
import { longFingerprint } from '../base/page-identity.js';
import { SaveSlot } from '../base/save-slot.js';

const FORMAT = 1;

/** So that a game has one key, whether it was played here or read from a code. */
const inKeyOrder = (_: string, value: unknown): unknown =>
  isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value;

/**
 * Keeps what a writer has written on one game, as `{ format: 1, comments }` in the comments' own
 * text. Each text that a page or a link began with has a key of its own, so a new edition is seen.
 */
export class CommentStorage {
  readonly #slot: SaveSlot;

  constructor({ game, setup, moves }: MatchRecord<GameTypes>, published: string) {
    const played = JSON.stringify([game, setup.seed, moves], inKeyOrder);
    const key = `deerstalker/comments/${longFingerprint(`${played}\n${published}`)}`;
    this.#slot = new SaveSlot({ area: 'localStorage', key, origin: '', isOfOrigin: () => true });
  }

  /** What cannot be read is left alone, and the next write sets it aside. */
  read(): string | undefined {
    const text = this.#slot.read();
    try {
      const kept: unknown = JSON.parse(text ?? '');
      if (!isObject(kept) || kept.format !== FORMAT || typeof kept.comments !== 'string') return;
      this.#slot.adopt(text);
      return kept.comments;
    } catch {
      return undefined;
    }
  }

  /** Whether it was stored. */
  write(comments: string): boolean {
    return this.#slot.write(JSON.stringify({ format: FORMAT, comments }));
  }
}
