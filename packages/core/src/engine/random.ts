export type RandomState = readonly [number, number, number, number];

const WARM_UP_DRAWS = 16;

/**
 * Seeded random numbers: the sfc32 generator. Records replay through it, so it is part of the format, and
 * lives here where no upgrade of a library can change it.
 */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private count: number;

  constructor(state: RandomState) {
    [this.a, this.b, this.c, this.count] = state;
  }

  static seeded(seed: string): Random {
    const random = new Random([0x243f6a88, 0x13198a2e, 0x299f31d0, seed.length]);
    for (let index = 0; index < seed.length; index++) {
      random.a ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1);
      random.next();
    }
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) random.next();
    return random;
  }

  /** Plain data from which `new Chance` carries on. */
  get state(): RandomState {
    return [this.a, this.b, this.c, this.count];
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor((this.next() / 2 ** 32) * limit);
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

  private next(): number {
    const drawn = (this.a + this.b + this.count) | 0;
    this.count = (this.count + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + drawn) | 0;
    return drawn >>> 0;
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
