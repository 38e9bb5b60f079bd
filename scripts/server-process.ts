import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { serverMain } from './workspace.js';

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

/** Ends a process that was started here, and gives its exit code. */
export async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<number | null> {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, 'exit');
  }
  return child.exitCode;
}

/** The built server on a loopback port, for tests and the bench. It restarts on the same port and database. */
export class ServerProcess {
  readonly folder = mkdtempSync(join(tmpdir(), 'deerstalker-server-'));
  readonly databaseFile = join(this.folder, 'tables.db');
  /** Every line of its standard output. */
  readonly log: string[] = [];
  url = '';
  child!: ChildProcess;

  readonly #env: Record<string, string>;
  readonly #command: string[];

  /** @param command Node's arguments */
  constructor(env: Record<string, string> = {}, command = [serverMain]) {
    this.#env = { HOST: '127.0.0.1', DATABASE_URL: `file:${this.databaseFile}`, ...env };
    this.#command = command;
  }

  async start(): Promise<this> {
    this.#env.PORT ??= String(await freePort());
    this.url = `http://127.0.0.1:${this.#env.PORT}`;
    // Not the caller's own settings, which may name a real database.
    const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, ...this.#env };
    const child = spawn(process.execPath, this.#command, { env, cwd: this.folder });
    this.child = child;
    let said = '';
    child.stderr.on('data', (text) => (said += text));
    return new Promise((resolve, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        this.log.push(line);
        if (line.includes('"listening"')) resolve(this);
      });
      child.on('close', () => reject(new Error(said.trim())));
    });
  }

  stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    return end(this.child, signal);
  }

  async remove(): Promise<void> {
    await this.stop('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
