import { stripVTControlCharacters } from 'node:util';
import * as core from '@actions/core';
import { isOrdinary, type SecretMasker } from '../core/secrets.ts';

/** The step's log. The runner obeys commands that it finds there, so all text goes through one of these. */
export interface Log {
  mask(secret: string): void;
  /** Prints anybody's text as text. */
  print(text: string): void;
  warning(message: string): void;
  error(message: string): void;
  /** Lets the runner obey commands again, before the step ends. */
  resume(): void;
  clean(text: string): string;
}

export function createLog(masker: SecretMasker): Log {
  let token: string | undefined;
  const resume = (): void => {
    if (token !== undefined) core.info(`::${token}::`);
    token = undefined;
  };
  const clean = (text: string): string =>
    masker.maskSecretsAndPatterns(stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, ''));
  const annotate = (command: (message: string) => void) => (message: string) => {
    resume();
    // An annotation is one escaped line, but the older syntax counts anywhere in a line.
    command(clean(message).replaceAll('##[', '## ['));
  };
  return {
    resume,
    clean,
    warning: annotate(core.warning),
    error: annotate(core.error),
    mask(secret) {
      masker.add(secret);
      resume();
      if (!isOrdinary(secret)) core.setSecret(secret);
    },
    print(text) {
      // The runner shows the token once it is used, so none serves twice.
      if (token === undefined) core.info(`::stop-commands::${(token = crypto.randomUUID())}`);
      core.info(clean(text));
    },
  };
}
