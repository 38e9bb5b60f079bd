import { parseArgs } from 'node:util';

export interface Settings {
  /** Left out, it is the first free one from the usual port. */
  port?: number;
  host: string;
  publicUrl?: string;
  databaseUrl: string;
  redisUrl?: string;
  proxies: number;
  logLevel: string;
  /** The modules of further games. */
  games: string[];
}

/** A fault that whoever starts the server can mend. It is shown without a stack. */
export class StartError extends Error {}

export const USUAL_PORT = 4221;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

export const HELP = `Usage: deerstalker-server [--lan] [--game FILE]...

Serves the Deerstalker site and its online tables on one port.

  --lan          Listen on every network of this machine, and print the address with a QR code
  --game FILE    Also host the games that this module exports from defineGame
  --help         Show this

Settings, from the environment:
  PORT           ${USUAL_PORT}, or the next free one
  HOST           127.0.0.1
  PUBLIC_URL     The address at which clients reach this process
  DATABASE_URL   file:data/deerstalker.db, or postgres://...
  REDIS_URL      redis://..., for several processes
  TRUST_PROXY    How many proxies stand in front: 0
  LOG_LEVEL      ${LOG_LEVELS.join(', ')}: info`;

type Environment = Record<string, string | undefined>;

/** The value is not quoted, as it may hold a password. */
function read(env: Environment, name: string, form: RegExp, example: string): string | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  if (form.test(value)) return value;
  throw new StartError(`${name} must be ${example}.`);
}

function readFlags(args: string[]): { lan?: boolean; help?: boolean; game?: string[] } {
  try {
    const options = {
      lan: { type: 'boolean' },
      game: { type: 'string', multiple: true },
      help: { type: 'boolean', short: 'h' },
    } as const;
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new StartError(`${(error as Error).message}\n\n${HELP}`);
  }
}

/** `undefined` when only the help is asked for. */
export function readSettings(args: string[], env: Environment): Settings | undefined {
  const { lan, help, game: games = [] } = readFlags(args);
  if (help) return undefined;
  const port = read(env, 'PORT', /^\d{1,5}$/, 'a number from 0 to 65535');
  const publicUrl = read(env, 'PUBLIC_URL', /^https?:\/\/[^\s?#]+$/, 'an http(s):// address');
  const levels = new RegExp(`^(${LOG_LEVELS.join('|')})$`);
  return {
    games,
    port: port === undefined ? port : Number(port),
    host: lan ? '0.0.0.0' : env.HOST?.trim() || '127.0.0.1',
    publicUrl: publicUrl?.replace(/\/+$/, ''),
    databaseUrl:
      read(env, 'DATABASE_URL', /^(file:|postgres(ql)?:\/\/)./, 'file:PATH or postgres://...') ??
      'file:data/deerstalker.db',
    redisUrl: read(env, 'REDIS_URL', /^rediss?:\/\/./, 'redis://... or rediss://...'),
    proxies: Number(read(env, 'TRUST_PROXY', /^\d$/, 'the number of proxies, such as 1') ?? 0),
    logLevel: read(env, 'LOG_LEVEL', levels, `one of ${LOG_LEVELS.join(', ')}`) ?? 'info',
  };
}
