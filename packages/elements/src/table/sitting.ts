import { createBot } from '@deerstalker/core/engine';
import type { Bot, Game, GameTypes, Match, Viewer } from '@deerstalker/core/engine';
import { peopleIn, type Seat } from './seats.js';

/** One game at one screen: who sits where, whose view is up, and what they wrote down. */
export class Sitting<Types extends GameTypes> {
  /** Each seat's private notes, then the spectator's. */
  notes: unknown[] = [];
  /** The settings that the reader changed. */
  settings: Record<string, string> = {};
  /** How long the log was when a person last chose a move. What came after is news to them. */
  linesSeen = 0;

  private readonly people: number[];
  private readonly bots: (Bot<Types> | undefined)[];
  /** The person who has the screen. */
  private holder: number | undefined;

  constructor(
    game: Game<Types>,
    readonly match: Match<Types>,
    readonly seats: readonly Seat[],
  ) {
    const { seed } = match.record().setup;
    this.people = peopleIn(seats);
    this.bots = seats.map(
      ({ level }, seat) => level && createBot(game, { level, seed: `${seat}${seed.slice(-100)}` }),
    );
    if (this.people.length === 1) this.holder = this.people[0];
  }

  /** The person who must take the screen before play goes on. */
  get awaited(): number | undefined {
    return this.people.find((seat) => seat === this.match.toMove && seat !== this.holder);
  }

  get viewer(): Viewer {
    const shared = this.people.length > 1;
    const hidden = this.awaited !== undefined || (shared && this.match.toMove === null);
    return hidden ? 'spectator' : (this.holder ?? 'spectator');
  }

  liftCurtain(): void {
    this.holder = this.awaited ?? this.holder;
  }

  /** Whether the next move needs no press: a bot's, or a lone person's only one. */
  get playsItself(): boolean {
    const { toMove } = this.match;
    if (toMove === null) return false;
    if (this.bots[toMove]) return true;
    return this.people.length === 1 && this.match.legalMoves(toMove).length === 1;
  }

  automaticMove(): Types['move'] {
    const seat = this.match.toMove as number;
    const moves = this.match.legalMoves(seat);
    return this.bots[seat]?.choose(this.match.view(seat), moves) ?? (moves[0] as Types['move']);
  }

  /** The moves to offer to the person at the screen. */
  offeredMoves(): Types['move'][] {
    const { viewer } = this;
    return viewer === 'spectator' || this.playsItself ? [] : this.match.legalMoves(viewer);
  }
}
