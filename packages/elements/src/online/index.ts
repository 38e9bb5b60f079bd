import type { CreateOnlinePlay } from '../table/online-finder.js';
import { ONLINE_EVENT, ONLINE_SCRIPT } from '../table/online-play.js';
import { ElementTable } from './element-table.js';

const create: CreateOnlinePlay = (element, controller) => new ElementTable(element, controller);

if (globalThis.document) {
  Reflect.set(globalThis, ONLINE_SCRIPT, create);
  dispatchEvent(new Event(ONLINE_EVENT));
}

export { TableError } from '@deerstalker/core/online';
export { createTable, joinTable, type OnlineSession, type TableOptions } from './client/api.js';
