import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { ensurePackages } from '../../scripts/debian.js';
import { DEBIAN, RELEASES } from './releases.js';

const [{ theme: THEME }] = RELEASES;
const PACKAGES = [
  'wordpress',
  `wordpress-theme-${THEME}`,
  'php-cli',
  'php-mysql',
  'mariadb-server',
];
const MARIADB = '/usr/sbin/mariadbd';

const installed = () =>
  existsSync(join(DEBIAN, 'wp-content', 'themes', THEME)) &&
  existsSync(MARIADB) &&
  /mysqli/.test(spawnSync('php', ['-m'], { encoding: 'utf8' }).stdout ?? '');

function configuration(folder, url, theme) {
  const constants = {
    DB_NAME: 'wordpress',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${folder}/socket`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: url,
    WP_SITEURL: url,
    WP_DEFAULT_THEME: theme,
    CONCATENATE_SCRIPTS: false,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    AUTOMATIC_UPDATER_DISABLED: true,
    FS_METHOD: 'direct',
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: `${folder}/php.log`,
  };
  const lines = Object.entries(constants).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  return `<?php\n${lines.join('\n')}\n$table_prefix = 'wp_';\nrequire ABSPATH . 'wp-settings.php';`;
}

const installation = (password) => `
  function wp_new_blog_notification() {}
  require ABSPATH . 'wp-admin/includes/upgrade.php';
  wp_install('The Casebook', 'admin', 'admin@example.invalid', false, '', '${password}');
  wp_insert_user(['user_login' => 'author', 'user_pass' => '${password}', 'role' => 'author']);
  update_option('show_avatars', 0);`;

/** A throwaway WordPress with an `admin` and an `author`. Its database listens on no port. */
export async function startWordPress({ theme, copyTo }) {
  ensurePackages(PACKAGES, installed);
  const folder = mkdtempSync(join(tmpdir(), 'deerstalker-wordpress-'));
  const www = join(folder, 'www');
  const servers = [];

  function stop() {
    // Each server leads a process group, which holds PHP's workers too.
    for (const { pid, exitCode, signalCode } of servers.splice(0)) {
      if (pid && exitCode === null && signalCode === null) process.kill(-pid, 'SIGKILL');
    }
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  function serve(program, args, ready, env = process.env) {
    const server = spawn(program, args, {
      env,
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    servers.push(server);
    return new Promise((resolve, reject) => {
      let said = '';
      server.stderr.on('data', (chunk) => {
        const match = ready.exec((said = (said + chunk).slice(-4000)));
        if (match) resolve(match);
      });
      server.on('error', reject).on('exit', () => reject(new Error(`${program} ended:\n${said}`)));
    });
  }

  /** Runs PHP with WordPress loaded, and returns what it prints. */
  const php = (code, first = '') =>
    execFileSync('php', ['-r', `${first} require '${www}/wp-load.php'; ${code}`], {
      encoding: 'utf8',
    });

  try {
    copyTo(www);
    const database = ['--no-defaults', `--datadir=${folder}/db`, `--user=${userInfo().username}`];
    const socket = `--socket=${folder}/socket`;
    execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal']);
    await serve(MARIADB, [...database, socket, '--skip-networking'], /ready for connections/);
    execFileSync('mariadb', ['--no-defaults', socket, '-uroot', '-e', 'create database wordpress']);
    const env = { ...process.env, PHP_CLI_SERVER_WORKERS: '3' };
    const [url] = await serve(
      'php',
      ['-S', '127.0.0.1:0', '-t', www],
      /http:[/\d.]+:\d+(?=\))/,
      env,
    );
    writeFileSync(join(www, 'wp-config.php'), configuration(folder, url, theme));
    const password = randomBytes(12).toString('hex');
    php(installation(password), `define('WP_INSTALLING', true);`);
    const log = () => readFileSync(join(folder, 'php.log'), { encoding: 'utf8', flag: 'a+' });
    return { url, folder, password, php, log, stop };
  } catch (error) {
    stop();
    throw error;
  }
}
