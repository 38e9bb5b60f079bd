import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { StartError, USUAL_PORT, type Settings } from './settings.js';

const PORTS_TRIED = 20;

/** For a server on every network, the machine's addresses, those of a local network first. */
function namesOf(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  // Docker's bridges are in 172.16/12, and no other device reaches those.
  const rank = (address: string): number => Number(!/^(192\.168|10)\./.test(address));
  return addresses.length ? addresses.sort((a, b) => rank(a) - rank(b)) : ['127.0.0.1'];
}

/** Gives the addresses at which the server is reached, the likeliest first. */
export async function listen(server: Server, { host, port }: Settings): Promise<string[]> {
  for (let tried = 0; !server.listening; tried++) {
    const asked = port ?? USUAL_PORT + tried;
    try {
      await once(server.listen(asked, host), 'listening');
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE' && port === undefined && tried < PORTS_TRIED) continue;
      throw new StartError(`Cannot listen on ${host}, port ${asked}: ${message}`);
    }
  }
  return namesOf(host).map((name) => `http://${name}:${(server.address() as AddressInfo).port}`);
}
