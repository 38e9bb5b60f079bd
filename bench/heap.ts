/** What a script can make and keep. The rest of a heap is the engine's: compiled code and shapes. */
const DATA = /^(object|array|closure|regexp|number|bigint|symbol|.*string)$/;

/**
 * What a page holds once its garbage is collected.
 * @param {import('playwright-core').CDPSession} session
 * @returns {Promise<{ bytes: number, listeners: number, nodes: number }>}
 */
export async function weighPage(session) {
  const chunks = [];
  const keep = ({ chunk }) => chunks.push(chunk);
  await session.send('HeapProfiler.collectGarbage');
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes: table } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let row = 0; row < table.length; row += fields.length) {
    if (DATA.test(types[type][table[row + type]])) bytes += table[row + size];
  }
  const { jsEventListeners: listeners, nodes } = await session.send('Memory.getDOMCounters');
  return { bytes, listeners, nodes };
}
