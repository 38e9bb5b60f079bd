import type { Fact, SolvablePuzzle, Step } from '@deerstalker/core/deduction';
import { partsOf, type StepPart } from '../../clue-shared/notebook/step-parts.js';

/** One screen of a worked solution. */
export interface Slide {
  /** None on the first and the last. */
  part?: StepPart;
  known: Fact[];
  /** What holds only while something is supposed. */
  supposed: Fact[];
}

/** That a placed card is nowhere else is said once, at the start, and not at every step. */
export function withoutObviousSteps(steps: readonly Step[]): Step[] {
  return steps
    .filter(({ rule }) => rule !== 'oneHolder')
    .map((step) => (step.steps ? { ...step, steps: withoutObviousSteps(step.steps) } : step));
}

/** An empty grid, each part of each step with those inside a supposition too, and the full grid. */
export function slidesOf({ caseFile, verdict, cells }: SolvablePuzzle): Slide[] {
  const slides: Slide[] = [{ known: [], supposed: [] }];
  const restOfRow = ({ card, holder, holds }: Fact): Fact[] =>
    cells.flatMap((cell) =>
      holds && cell.card === card && cell.holder !== holder ? { ...cell, holds: false } : [],
    );
  function add(some: readonly Step[], before: Slide, inside: boolean): Slide {
    let slide = before;
    for (const step of some) {
      if (step.steps) add(step.steps, slide, true);
      const pile = inside ? 'supposed' : 'known';
      for (const part of partsOf(caseFile, step, [...slide.known, ...slide.supposed])) {
        const facts = [...slide[pile], ...part.facts, ...part.facts.flatMap(restOfRow)];
        slide = { ...slide, part, [pile]: facts };
        slides.push(slide);
      }
    }
    return slide;
  }
  const last = add(withoutObviousSteps(verdict.steps), slides[0] as Slide, false);
  return [...slides, { ...last, part: undefined }];
}
