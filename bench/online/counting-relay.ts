import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** The bytes of TCP payload that a server sends to whoever uses the address that `job` is given. */
export async function bytesSentDuring(
  serverUrl: string,
  job: (relayUrl: string) => Promise<void>,
): Promise<number> {
  const { hostname, port } = new URL(serverUrl);
  const sockets: Socket[] = [];
  let bytes = 0;
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: hostname, port: Number(port), noDelay: true });
    server.on('data', ({ length }) => (bytes += length));
    server.on('error', () => client.destroy());
    client.on('error', () => server.destroy());
    client.pipe(server).pipe(client);
    sockets.push(client, server);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  try {
    await job(`http://127.0.0.1:${(relay.address() as AddressInfo).port}`);
    return bytes;
  } finally {
    relay.close();
    for (const socket of sockets) socket.destroy();
  }
}
