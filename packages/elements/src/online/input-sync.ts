import { LONGEST_NOTES, TableError, type Frame } from '@deerstalker/core/online';
import * as v from 'valibot';
import { wait } from '../table/pace.js';
import type { ReaderInput } from '../table/saved-game.js';
import type { TableClient } from './client/table-client.js';

/** In milliseconds: between two sendings, and after one that failed. */
const [PAUSE, RETRY] = [150, 3000];

const stored = v.object({
  notes: v.optional(v.unknown()),
  settings: v.record(v.string(), v.string()),
});

const UNTOUCHED = JSON.stringify({ settings: {} });

function parseInput(text: string, seat: number): ReaderInput {
  const input: ReaderInput = { notes: [], settings: {} };
  try {
    const { notes, settings } = v.parse(stored, JSON.parse(text));
    input.notes[seat] = notes;
    return { ...input, settings };
  } catch {
    return input;
  }
}

/** Keeps a seat's notes and settings on the server, so that they follow it to any device. */
export class InputSync {
  readonly #client: TableClient;
  readonly #round: number;
  /** What the server is known to have, or is being sent. */
  #sent = UNTOUCHED;
  #wanted = UNTOUCHED;
  #isSending = false;

  constructor(client: TableClient, round: number) {
    this.#client = client;
    this.#round = round;
  }

  /** The input in a frame, if it is newer than what this device has. */
  take({ seat, notes }: Frame): ReaderInput | undefined {
    if (seat === 'spectator' || !notes || this.#isSending || notes === this.#sent) return undefined;
    this.#sent = this.#wanted = notes;
    return parseInput(notes, seat);
  }

  save(seat: number, { notes, settings }: ReaderInput): void {
    const text = JSON.stringify({ notes: notes[seat], settings });
    if (text.length <= LONGEST_NOTES) this.#wanted = text;
    if (!this.#isSending) void this.#send();
  }

  async #send(): Promise<void> {
    this.#isSending = true;
    while (this.#wanted !== this.#sent && !this.#client.error) {
      const notes = this.#wanted;
      let pause = PAUSE;
      try {
        await this.#client.deliver({ type: 'notes', round: this.#round, notes });
        this.#sent = notes;
      } catch (error) {
        if (!(error instanceof TableError)) throw error;
        pause = RETRY;
      }
      await wait(pause, new AbortController().signal);
    }
    this.#isSending = false;
  }
}
