import { describe, expect, test } from '@jest/globals';
import { requireSuccess, runProgram, runProgramFast } from '../../src/core/process.ts';

describe.each([
  ['runProgram', runProgram],
  ['runProgramFast', runProgramFast],
])('%s', (_, run) => {
  test('gives the status and the exact output', async () => {
    const result = await run('sh', ['-c', 'cat; echo one >&2; echo two >&2; exit 3'], {
      input: Buffer.from([255, 10]),
    });
    expect([result.status, [...result.stdout], result.stderr]).toEqual([3, [255, 10], 'one\ntwo\n']);
    expect(() => requireSuccess(result)).toThrow(/^two$/);
  });

  test('closes standard input, and passes on only the given variables', async () => {
    expect((await run('cat', [])).status).toBe(0);
    expect((await run('/usr/bin/env', [], { env: { ONLY: '1' } })).stdout.toString()).toBe('ONLY=1\n');
  });

  test('rejects for a missing program, without its arguments in the message', async () => {
    await expect(run('vibe-no-such-program', ['secret'])).rejects.toMatchObject({
      code: 'ENOENT',
      message: expect.not.stringContaining('secret'),
    });
  });

  test('does not wait for a grandchild after a timeout or an abort', async () => {
    const [started, args] = [Date.now(), ['-c', 'sleep 8 & wait']];
    expect((await run('sh', args, { timeout: 200 })).status).toBe(128);
    await expect(run('sh', args, { signal: AbortSignal.timeout(200) })).rejects.toMatchObject({ name: 'TimeoutError' });
    expect(Date.now() - started).toBeLessThan(6000);
  });
});
