import { createHash, randomBytes, randomInt } from 'node:crypto';

/** 128 bits, as hex digits: a token or a seed. */
export function drawSecret(): string {
  return randomBytes(16).toString('hex');
}

/** A token is random, so a quick hash with no salt is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}

/** It never starts with 0, which a spreadsheet would drop. */
export function drawCode(digits: number): string {
  return String(randomInt(10 ** (digits - 1), 10 ** digits));
}
