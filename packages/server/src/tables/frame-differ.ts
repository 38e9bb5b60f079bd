import { diff, type Frame, type Patch } from '@deerstalker/core/online';

/** Diffs the frames of one table. A part that its clients share, such as the public view, is diffed once. */
export class FrameDiffer {
  readonly #last = new Map<string, { before: unknown; after: unknown; patch: Patch | undefined }>();

  diff(before: Frame | undefined, after: Frame): Patch | undefined {
    if (!before) return [after];
    let patch: Record<string, Patch> | undefined;
    for (const field of Object.keys(after) as (keyof Frame)[]) {
      const change = this.#diffField(field, before[field], after[field]);
      if (change) (patch ??= {})[field] = change;
    }
    return patch;
  }

  #diffField(field: string, before: unknown, after: unknown): Patch | undefined {
    if (before === after) return undefined;
    const last = this.#last.get(field);
    if (last && last.before === before && last.after === after) return last.patch;
    const patch = diff(before, after);
    this.#last.set(field, { before, after, patch });
    return patch;
  }
}
