import { inRepository, type Reading } from '../reading.ts';
import { CUT, type FoundTest, hasFailure, UNEXPLAINED } from '../report.ts';

/** What a shim kept of one start of a program. */
export interface Invocation {
  /** Its files, from the sandbox's home. */
  readonly path: string;
  /** Where it ran, from the repository's root. */
  readonly folder: string;
  readonly args: readonly string[];
  readonly output: string;
  /** Missing where the program did not end by itself. */
  readonly status?: number;
}

export async function readInvocation(reading: Reading, path: string): Promise<Invocation> {
  const text = async (name: string): Promise<string> => (await reading.home.report(`${path}/${name}`)) ?? '';
  const status = Number.parseInt(await text('status'), 10);
  // A shell gives 128 and the signal's number for a program that was killed.
  const ended = (await reading.home.isFile(`${path}/end`)) && status <= 128;
  return {
    path,
    folder: inRepository(reading, (await text('folder')).trimEnd()) ?? '.',
    args: (await text('arguments')).split('\n', 10_000),
    output: await text('output'),
    ...(ended && { status }),
  };
}

/** The problem that the program's end shows, whatever the runner. */
export function problemOfEnd({ status }: Invocation, tests: readonly FoundTest[]): string | undefined {
  if (status === undefined) return CUT;
  return status !== 0 && !hasFailure(tests) ? UNEXPLAINED : undefined;
}
