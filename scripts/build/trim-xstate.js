import ts from 'typescript';

/**
 * Parts of XState that no game can reach, as `statechart` allows no timers, child actors, history
 * or parallel states, and a match is stored as a record. A bundler cannot see that, because they
 * hang off classes.
 */
const UNREACHABLE = {
  Actor: ['attachDevTools', 'getPersistedSnapshot', 'on', 'select', 'toJSON'],
  StateNode: ['definition', 'events', 'ownEvents', 'toJSON'],
  StateMachine: [
    'definition',
    'getPersistedSnapshot',
    'microstep',
    'provide',
    'resolveState',
    'restoreSnapshot',
    'toJSON',
  ],
  '': [
    'getDelayedTransitions',
    'resolveHistoryDefaultTransition',
    'resolveReferencedActor',
    'resolveStop',
    'executeStop',
    'spawnChild',
    'transitionParallelNode',
  ],
};

/** Of those, the ones that XState calls for every machine, for lists that no game reads or fills. */
const EMPTY = ['events', 'getDelayedTransitions'];

/**
 * Guts each unreachable function, so that what only it used is left out of a script.
 * @param {string} source a module of XState
 * @returns {string}
 */
export function trimXState(source) {
  const { statements } = ts.createSourceFile('xstate.js', source, ts.ScriptTarget.Latest, true);
  const functions = statements.flatMap((statement) => {
    const isClass = ts.isClassDeclaration(statement);
    const names = UNREACHABLE[isClass ? statement.name?.text : ''] ?? [];
    const candidates = isClass ? [...statement.members] : [statement];
    return candidates.filter(({ name, body }) => body && names.includes(name?.getText()));
  });
  return functions.reduceRight((text, { name, body }) => {
    const gutted = EMPTY.includes(name.getText())
      ? '{return[]}'
      : '{throw Error("Not in this build")}';
    return text.slice(0, body.getStart()) + gutted + text.slice(body.end);
  }, source);
}
