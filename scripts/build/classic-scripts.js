import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { minify } from 'terser';
import { build } from 'vite';
import {
  distFolder,
  elementFolders,
  elementsSource,
  elementTags,
  languageTags,
  root,
} from '../workspace.js';
import { groupModules } from './group-modules.js';
import { minifyTemplates } from './minify-templates.js';
import { trimXState } from './trim-xstate.js';

const NOTICE = '/*! Deerstalker (MIT), Lit (BSD-3-Clause), XState (MIT): see LICENSES.txt */';

/** Lit keeps these on `window`. In a script of ours they are local, to leave the page as it was. */
const LIT_GLOBALS = [
  'litPropertyMetadata',
  'litHtmlVersions',
  'litElementVersions',
  'reactiveElementVersions',
];

/** Members that only XState itself uses, and never by a computed name. */
const XSTATE_INTERNALS =
  /^(_[a-z][a-zA-Z]+|historyValue|implementations|eventListeners|mailbox|idMap|actorRef|eventType|reenter|getStateNodeById|getTransitionData|microsteps|retryResolve)$/;

/** @type {import('vite').Plugin} */
const litTemplates = {
  name: 'minify-lit-templates',
  enforce: 'pre',
  transform: (code, id) =>
    id.endsWith('.ts') ? { code: minifyTemplates(code), map: null } : undefined,
};

/** @type {import('vite').Plugin} */
const leanXState = {
  name: 'trim-xstate',
  transform: (code, id) =>
    id.includes('/xstate/dist/') ? { code: trimXState(code), map: null } : undefined,
};

/**
 * @param {string} entry
 * @returns {Promise<string>}
 */
async function bundle(entry) {
  const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (
    await build({
      root,
      configFile: false,
      logLevel: 'warn',
      plugins: [groupModules(entry), litTemplates, leanXState],
      // Named here so that no NODE_ENV can bring in a development build of Lit or XState.
      resolve: { conditions: ['module', 'browser', 'production'] },
      build: {
        write: false,
        target: 'es2022',
        modulePreload: false,
        reportCompressedSize: false,
        rolldownOptions: {
          input: entry,
          checks: { pluginTimings: false },
          output: { format: 'iife' },
        },
      },
    })
  );
  if (output.length > 1) throw new Error(`${entry} must build to one file, with nothing to fetch.`);
  return output[0].code;
}

/**
 * @param {string} code
 * @returns {string}
 */
function keepLitGlobalsLocal(code) {
  const onWindow = new RegExp(`[\\w$]+\\.(${LIT_GLOBALS.join('|')})\\b`, 'g');
  return `(()=>{let ${LIT_GLOBALS.join()};${code.replace(onWindow, '$1')}\n})()`;
}

/**
 * A page with no charset reads a script as Latin-1. Minifiers leave tagged templates unescaped.
 * @param {string} code
 * @returns {string}
 */
function toAscii(code) {
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/**
 * @param {string} entry
 * @returns {Promise<string>}
 */
export async function classicScript(entry) {
  // Terser after Vite's own minifier gzips smaller than either does alone.
  const { code } = await minify(keepLitGlobalsLocal(await bundle(entry)), {
    ecma: 2020,
    compress: { passes: 2, unsafe_arrows: true, keep_fargs: false },
    mangle: { properties: { regex: XSTATE_INTERNALS } },
    format: { comments: false, preamble: NOTICE },
  });
  return `${toAscii(code ?? '')}\n`;
}

/** @returns {Promise<string>} */
async function licences() {
  const folders = { Deerstalker: '.', Lit: 'node_modules/lit', XState: 'node_modules/xstate' };
  const sections = Object.entries(folders).map(
    async ([name, folder]) => `${name}\n\n${await readFile(join(root, folder, 'LICENSE'), 'utf8')}`,
  );
  return (await Promise.all(sections)).join('\n\n');
}

/**
 * Writes `dist/<tag>.js` for each element, and `dist/deerstalker.js` with them all.
 * @returns {Promise<void>}
 */
export async function buildClassicScripts() {
  const files = new Map([['LICENSES.txt', await licences()]]);
  for (const tag of elementTags()) {
    files.set(`${tag}.js`, await classicScript(join(elementFolders[tag], 'index.ts')));
  }
  files.set('deerstalker.js', await classicScript(join(elementsSource, 'index.ts')));

  for (const language of languageTags()) {
    files.set(
      `languages/${language}.js`,
      await classicScript(join(elementsSource, 'languages', language, 'index.ts')),
    );
  }

  await mkdir(join(distFolder, 'languages'), { recursive: true });
  for (const [name, text] of files) await writeFile(join(distFolder, name), text);
  for (const name of await readdir(distFolder)) {
    if (name.endsWith('.js') && !files.has(name))
      await rm(join(distFolder, name), { recursive: true });
  }
}
