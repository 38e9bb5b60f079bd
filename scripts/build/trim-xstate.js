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
    'actionExecutor',
    'and',
    'cancel',
    'createAfterEvent',
    'createInvokeId',
    'emit',
    'executeStop',
    'formatRouteTransitions',
    'getDelayedTransitions',
    'getPersistedSnapshot',
    'inspect',
    'can',
    'getMeta',
    'toJSON',
    'raise',
    'resolveHistoryDefaultTransition',
    'resolveReferencedActor',
    'resolveStop',
    'schedule',
    'spawn',
    'spawnChild',
    'stopChild',
    'transitionParallelNode',
  ],
};

/** Of those, the ones that XState calls for every machine, for lists that no game reads or fills. */
const EMPTY = ['events', 'formatRouteTransitions', 'getDelayedTransitions'];

/** @param {ts.Node} node */
function replacementFor(node) {
  // These are about a malformed chart, which the tests would have met in Node.
  if (ts.isNewExpression(node) && node.expression.getText() === 'Error')
    return node.getText().includes('.message') ? undefined : 'Error("Not in this build")';
  const { parent } = node;
  if (!ts.isBlock(node) || !ts.isFunctionLike(parent)) return undefined;
  const name = (parent.name ?? parent.parent.name)?.getText();
  const owner = ts.isClassDeclaration(parent.parent) ? parent.parent.name?.text : '';
  if (!UNREACHABLE[owner]?.includes(name)) return undefined;
  return EMPTY.includes(name) ? '{return[]}' : '{throw Error("Not in this build")}';
}

/**
 * Guts each unreachable function, so that what only it used is left out of a script.
 * @param {string} source a module of XState
 * @returns {string}
 */
export function trimXState(source) {
  let [trimmed, copied] = ['', 0];
  /** @param {ts.Node} node */
  function visit(node) {
    const replacement = replacementFor(node);
    if (!replacement) return ts.forEachChild(node, visit);
    trimmed += source.slice(copied, node.getStart()) + replacement;
    copied = node.end;
  }
  visit(ts.createSourceFile('xstate.js', source, ts.ScriptTarget.Latest, true));
  return trimmed + source.slice(copied);
}
