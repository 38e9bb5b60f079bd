import { statusOf } from '@deerstalker/core/classroom';
import type {
  ClassSettings,
  ClassView,
  PupilRow,
  PupilStatus,
  TeacherRequest,
  TeamRow,
} from '@deerstalker/core/classroom';
import { post, Refused, untilAnswered, whenVisible } from '../classroom/requests.js';

/** In milliseconds. A pupil becomes stuck or away with no news from the server. */
const REDRAW_INTERVAL = 10_000;

/** A class on the server, as its teacher follows it. */
export class LiveClass {
  settings: ClassSettings | undefined;
  expiresAt = 0;
  readonly pupils = new Map<number, PupilRow>();
  readonly teams = new Map<number, TeamRow>();
  /** A failure that is being retried, and a refusal that has ended the watch. */
  trouble: Refused | undefined;
  ended: Refused | undefined;
  readonly #changed: () => void;
  #revision = 0;
  /** How far the server's clock is ahead of this one. */
  #clockOffset = 0;

  constructor(
    readonly code: string,
    readonly token: string,
    changed: () => void,
  ) {
    this.#changed = changed;
    setInterval(changed, REDRAW_INTERVAL);
    this.#watch().catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      this.ended = error;
      changed();
    });
  }

  statusOf(pupil: PupilRow): PupilStatus {
    const isWaiting = !!this.settings?.isPaused || !!this.settings?.split;
    return statusOf(pupil, Date.now() + this.#clockOffset, isWaiting);
  }

  ask<Answer>(request: TeacherRequest): Promise<Answer> {
    return post('/teacher', { code: this.code, token: this.token, request });
  }

  async #watch(): Promise<void> {
    for (;;) {
      // After trouble it asks for everything, so that the end of the trouble shows at once.
      const ask = (): Promise<ClassView> =>
        this.ask({ type: 'watch', since: this.trouble ? 0 : this.#revision });
      this.#receive(
        await untilAnswered(ask, (trouble) => {
          this.trouble = trouble;
          this.#changed();
        }),
      );
      await whenVisible();
    }
  }

  #receive({ revision, now, expiresAt, settings, pupils, teams }: ClassView): void {
    [this.#revision, this.#clockOffset, this.expiresAt] = [revision, now - Date.now(), expiresAt];
    this.trouble = undefined;
    if (settings) {
      this.settings = settings;
      this.pupils.clear();
      this.teams.clear();
    }
    for (const pupil of pupils) this.pupils.set(pupil.id, pupil);
    for (const team of teams) this.teams.set(team.number, team);
    this.#changed();
  }
}
