/** Shows as much of these as it can, the first above all. It scrolls the element's lists, never the page. */
export function showInList(...targets: Element[]): void {
  for (const target of targets.toReversed()) {
    for (let list = target.parentElement; list; list = list.parentElement) {
      if (!/auto|scroll/.test(getComputedStyle(list).overflow)) continue;
      const [outer, box] = [list.getBoundingClientRect(), target.getBoundingClientRect()];
      list.scrollBy(
        Math.min(box.left - outer.left, Math.max(0, box.right - outer.right)),
        Math.min(box.top - outer.top, Math.max(0, box.bottom - outer.bottom)),
      );
    }
  }
}
