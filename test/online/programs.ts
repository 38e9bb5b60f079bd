// Redis, PostgreSQL and Caddy, each on a loopback port and in a folder of its own.
import { execFileSync, spawn } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { ensurePackages } from '../../scripts/debian.js';
import { end, freePort } from '../../scripts/server-process.js';

function find(program) {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  return [
    ...versions.map((version) => join(debian, version, 'bin')),
    ...process.env.PATH.split(delimiter),
  ]
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

export function ensurePrograms() {
  ensurePackages(['redis-server', 'postgresql', 'caddy', 'openssl'], () =>
    ['redis-server', 'initdb', 'caddy', 'openssl'].every(find),
  );
}

/** Starts a program, and resolves when it says that it is ready. It can be stopped and started again. */
async function serve(program, args, ready: RegExp, { stopSignal = 'SIGTERM', ...options }) {
  let child;
  const start = () =>
    new Promise((resolve, reject) => {
      let said = '';
      child = spawn(find(program), args, options).on('close', () => reject(new Error(said)));
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => ready.test((said = said.slice(-2000) + text)) && resolve());
    });
  const stop = () => end(child, stopSignal);
  await start();
  return { start, stop, remove: () => stop().then(() => rmSync(options.cwd, { recursive: true })) };
}

const newFolder = (name) => mkdtempSync(join(tmpdir(), `deerstalker-${name}-`));

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  const redis = await serve('redis-server', args, /Ready to accept/, { cwd: newFolder('redis') });
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}

export async function startPostgres() {
  const [port, cwd] = [await freePort(), newFolder('postgres')];
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const user = process.getuid() ? {} : { uid: idOf('-u'), gid: idOf('-g') };
  if (user.uid) chownSync(cwd, user.uid, user.gid);
  const options = { cwd, env: { LC_ALL: 'C' }, ...user };
  execFileSync(
    find('initdb'),
    ['-D', 'data', '-U', 'test', '-A', 'trust', '-E', 'UTF8', '-N'],
    options,
  );
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  // SIGQUIT stops it as a crash would.
  const postgres = await serve('postgres', args, /ready to accept/, {
    ...options,
    stopSignal: 'SIGQUIT',
  });
  return { ...postgres, url: `postgres://test@127.0.0.1:${port}/postgres` };
}

export function startCaddy(site: string) {
  const cwd = newFolder('caddy');
  const globalOptions =
    '{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\ndefault_sni 127.0.0.1\ngrace_period 1s\n}';
  writeFileSync(join(cwd, 'Caddyfile'), `${globalOptions}\n${site}`);
  return serve('caddy', ['run'], /serving initial configuration/, { cwd, env: { HOME: cwd } });
}
