// npm runs this before it packs, and when it installs the package from a git address.
import { run } from './run.js';

// pnpm also runs it after installing the workspace, which needs no build.
const { npm_config_user_agent: agent = '', npm_command: command = '' } = process.env;
const isWorkspaceInstall = agent.startsWith('pnpm') && !['pack', 'publish'].includes(command);

if (!isWorkspaceInstall) {
  // Standard output belongs to `npm pack`, which prints the tarball's name there.
  const succeeded = ['scripts/install.js', 'scripts/build.js'].every((script) =>
    run(process.execPath, [script], { stdio: ['ignore', 2, 2] }),
  );
  process.exitCode = succeeded ? 0 : 1;
}
