/** A run this short is searched faster than a map. */
const SHORT = 24;

/** A list that grows in runs, with no value twice in one run. */
export class Numbering {
  readonly values: number[] = [0];
  /** Where the latest run starts. Place 0 is in no run, so it can stand for none. */
  start = 1;
  #places: Map<number, number> | undefined;

  startRun(): void {
    this.start = this.values.length;
    this.#places = undefined;
  }

  /** The value's place in the latest run, to which it is added if it is new. */
  placeOf(value: number): number {
    const { values, start } = this;
    if (values.length - start >= SHORT) return this.#mappedPlaceOf(value);
    for (let at = start; at < values.length; at++) if (values[at] === value) return at;
    return values.push(value) - 1;
  }

  #mappedPlaceOf(value: number): number {
    const { values, start } = this;
    const places = (this.#places ??= new Map(
      values.slice(start).map((each, at) => [each, start + at]),
    ));
    let place = places.get(value);
    if (!place) places.set(value, (place = values.push(value) - 1));
    return place;
  }
}
