import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import ts from 'typescript';
import {
  coreSource,
  elementsSource,
  elementTags,
  languageTags,
  libFolder,
  root,
} from '../workspace.js';
import { writeManifest } from './manifest.js';

const packagesFolder = join(root, 'packages');

/**
 * Where a file of `packages/<name>/src/` goes in `lib/<name>/`.
 * @param {string} file
 * @returns {string}
 */
function placeInLib(file) {
  const [name = '', , ...rest] = relative(packagesFolder, file).split(sep);
  return join(libFolder, name, ...rest);
}

/**
 * The workspace's packages are not published, so imports of them become relative paths.
 * @param {string} text an emitted module or its declarations
 * @param {string} file
 * @param {ts.CompilerOptions} options
 * @returns {string}
 */
function relinkImports(text, file, options) {
  const imports = /(?<=\b(?:from|import|module)\s*\(?['"])(?:@deerstalker|\.\.)\/[^'"]+/g;
  return text.replace(imports, (specifier) => {
    const { resolvedModule } = ts.resolveModuleName(specifier, file, options, ts.sys);
    if (!resolvedModule) throw new Error(`${file} imports ${specifier}, which does not exist.`);
    const target = placeInLib(resolvedModule.resolvedFileName).replace(/\.ts$/, '.js');
    const path = relative(dirname(placeInLib(file)), target).replaceAll(sep, '/');
    return path.startsWith('.') ? path : `./${path}`;
  });
}

/**
 * Writes `lib/`: one ES module and one declaration file for each module that an entry point reaches.
 * @returns {void}
 */
export function buildModules() {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options: checked, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  // Checking is the job of `npm run typecheck`.
  const options = { ...checked, noEmit: false, noCheck: true };
  const entries = [
    coreSource,
    elementsSource,
    ...elementTags().map((tag) => join(elementsSource, tag)),
    ...languageTags().map((tag) => join(elementsSource, 'languages', tag)),
  ].map((folder) => join(folder, 'index.ts'));
  const reached = new Set(
    ts
      .createProgram(entries, { ...options, noLib: true })
      .getSourceFiles()
      .map(({ fileName }) => resolve(fileName)),
  );
  // Only a root file is emitted: one reached through a workspace link counts as a library.
  const sources = fileNames.filter((file) => reached.has(resolve(file)));

  rmSync(libFolder, { recursive: true, force: true });
  const { diagnostics } = ts.createProgram(sources, options).emit(undefined, (file, text) => {
    mkdirSync(dirname(placeInLib(file)), { recursive: true });
    writeFileSync(placeInLib(file), relinkImports(text, file, options));
  });
  writeManifest(join(libFolder, 'custom-elements.json'));
  if (diagnostics.length > 0) {
    throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }
}
