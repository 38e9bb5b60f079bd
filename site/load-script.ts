/** Scripts run in the order in which they are asked for. Resolves when this one has run, or failed. */
export function loadScript(source: string): Promise<unknown> {
  return new Promise((resolve) => {
    const script = { src: source, async: false, onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement('script'), script));
  });
}
