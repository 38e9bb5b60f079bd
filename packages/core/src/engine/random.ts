import { SetupError } from './errors.js';
import { ChaCha20, Sfc32, type Generator, type RandomState } from './generators.js';

/** The part of a setup that decides every draw. With no `generator`, it is sfc32. */
export interface Seeding {
  seed: string;
  generator?: 'chacha20';
}

/** Seeded random numbers. Records replay through it, so it is part of the format. */
export class Random {
  private readonly generator: Generator;

  constructor(state: RandomState) {
    if (typeof state !== 'object' || !state || !('key' in state || state.length === 4))
      throw new SetupError('state', 'what random.state gives', state);
    this.generator = 'key' in state ? new ChaCha20(state) : new Sfc32(state);
  }

  static seeded(seed: string | number): Random {
    if (typeof seed !== 'string' && typeof seed !== 'number')
      throw new SetupError('seed', 'text or a number', seed);
    return new Random(Sfc32.seeded(String(seed)).state);
  }

  /** The random numbers of a game. */
  static of(setup: Seeding): Random {
    const { seed, generator } = setup ?? {};
    return generator ? new Random({ key: seed, drawn: 0 }) : Random.seeded(seed);
  }

  /** Plain data from which `new Random` carries on. */
  get state(): RandomState {
    return this.generator.state;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor((this.generator.next() / 2 ** 32) * limit);
  }

  die(): number {
    return this.below(6) + 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0] as Item);
  }
}

/** The one draw that no seed decides. */
export function freshSeed(): string {
  const words = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(words, (word) => word.toString(36)).join('');
}

/** A short fingerprint, to notice accidents. It is no defence against forgery. */
export function fingerprint(text: string): string {
  return Random.seeded(text)
    .below(36 ** 5)
    .toString(36)
    .padStart(5, '0');
}
