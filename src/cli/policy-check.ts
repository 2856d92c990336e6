import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import * as z from 'zod';
import { codeOf, messageOf, VibeError } from '../core/errors.ts';
import { decoderFor } from '../core/text-file.ts';
import { judgeCommand, type RunPolicy, type Verdict } from '../policy/judge.ts';

type PolicyFor = (overrides: { allowedCommands?: unknown; allowNetwork?: unknown }) => Promise<RunPolicy>;

const Request = z.object({
  command: z.string(),
  'allowed-commands': z.unknown().optional(),
  'allow-network': z.unknown().optional(),
});

/** Room for the longest command that can be judged, with every character escaped. */
const MAX_LINE_LENGTH = 4 * 1024 * 1024;
const MAX_CACHED_POLICIES = 64;

/** Prints the verdict on one command. Resolves to 0 if it is allowed, and to 1 if not. */
export async function checkOne(
  command: string,
  policy: RunPolicy,
  out: { write(text: string): unknown },
): Promise<number> {
  const verdict = judgeCommand(command, policy);
  out.write(verdict.allowed ? 'allowed\n' : `denied (${verdict.rule}): ${verdict.reason}\n`);
  return verdict.allowed ? 0 : 1;
}

/**
 * Answers each line as soon as it is complete, so that a caller can hold a conversation over one pipe. A denial is an
 * answer like any other: it resolves to 0 once every line has one.
 */
export async function checkLines(input: Readable, output: Writable, policyFor: PolicyFor): Promise<number> {
  const cachedPolicyFor = cached(policyFor);
  async function* answers() {
    for await (const line of linesOf(input)) {
      const verdict = await answer(line, cachedPolicyFor);
      yield `${JSON.stringify(verdict.allowed ? { allowed: true, rule: null, reason: null } : verdict)}\n`;
    }
  }
  try {
    await pipeline(answers, output, { end: false });
  } catch (error) {
    // The reader has seen enough, as `head` does.
    if (codeOf(error) !== 'EPIPE') throw error;
  }
  return 0;
}

async function answer(line: string, policyFor: PolicyFor): Promise<Verdict> {
  if (line.length > MAX_LINE_LENGTH) {
    return { allowed: false, rule: 'too-long', reason: 'The line is too long; a command may have at most 256 KB.' };
  }
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    return badInput(`The line is not JSON (${messageOf(error)}); send one object a line, such as {"command": "ls"}.`);
  }
  const { data } = Request.safeParse(json);
  if (data === undefined)
    return badInput('The line has no "command" string; send an object such as {"command": "ls"}.');
  try {
    const policy = await policyFor({ allowedCommands: data['allowed-commands'], allowNetwork: data['allow-network'] });
    return judgeCommand(data.command, policy);
  } catch (error) {
    if (error instanceof VibeError) return badInput(error.message);
    throw error;
  }
}

function badInput(reason: string): Verdict {
  return { allowed: false, rule: 'bad-input', reason };
}

/** Working out `auto` reads the repository, and most lines ask for the same policy. */
function cached(policyFor: PolicyFor): PolicyFor {
  const policies = new Map<string, Promise<RunPolicy>>();
  return (overrides) => {
    const key = JSON.stringify(overrides);
    const policy = policies.get(key) ?? policyFor(overrides);
    if (policies.size < MAX_CACHED_POLICIES) policies.set(key, policy);
    return policy;
  };
}

/** Splits at line feeds only, and stops collecting a line once it is over the limit. */
async function* linesOf(input: Readable): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  let line = '';
  for await (const chunk of input as AsyncIterable<string | Uint8Array>) {
    const bytes = Buffer.from(chunk);
    decoder ??= decoderFor(bytes);
    const pieces = decoder.decode(bytes, { stream: true }).split('\n');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      if (line.length <= MAX_LINE_LENGTH) line += piece;
    }
  }
  if (line !== '') yield line;
}
