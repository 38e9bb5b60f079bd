// The entry of `dist/online.js`. A plain script has no exports, so it puts them on `Deerstalker`.
import { createTable, joinTable, TableError } from './index.js';

const before = Reflect.get(globalThis, 'Deerstalker') as object | undefined;
Reflect.set(globalThis, 'Deerstalker', { ...before, createTable, joinTable, TableError });
