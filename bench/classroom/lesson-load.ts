import { setTimeout as sleep } from 'node:timers/promises';
import type { ClassView, PupilRow, PupilView } from '../../packages/core/src/classroom/index.js';
import {
  applyAction,
  assessNotes,
  formatProgress,
} from '../../packages/core/src/deduction/index.js';
import { parseProgress, parsePuzzleCode, SKILLS } from '../../packages/core/src/deduction/index.js';
import type { SolvablePuzzle } from '../../packages/core/src/deduction/index.js';
import { Random } from '../../packages/core/src/engine/index.js';
import { joinClass, makeClass, persistently } from './class-client.js';
import { actionsOf } from './simulated-pupil.js';

const PLAN = { kind: 'level', level: 3, count: 20 } as const;

/** A class at work, with its teacher watching. Each pupil keeps their own account of their work. */
export class Lesson {
  /** In milliseconds, from a pupil's action to the teacher's having its effect. */
  readonly delays: number[] = [];
  actions = 0;
  #isOn = true;
  #isOver = false;
  readonly #url: string;
  readonly #teacher: Awaited<ReturnType<typeof makeClass>>;
  /** By pupil: each puzzle's progress as they have it, and the states that the teacher has yet to see. */
  readonly #expected = new Map<number, string[]>();
  readonly #unseen = new Map<number, { progress: string; at: number }[]>();
  readonly #pupils: Promise<void>[] = [];

  private constructor(url: string, teacher: Awaited<ReturnType<typeof makeClass>>) {
    this.#url = url;
    this.#teacher = teacher;
    this.#inBackground(() => this.#watchClass());
  }

  /** @param pace in milliseconds, the mean time between one pupil's actions */
  static async begin(url: string, size: number, pace: number): Promise<Lesson> {
    const lesson = new Lesson(url, await makeClass(url, PLAN));
    for (let number = 0; number < size; number++) await lesson.#addPupil(number, pace);
    return lesson;
  }

  /** Waits until every action is acknowledged. Gives how many pupils' stored work differs from their own account. */
  async end(): Promise<number> {
    this.#isOn = false;
    await Promise.all(this.#pupils);
    const { pupils } = await this.#teacher.ask<ClassView>({ type: 'watch', since: 0 });
    this.#isOver = true;
    const stored = new Map(
      pupils.map(({ id, puzzles }) => [id, puzzles.map(({ progress }) => progress).join()]),
    );
    return [...this.#expected].filter(([id, work]) => stored.get(id) !== work.join()).length;
  }

  #inBackground(watch: () => Promise<void>): void {
    watch().catch((error: unknown) => {
      if (!this.#isOver) throw error;
    });
  }

  #ask<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    return persistently(ask, () => !this.#isOver);
  }

  async #watchClass(): Promise<void> {
    for (let since = 0; !this.#isOver;) {
      const view = await this.#ask(() => this.#teacher.ask<ClassView>({ type: 'watch', since }));
      since = view.revision;
      for (const pupil of view.pupils) this.#see(pupil);
    }
  }

  #see({ id, puzzles }: PupilRow): void {
    const unseen = this.#unseen.get(id) ?? [];
    const latest = puzzles.slice(-2).map(({ progress }) => progress);
    const count = unseen.findLastIndex(({ progress }) => latest.includes(progress)) + 1;
    for (const { at } of unseen.splice(0, count)) this.delays.push(performance.now() - at);
  }

  async #addPupil(number: number, pace: number): Promise<void> {
    const pupil = await joinClass(this.#url, this.#teacher.code, `Pupil ${number}`);
    const [work, unseen] = [[] as string[], [] as { progress: string; at: number }[]];
    const random = Random.seeded(`${pupil.code} ${number}`);
    const writer = 'page';
    let [since, count] = [0, 0];
    this.#expected.set(pupil.id, work);
    this.#unseen.set(pupil.id, unseen);

    const follow = async (): Promise<void> => {
      while (!this.#isOver)
        since = (await this.#ask(() => pupil.ask<PupilView>({ type: 'watch', since, writer })))
          .revision;
    };
    const solveNext = async (): Promise<void> => {
      const index = work.length;
      const { puzzles } = await this.#ask(() => pupil.ask<PupilView>({ type: 'next', index }));
      const dealt = puzzles[index] as PupilView['puzzles'][number];
      const puzzle = assessNotes(parsePuzzleCode(dealt.code)) as SolvablePuzzle;
      work.push(dealt.progress);
      for (const action of actionsOf(puzzle, random, SKILLS[number % (2 * SKILLS.length)])) {
        await sleep(2 * pace * Math.random());
        if (!this.#isOn) return;
        const progress = formatProgress(
          applyAction(puzzle, parseProgress(work[index] as string), action),
        );
        if (progress !== work[index]) unseen.push({ progress, at: performance.now() });
        work[index] = progress;
        const steps = [{ number: ++count, on: { puzzle: index }, action }];
        since = (await this.#ask(() => pupil.ask<PupilView>({ type: 'act', writer, steps })))
          .revision;
        this.actions++;
      }
    };
    const solveAll = async (): Promise<void> => {
      while (this.#isOn && work.length < PLAN.count) await solveNext();
    };
    this.#inBackground(follow);
    this.#pupils.push(solveAll());
  }
}
