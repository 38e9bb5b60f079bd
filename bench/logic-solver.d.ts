/** What the bench uses of logic-solver, which publishes no types. */
declare module 'logic-solver' {
  type Formula = string | { readonly type: string };
  type Bits = { readonly bits: Formula[] };
  interface Solution {
    evaluate(formula: Formula): boolean;
  }
  export interface Solver {
    require(formula: Formula): void;
    solve(): Solution | null;
    solveAssuming(formula: Formula): Solution | null;
  }
  const Logic: {
    Solver: new () => Solver;
    exactlyOne(formulas: Formula[]): Formula;
    or(formulas: Formula[]): Formula;
    not(formula: Formula): Formula;
    sum(formulas: Formula[]): Bits;
    constantBits(value: number): Bits;
    equalBits(one: Bits, other: Bits): Formula;
  };
  export default Logic;
}
