import { parentPort, workerData } from 'node:worker_threads';
import { register } from 'tsx/esm/api';

register();
const { module, parser, errors, inputs, current } = workerData;
const parse = (await import(module))[parser];
const tally = { accepted: 0, refused: 0 };

for (const [index, input] of inputs.entries()) {
  Atomics.store(current, 0, index);
  try {
    await parse(input);
    tally.accepted++;
  } catch (error) {
    if (!errors.includes(error?.name) && !errors.includes(error?.constructor.name)) throw error;
    tally.refused++;
  }
}
parentPort.postMessage(tally);
