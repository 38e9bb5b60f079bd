import { readTableCode } from '@deerstalker/core/online';

/** The `server` and `table` attributes. Each is empty unless it can be used. */
export interface OnlineChoice {
  server: string;
  table: string;
}

/** Unlike the element, it takes no relative address: that would change with the page it is pasted in. */
function readAddress(typed: string): string {
  if (!/^https?:\/\/\S+$/i.test(typed)) return '';
  try {
    const { origin, pathname } = new URL(typed);
    return origin + pathname.replace(/\/+$/, '');
  } catch {
    return '';
  }
}

export function readOnlineChoice(typed: Partial<OnlineChoice>): OnlineChoice {
  const server = readAddress(typed.server?.trim() ?? '');
  return { server, table: (server && readTableCode(typed.table ?? '')) ?? '' };
}
