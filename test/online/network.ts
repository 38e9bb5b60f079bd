import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands between browsers and the server, on loopback. It knows a device by its user agent. */
export async function startNetwork(serverUrl: string) {
  const links = new Set();
  const cutOff = new Set<string>();
  /** The first line of each request. */
  const requests: string[] = [];
  const relay = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    const link = { device: '', end: () => [near, far].forEach((socket) => socket.destroy()) };
    links.add(link);
    near.on('data', (data) => {
      const text = data.toString('latin1');
      requests.push(...(/^(GET|POST) .*/.exec(text)?.slice(0, 1) ?? []));
      link.device = /user-agent: (\w+)/i.exec(text)?.[1] ?? link.device;
      if (cutOff.has(link.device)) link.end();
      else far.write(data);
    });
    far.pipe(near);
    for (const socket of [near, far])
      socket.on('error', link.end).on('close', () => links.delete(link) && link.end());
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  return {
    port: relay.address().port,
    requests,
    cut(device: string) {
      cutOff.add(device);
      for (const link of links) if (link.device === device) link.end();
    },
    mend: (device: string) => cutOff.delete(device),
    mendAll: () => cutOff.clear(),
    close() {
      for (const link of links) link.end();
      relay.close();
    },
  };
}
