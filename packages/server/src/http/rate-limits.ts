import { TableError } from '@deerstalker/core/online';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';

const SECONDS = { minute: 60, hour: 3600 };

/** One home or school has a whole IPv6 network, so that counts as one address. */
function keyOf(address = ''): string {
  if (!ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** So many of something from one address, or from whoever else has a key. It is counted by this process. */
export class RateLimit {
  readonly #windows: { limiter: RateLimiterMemory; message: string }[];

  constructor(what: string, limits: Partial<typeof SECONDS>, who = 'address') {
    this.#windows = Object.entries(limits).map(([period, points]) => ({
      limiter: new RateLimiterMemory({ points, duration: SECONDS[period as 'hour'] }),
      message: `One ${who} may have ${points} ${what} in each ${period}. Try again later.`,
    }));
  }

  /** Counts some, and throws if that is past the limit. */
  async count(address: string | undefined, points = 1): Promise<void> {
    for (const { limiter, message } of this.#windows) {
      await limiter.consume(keyOf(address), points).catch(() => {
        throw new TableError('too-frequent', message);
      });
    }
  }

  /** Throws if the limit has been reached. */
  async check(address: string | undefined): Promise<void> {
    for (const { limiter, message } of this.#windows) {
      const used = await limiter.get(keyOf(address));
      if (used && used.msBeforeNext > 0 && used.remainingPoints <= 0)
        throw new TableError('too-frequent', message);
    }
  }
}
