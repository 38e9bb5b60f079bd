import type { CDPSession } from 'playwright-core';

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: string[][] } };
  nodes: number[];
}

export interface PageMemory {
  bytes: number;
  listeners: number;
  nodes: number;
}

/** What a script can make and keep. The rest of a heap is the engine's: compiled code and shapes. */
const DATA = /^(object|array|closure|regexp|number|bigint|symbol|.*string)$/;

/** What a page holds once its garbage is collected. */
export async function memoryOf(session: CDPSession): Promise<PageMemory> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): void => void chunks.push(chunk);
  await session.send('HeapProfiler.collectGarbage');
  session.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await session.send('HeapProfiler.takeHeapSnapshot');
  session.off('HeapProfiler.addHeapSnapshotChunk', keep);

  const { snapshot, nodes: table } = JSON.parse(chunks.join('')) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let row = 0; row < table.length; row += fields.length) {
    const kind = types[type]?.[table[row + type] ?? -1] ?? '';
    if (DATA.test(kind)) bytes += table[row + size] ?? 0;
  }
  const { jsEventListeners: listeners, nodes } = await session.send('Memory.getDOMCounters');
  return { bytes, listeners, nodes };
}
