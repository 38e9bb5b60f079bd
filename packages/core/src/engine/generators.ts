import { chacha20orig } from '@noble/ciphers/chacha.js';

// Records replay through these, so each is part of the format.

/** A source of 32-bit words. */
export interface Generator {
  next(): number;
  /** Plain data from which another carries on. */
  readonly state: RandomState;
}

type Sfc32State = readonly [number, number, number, number];

interface ChaChaState {
  /** 128 bits, as hex digits. */
  readonly key: string;
  /** How many words have been drawn. */
  readonly drawn: number;
}

export type RandomState = Sfc32State | ChaChaState;

const WARM_UP_DRAWS = 16;

/** Quick, and takes any text for a seed. It lives here, where no upgrade of a library can change it. */
export class Sfc32 implements Generator {
  private a: number;
  private b: number;
  private c: number;
  private count: number;

  constructor(state: Sfc32State) {
    [this.a, this.b, this.c, this.count] = state;
  }

  static seeded(seed: string): Sfc32 {
    const generator = new Sfc32([0x243f6a88, 0x13198a2e, 0x299f31d0, seed.length]);
    for (let index = 0; index < seed.length; index++) {
      generator.a ^= Math.imul(seed.charCodeAt(index) + 1, 0x9e3779b1);
      generator.next();
    }
    for (let draw = 0; draw < WARM_UP_DRAWS; draw++) generator.next();
    return generator;
  }

  get state(): Sfc32State {
    return [this.a, this.b, this.c, this.count];
  }

  next(): number {
    const drawn = (this.a + this.b + this.count) | 0;
    this.count = (this.count + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + drawn) | 0;
    return drawn >>> 0;
  }
}

export const CHACHA_KEY = /^[\da-f]{32}$/;

const WORDS_IN_BLOCK = 16;

/**
 * The keystream of ChaCha20 with a 128-bit key and a zero nonce, as little-endian words. No draw
 * tells anything of another, so public dice do not betray the deal.
 */
export class ChaCha20 implements Generator {
  private readonly key: string;
  private drawn: number;
  private block: DataView | undefined;

  constructor({ key, drawn }: ChaChaState) {
    this.key = key;
    this.drawn = drawn;
  }

  get state(): ChaChaState {
    return { key: this.key, drawn: this.drawn };
  }

  next(): number {
    const word = this.drawn % WORDS_IN_BLOCK;
    if (!this.block || !word) this.block = this.blockAt((this.drawn - word) / WORDS_IN_BLOCK);
    this.drawn++;
    return this.block.getUint32(4 * word, true);
  }

  private blockAt(counter: number): DataView {
    const key = Uint8Array.from(this.key.match(/../g) ?? [], (pair) => parseInt(pair, 16));
    const block = new Uint8Array(4 * WORDS_IN_BLOCK);
    chacha20orig(key, new Uint8Array(8), block, block, counter);
    return new DataView(block.buffer);
  }
}
