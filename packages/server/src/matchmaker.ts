import type { IncomingMessage, Server } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LARGEST_MESSAGE, TableError } from '@deerstalker/core/online';
import type { Logger } from 'pino';

/** In milliseconds. Redis's client would wait far longer. */
const REDIS_WAIT = 3000;
/** In milliseconds, for the rooms to close. */
const ROOMS_WAIT = 1000;

const isRoomAddress = ({ url = '' }: IncomingMessage): boolean =>
  /^\/[\w-]+\/[\w-]+\?sessionId=[\w-]+$/.test(url);

/** Rejects if Redis is in use, and does not answer. */
export async function checkPresence(): Promise<void> {
  const answered = Promise.resolve(matchMaker.presence.exists('deerstalker')).then(
    () => true,
    () => false,
  );
  if (!(await Promise.race([answered, sleep(REDIS_WAIT, false, { ref: false })])))
    throw new TableError('unavailable', 'The server cannot reach Redis.');
}

/**
 * Starts Colyseus's matchmaker and transport on our own HTTP server. Its `Server` class is not used,
 * as that adds routes by which anyone could make rooms, with no limit on a request's size.
 */
export async function startMatchmaker(
  server: Server,
  { redisUrl, address, log }: { redisUrl?: string; address?: string; log: Logger },
): Promise<void> {
  setLogger(log);
  if (redisUrl) {
    const { RedisPresence } = await import('@colyseus/redis-presence');
    const { RedisDriver } = await import('@colyseus/redis-driver');
    await matchMaker.setup(new RedisPresence(redisUrl), new RedisDriver(redisUrl), address);
  } else {
    await matchMaker.setup(new LocalPresence(), new LocalDriver(), address);
  }
  await checkPresence();
  await matchMaker.accept();
  const transport = new WebSocketTransport({
    noServer: true,
    // A message that is too large is refused by name. One far too large closes its socket.
    maxPayload: 8 * LARGEST_MESSAGE,
    // It would ping every socket in one task. Each room has a heartbeat of its own.
    pingInterval: 0,
  });
  transport.attachToServer(server, { filter: isRoomAddress });
  server.on('upgrade', (request, socket) => isRoomAddress(request) || socket.destroy());
}

/** Closes every room, so that its clients look for another process. */
export async function stopMatchmaker(): Promise<void> {
  const stopped = matchMaker.gracefullyShutdown().then(() => matchMaker.driver.shutdown());
  // Colyseus would wait out each socket that was reserved and never opened, and a Redis that is down.
  await Promise.race([stopped, sleep(ROOMS_WAIT)]);
}
