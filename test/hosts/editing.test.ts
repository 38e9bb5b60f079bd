import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { entryOf, formsOf, PLAY_PAGE } from './embeds.js';
import { samples, use, visit } from './host.js';

const AWKWARD = `O'Hara & "Co" <1> *a* _b_`;

describe.each(samples)('the snippets of <$tag>, after an editor', (sample) => {
  const { tag } = sample;
  const entry = entryOf(sample);
  const typed = entry.attributes.filter(({ values }) => !values).map(({ name }) => name);

  test('are well-formed XML, and keep every value through Markdown and rewritten quotes', async () => {
    const settings = Object.fromEntries(typed.map((name) => [name, AWKWARD]));
    const text = entry.text ? { text: `# ${AWKWARD}\n\n    1. ${AWKWARD}` } : {};
    const { script, frame } = formsOf(sample, { ...settings, ...text });
    const page = await visit('');
    const read = (markup, type) =>
      page.evaluate(
        ([source, kind]) =>
          [
            ...new DOMParser()
              .parseFromString(source, kind)
              .querySelectorAll('div, div *, parsererror'),
          ].map(({ localName, attributes, textContent }) => ({
            localName,
            textContent,
            attributes: Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
          })),
        [markup, type],
      );
    for (const snippet of [script, frame]) {
      const meant = await read(snippet, 'text/html');
      expect(await read(snippet, 'text/xml')).toEqual(meant);
      expect(await read(snippet.replaceAll('"', "'"), 'text/html')).toEqual(meant);
      expect(await read(marked.parse(`Before\n\n${snippet}\n\nAfter`), 'text/html')).toEqual(meant);
    }
    const element = (await read(script, 'text/html')).find(({ localName }) => localName === tag);
    expect(element.attributes).toMatchObject(settings);
  });

  test('need no JSON in any attribute', () => {
    const examples = entry.attributes.flatMap(({ values, example }) => values ?? example ?? []);
    expect(examples.length).toBeGreaterThan(0);
    for (const example of examples) expect(example).not.toMatch(/["'{[]/);
  });

  test('work as a frame without scripts, and as a link without frames', async () => {
    const { script, frame } = formsOf(sample);
    const withoutScripts = script.replace(/<script.*?<\/script>/g, '');
    const withoutFrames = frame.replace(/<iframe.*<\/iframe>/, '');
    const page = await visit(frame + withoutScripts + withoutFrames, { pages: PLAY_PAGE });
    const framed = await use(page.frameLocator('iframe'), sample);
    expect(await framed.locator('[part=error]').count()).toBe(0);

    const links = await page.getByRole('link').evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toEqual(Array(3).fill(page.frames()[1].url()));
    await page.locator(`${tag} > a`).click();
    await page.waitForURL(links[0]);
    await use(page, sample);
  });
});
