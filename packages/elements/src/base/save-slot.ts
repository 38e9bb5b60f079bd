import { fingerprint } from '@deerstalker/core/engine';

/**
 * One key of `localStorage`. Text that this slot did not put there (another tab's game, or a save
 * that cannot be read) is never overwritten: it is first set aside under a key of its own.
 */
export class SaveSlot {
  private readonly key: string;
  /** What this slot wrote or adopted last, which a newer text supersedes. */
  private own: string | undefined;

  constructor(kind: string, name: string) {
    this.key = `deerstalker/${kind}/${encodeURIComponent(name)}`;
  }

  read(): string | undefined {
    try {
      return localStorage.getItem(this.key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** Says which text the next write carries on from. With none, whatever is there is kept. */
  adopt(text?: string): void {
    this.own = text;
  }

  /** Whether the text was stored. Storage may be full, or forbidden as in a sandboxed frame. */
  write(text: string): boolean {
    try {
      const present = localStorage.getItem(this.key);
      if (present && present !== this.own && present !== text) {
        localStorage.setItem(this.asideKey(present), present);
      }
      localStorage.setItem(this.key, text);
      if (this.own && present !== this.own) this.discard(this.own);
      this.own = text;
      return true;
    } catch {
      return false;
    }
  }

  /** The texts that were set aside. */
  aside(): string[] {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(`${this.key}/`))
        .sort()
        .map((key) => localStorage.getItem(key) ?? '');
    } catch {
      return [];
    }
  }

  discard(text: string): void {
    localStorage.removeItem(this.asideKey(text));
  }

  private asideKey(text: string): string {
    return `${this.key}/${text.length}-${fingerprint(text)}`;
  }
}
