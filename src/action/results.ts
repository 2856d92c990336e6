import { appendFileSync } from 'node:fs';
import { setOutput } from '@actions/core';
import { messageOf } from '../core/errors.ts';
import { exitCodeOf, type Outcome, outputsOf } from '../core/outcome.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Log } from './log.ts';

/** A summary over 1 MiB is dropped whole, and a character takes three bytes at most. */
const SUMMARY_CHARACTERS = 300_000;

/** Ends the step: the last log line, the outputs, the summary and the exit code. */
export function showOutcome(outcome: Outcome, log: Log, env: Environment, summary?: string): void {
  const message = log.clean(outcome.message);
  process.exitCode = exitCodeOf(outcome);
  if (process.exitCode === 0) log.print(`${outcome.conclusion}: ${message} ${outcome.pullRequest?.url ?? ''}`.trim());
  else log.error(message);
  log.resume();
  const plain = `Vibe Runner: ${outcome.conclusion}\n\n${message.replace(/^/gm, '    ')}`;
  try {
    for (const [name, value] of Object.entries(outputsOf({ ...outcome, message }))) setOutput(name, value);
    if (env.GITHUB_STEP_SUMMARY)
      appendFileSync(env.GITHUB_STEP_SUMMARY, `${(summary ?? plain).slice(0, SUMMARY_CHARACTERS)}\n`);
  } catch (error) {
    log.warning(`The outputs or the summary could not be written: ${messageOf(error)}`);
  }
}
