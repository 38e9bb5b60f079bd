import { dirname, join, relative, resolve, sep } from 'node:path';
import { coreSource, elementsSource, root } from '../workspace.js';

/** Which parts each part may import, beside its own files. */
const MAY_IMPORT = {
  match: [],
  deduction: ['match'],
  game: ['match', 'deduction'],
  'core index': ['match', 'deduction', 'game'],
  // The core's index names every game, so an element that imported it could bundle them all.
  'shared element code': ['match', 'deduction', 'shared element code'],
  element: ['match', 'deduction', 'game', 'shared element code', 'element'],
  'elements index': ['match', 'deduction', 'game', 'shared element code', 'element'],
};

/** Elements that belong to one game, and so may import no other. */
const isOfGame = (tag, game) => tag.startsWith(`${game}-`);

/** @returns {{ kind: string, name: string }} */
function partOf(path) {
  const [top, name, , folder = '', inner = ''] = relative(root, path).split(sep);
  if (top !== 'packages') return { kind: top, name: top };
  const isIndex = inner === '';
  if (name === 'core') {
    if (isIndex || (folder === 'games' && inner.includes('.'))) {
      return { kind: 'core index', name: 'core' };
    }
    return folder === 'games' ? { kind: 'game', name: inner } : { kind: folder, name: folder };
  }
  if (isIndex) return { kind: 'elements index', name: 'elements' };
  return { kind: folder.includes('-') ? 'element' : 'shared element code', name: folder };
}

/** The file of ours that a specifier names, if any. */
function targetOf(specifier, importer) {
  if (specifier.startsWith('.')) return resolve(dirname(importer), specifier);
  const [, name, subpath = ''] =
    /^@?deerstalker\/(core|elements)(?:\/(.+))?$/.exec(specifier) ?? [];
  if (!name) return undefined;
  if (name === 'elements') return join(elementsSource, subpath, 'index.ts');
  const isGame = !['', 'match', 'deduction'].includes(subpath);
  return join(coreSource, isGame ? 'games' : '', subpath, 'index.ts');
}

function isAllowed(from, to, games) {
  if (from.kind === to.kind && from.name === to.name) return true;
  if (!MAY_IMPORT[from.kind]?.includes(to.kind)) return false;
  if (from.kind !== 'element') return true;
  const gameOf = ({ kind, name }) =>
    kind === 'game' ? name : games.find((game) => isOfGame(name, game));
  return !gameOf(from) || !gameOf(to) || gameOf(from) === gameOf(to);
}

/**
 * Imports point one way: site, elements, core; a game to `match/` and `deduction/`.
 * @type {import('eslint').Rule.RuleModule}
 */
export const importDirection = {
  meta: {
    type: 'problem',
    schema: [{ type: 'array', items: { type: 'string' } }],
    messages: {
      wrongWay:
        '"{{from}}" may not import "{{to}}": imports point one way, and never across games.',
      byName: 'Import the core by a subpath of @deerstalker/core, not by a relative path.',
    },
  },
  create(context) {
    const {
      filename,
      options: [games],
    } = context;
    const from = partOf(filename);
    const check = ({ source, importKind }) => {
      const specifier = source?.value;
      const target = typeof specifier === 'string' && targetOf(specifier, filename);
      if (!target) return;
      const to = partOf(target);
      // A translation is typed by the keys of the English, which bundles nothing.
      if (from.name === 'languages' && to.kind === 'element' && importKind === 'type') return;
      const entersCore = filename.startsWith(elementsSource) && target.startsWith(coreSource);
      if (!isAllowed(from, to, games)) {
        context.report({
          node: source,
          messageId: 'wrongWay',
          data: { from: from.name, to: to.name },
        });
      } else if (entersCore && specifier.startsWith('.')) {
        context.report({ node: source, messageId: 'byName' });
      }
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
