// Builds the server and runs it in this process, so that it gets the arguments and the signals.
import { pathToFileURL } from 'node:url';
import { runQuietly } from './run.js';
import { serverMain } from './workspace.js';

if (!runQuietly('--import', 'tsx', 'scripts/build.ts', 'server')) process.exit(1);
await import(pathToFileURL(serverMain).href);
