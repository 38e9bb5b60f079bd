import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensurePrograms } from './programs.js';

/** Makes a certificate for the proxy. Node reads whom to trust as it starts, so this runs before the tests do. */
export default function setup() {
  ensurePrograms();
  const folder = mkdtempSync(join(tmpdir(), 'deerstalker-certificate-'));
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -keyout key.pem -out cert.pem';
  execFileSync('openssl', [...request.split(' '), '-addext', 'subjectAltName=IP:127.0.0.1'], {
    cwd: folder,
    stdio: 'ignore',
  });
  process.env.NODE_EXTRA_CA_CERTS = join(folder, 'cert.pem');
  return () => rmSync(folder, { recursive: true });
}
