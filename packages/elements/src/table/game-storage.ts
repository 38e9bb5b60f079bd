import { sameValue, type Game, type GameTypes, type MatchRecord } from '@deerstalker/core/engine';
import { SaveController, type SavingElement } from '../base/save-controller.js';
import type { Attributes } from './create-session.js';
import { formatSave, isOfOrigin, parseSave } from './saved-game.js';
import type { OpenGame, Origin, ReaderInput, SavedGame } from './saved-game.js';

/** How another tab's game stands to this one. */
export function compareRecords(
  mine: MatchRecord,
  theirs: MatchRecord,
): 'same' | 'behind' | 'other' {
  const isStart = sameValue(theirs, { ...mine, moves: mine.moves.slice(0, theirs.moves.length) });
  if (!isStart) return 'other';
  return theirs.moves.length < mine.moves.length ? 'behind' : 'same';
}

/** The save of one game element. */
export class GameStorage<Types extends GameTypes> {
  readonly #game: Game<Types>;
  readonly #saves: SaveController;
  #asked: Origin = {};
  #origin: Origin = {};
  #isFailureDismissed = false;

  constructor(element: SavingElement, game: Game<Types>, follow: (text: string) => void) {
    this.#game = game;
    this.#saves = new SaveController(element, game.id, follow);
  }

  /** Whether to tell the reader that the game is not being saved. They are told once. */
  get hasFailed(): boolean {
    return this.#saves.failed && !this.#isFailureDismissed;
  }

  dismissFailure(): void {
    this.#isFailureDismissed = true;
  }

  /** The text that is saved for these attributes. */
  open(attributes: Attributes): string | undefined {
    const { seed, code, players, ...options } = attributes;
    const given = Object.entries(options).filter(([, value]) => value);
    const origin = { seed, code, options: JSON.stringify(given.sort()).toLowerCase() };
    this.#asked = this.#origin = origin;
    return this.#saves.open({
      asked: [origin, players],
      origin,
      isOfOrigin: (text) => isOfOrigin(text, origin),
    });
  }

  /** Reads a save, from which the next write carries on. Throws a `RecordError`. */
  load(text: string): SavedGame<Types> {
    const saved = parseSave(this.#game, text);
    const { seed = saved.origin.seed, code = saved.origin.code, options } = this.#asked;
    this.#origin = { seed, code, options };
    this.#saves.slot?.adopt(text);
    return saved;
  }

  write(game: OpenGame<Types> & ReaderInput): void {
    this.#saves.write(formatSave({ ...game, origin: this.#origin }));
  }

  /** Saves under the same name: of other deals, or set aside. */
  others(): string[] {
    return this.#saves.slot?.others() ?? [];
  }

  discard(text: string): void {
    this.#saves.slot?.discard(text);
  }
}
