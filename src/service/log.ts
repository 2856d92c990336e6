import { type Logger, pino } from 'pino';
import { cleanStrings, type SecretMasker } from '../core/secrets.ts';

export type Log = Logger;

/** One JSON object a line. Messages are fixed text; whatever varies goes into fields, which are masked. */
export function createLog(output: { write(line: string): unknown }, masker: SecretMasker): Log {
  const formatters = {
    level: (level: string) => ({ level }),
    log: (fields: Record<string, unknown>) => cleanStrings(fields, masker.maskSecretsAndPatterns),
  };
  return pino({ formatters, timestamp: pino.stdTimeFunctions.isoTime }, output);
}
