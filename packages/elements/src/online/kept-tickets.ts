import * as v from 'valibot';
import type { Ticket } from './client/table-client.js';

const FORMAT = 1;
const PREFIX = 'deerstalker/online/';

const kept = v.object({
  format: v.literal(FORMAT),
  usedAt: v.number(),
  /** The seat's name at the table. */
  label: v.string(),
  ticket: v.object({
    code: v.string(),
    token: v.string(),
    isNew: v.boolean(),
    name: v.optional(v.string()),
  }),
});

export type KeptTicket = v.InferOutput<typeof kept>;

/** Storage may be full, or forbidden as in a sandboxed frame. The seat then lasts as long as the page. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const read = (text: string | null): KeptTicket => v.parse(kept, JSON.parse(text ?? ''));

/** The seats that this browser has at one server's tables of one game, and the one that this tab is in. */
export class KeptTickets {
  readonly #prefix: string;
  readonly #tabKey: string;
  readonly #isOn: boolean;

  /** @param place names the element among those of the tab */
  constructor(game: string, server: string, place: string, isOn: boolean) {
    this.#prefix = `${PREFIX}${game}/${encodeURIComponent(server)}/`;
    this.#tabKey = this.#prefix + place;
    this.#isOn = isOn;
  }

  get inTab(): Ticket | undefined {
    return this.#use(() => read(sessionStorage.getItem(this.#tabKey)).ticket);
  }

  /** The last used first. */
  all(): KeptTicket[] {
    const keys = this.#use(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => attempt(() => read(localStorage.getItem(key))) ?? [])
      .sort((one, other) => other.usedAt - one.usedAt);
  }

  /** Without a label it is a spectator's, which only the tab keeps. */
  keep(ticket: Ticket, label?: string): void {
    const text = JSON.stringify({ format: FORMAT, usedAt: Date.now(), label: label ?? '', ticket });
    this.#use(() => sessionStorage.setItem(this.#tabKey, text));
    if (label !== undefined)
      this.#use(() => localStorage.setItem(this.#prefix + ticket.token, text));
  }

  /** Takes the tab away from its table. The seat is still kept. */
  putAway(): void {
    this.#use(() => sessionStorage.removeItem(this.#tabKey));
  }

  discard({ token }: Ticket): void {
    this.#use(() => localStorage.removeItem(this.#prefix + token));
  }

  #use<Result>(work: () => Result): Result | undefined {
    return this.#isOn ? attempt(work) : undefined;
  }
}
