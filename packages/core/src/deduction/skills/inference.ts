import { finish } from '../../engine/work.js';
import type { Fact } from '../model/case-file.js';
import { cellOf, type NumberedCase } from '../model/numbered-case.js';
import { reasonByCounting } from '../proof/counting.js';
import { reasonDirectly } from '../proof/direct.js';
import { finding, groupsOf, spotOf } from '../proof/groups.js';
import type { Finding, Group, Groups, Known } from '../proof/groups.js';
import { suppose } from '../proof/prove.js';
import { chainOf } from '../proof/write-up.js';
import { skillOf, SKILLS, type Skill } from './skills.js';

const given = (spot: number, holds: boolean): Finding => ({
  ...finding('seen', [], []),
  spot,
  holds,
});

const everyGroup = ({ clues, cards, places }: Groups): Group[] => [...clues, ...cards, ...places];

/** What follows from a pupil's grid and the clues, one step at a time. The marks may be wrong. */
export class Inference {
  readonly #numbered: NumberedCase;
  readonly #groups: Groups;
  readonly #marked: Known = [];
  /** The marks, and what a pupil can keep in mind unmarked: a shown card, a pass, the rest of a tick's row. */
  readonly #inMind: Known;

  constructor(numbered: NumberedCase, marks: readonly Fact[]) {
    this.#numbered = numbered;
    this.#groups = groupsOf(numbered, numbered.clauses);
    for (const mark of marks) {
      const spot = this.#spotOf(mark);
      if (spot >= 0) this.#marked[spot] = given(spot, mark.holds);
    }
    const inMind = (this.#inMind = [...this.#marked]);
    for (const { cells, holds } of numbered.clauses) {
      const [spot] = cells.length === 1 ? cells.map(spotOf) : [];
      if (spot !== undefined) inMind[spot] = given(spot, holds);
    }
    for (const { spots } of this.#groups.cards) {
      if (!spots.some((spot) => inMind[spot]?.holds)) continue;
      for (const spot of spots) inMind[spot] ??= given(spot, false);
    }
  }

  /** The easiest skill that gives a fact by looking at one row, hand, kind or clue. */
  directSkill(fact: Fact): Skill | undefined {
    const spot = this.#spotOf(fact);
    const groups = everyGroup(this.#groups).filter(({ spots }) => spots.includes(spot));
    const easiestBy = (known: Known): Skill | undefined => {
      const skills = groups.flatMap(({ spots, least, most, rules }) => {
        const others = spots.filter((each) => each !== spot && known[each]?.holds === !fact.holds);
        const enough = fact.holds ? spots.length - least : most;
        return others.length >= enough ? skillOf(rules[fact.holds ? 0 : 1]) : [];
      });
      return SKILLS.find((skill) => skills.includes(skill));
    };
    const inMind = easiestBy(this.#inMind);
    // Nobody counts a hand without its ticks, and a blind cross is often true of a full one.
    return easiestBy(this.#marked) ?? (inMind === 'counting' ? undefined : inMind);
  }

  /**
   * The skill that gives a fact in one count across clues, or by one supposition. `undefined` if it
   * takes several steps, as that cannot be told from a lucky guess.
   */
  hardSkill(fact: Fact): Skill | undefined {
    const [spot, groups] = [this.#spotOf(fact), everyGroup(this.#groups)];
    const { spend } = this.#numbered;
    const direct = [...this.#inMind];
    if (reasonDirectly(groups, direct, spend) || direct[spot]) return undefined;
    const isOnGrid = ({ supposing, spot: premise }: Finding): boolean =>
      !!supposing || premise === undefined || premise === spot || !!this.#inMind[premise];
    const restsOnGrid = (proof?: Finding): boolean =>
      proof?.holds === fact.holds && chainOf(proof).every(isOnGrid);
    const counted = [...direct];
    reasonByCounting(this.#groups, counted);
    if (restsOnGrid(counted[spot])) return 'counting';
    const supposed = finish(
      suppose(direct, { spot, holds: !fact.holds, bit: 1 }, (inside) =>
        reasonDirectly(groups, inside, spend),
      ),
    );
    return restsOnGrid(supposed) ? 'supposing' : undefined;
  }

  /** -1 for a card that lies face up. */
  #spotOf(fact: Fact): number {
    const cell = cellOf(this.#numbered, fact);
    return cell ? spotOf(cell) : -1;
  }
}
