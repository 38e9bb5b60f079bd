// boardgame.io's own server, with its in-memory store and socket.io, on the loopback address.
import { createRequire } from 'node:module';
import { idleGames } from './idle-games.js';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');
// `port` goes to Node's `listen`. A bare number would open it to every network.
const port = { host: process.env.HOST, port: Number(process.env.PORT) };
await Server({ games: Object.values(idleGames), origins: false }).run({ port });
console.log(JSON.stringify('listening'));
