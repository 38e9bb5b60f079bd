import { pino, type Logger } from 'pino';

/** Only these, as a driver's error can carry the values of a row or the address with its password. */
function describeError(error: unknown): object {
  const { name, message, code, stack } = Object(error) as NodeJS.ErrnoException;
  return { name, message, code, stack };
}

/** JSON lines on standard output. Nothing is logged that holds a name, a code, a token or a move. */
export function createLog(level: string): Logger {
  return pino({
    level,
    base: { pid: process.pid },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: describeError },
  });
}
