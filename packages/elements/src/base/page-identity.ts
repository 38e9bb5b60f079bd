import { fingerprint } from '@deerstalker/core/engine';

/** Long enough that no two pieces of work meet by chance. */
export function longFingerprint(text: string): string {
  return fingerprint(text) + fingerprint(`${text}.`);
}

/** Added by mailers and adverts, and often removed again by the page's own script. */
const TRACKING = /^(utm_\w+|fbclid|gclid)$/;

function addressOf({ pathname, search, hash }: Location): string {
  const query = [...new URLSearchParams(search)].filter(([name]) => !TRACKING.test(name));
  // A hash is a place in a page, unless a router uses it.
  return JSON.stringify([pathname, query, /^#[/!]/.test(hash) ? hash : '']);
}

/** Where a frame is. Of a parent on another origin, only the referrer and the frame's place are known. */
export function placeOf(frame: Window): string {
  const { parent } = frame;
  if (parent === frame) return '';
  const place = Array.from({ length: parent.length }, (_, index) => parent[index]).indexOf(frame);
  try {
    return `${place} ${pageIdentity(parent)}`;
  } catch {
    return `${place} ${frame.document.referrer}`;
  }
}

/** Text that is the same after a reload, and differs between the pages and frames of one tab. */
export function pageIdentity(page: Window = window): string {
  return addressOf(page.location) + placeOf(page);
}
