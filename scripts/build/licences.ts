import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../workspace.js';

/** A bundled package, as Vite's `build.license` lists it. */
export interface Library {
  name: string;
  identifier?: string;
  text?: string;
}

/** Where Vite is told to put that list. */
export const LIBRARIES_FILE = 'libraries.json';

function withOurOwn(libraries: Library[]): Required<Library>[] {
  const text = readFileSync(join(root, 'LICENSE'), 'utf8').trim();
  const byName = new Map(libraries.map((library) => [library.name, library]));
  const bundled = [...byName.values()].map(({ name, identifier, text }) => {
    if (!identifier || !text) throw new Error(`${name} is bundled, but has no licence to credit.`);
    return { name, identifier, text };
  });
  return [{ name: 'Deerstalker', identifier: 'MIT', text }, ...bundled];
}

/** The comment at the top of a script. */
export function licenceNotice(libraries: Library[]): string {
  const credits = withOurOwn(libraries).map(({ name, identifier }) => `${name} (${identifier})`);
  return `/*! ${credits.join(', ')}: see LICENSES.txt */`;
}

/** The contents of LICENSES.txt. */
export function licenceTexts(libraries: Library[]): string {
  return withOurOwn(libraries)
    .map(({ name, text }) => `${name}\n\n${text}\n`)
    .join('\n\n');
}
