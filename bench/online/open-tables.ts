/** How many join at a time. All at once would overflow the server's queue of connections. */
const AT_ONCE = 10;

/** Opens a table for each item, runs a job on them, and closes them whatever happens. */
export async function withTables<Item, Table extends { close(): void }, Result>(
  items: readonly Item[],
  open: (item: Item) => Promise<Table>,
  job: (tables: Table[]) => Promise<Result>,
): Promise<Result> {
  const tables: Table[] = [];
  try {
    for (let start = 0; start < items.length; start += AT_ONCE) {
      const opened = await Promise.allSettled(
        items.slice(start, start + AT_ONCE).map((item) => open(item)),
      );
      tables.push(...opened.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : [])));
      for (const each of opened) if (each.status === 'rejected') throw each.reason;
    }
    return await job(tables);
  } finally {
    for (const table of tables) table.close();
  }
}
