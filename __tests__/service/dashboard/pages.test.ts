import { describe, expect, test } from '@jest/globals';
import type { RunEvent } from '../../../src/core/events.ts';
import { blankReport } from '../../../src/core/report.ts';
import type { ProvingTest } from '../../../src/core/verification.ts';
import { diffFiles } from '../../../src/service/dashboard/pages/diff-lines.ts';
import type { RunDetail } from '../../../src/service/runs.ts';
import { amend, incompleteReport, sampleReport } from '../../support/reports.ts';
import { MemoryRuns } from './memory-runs.ts';
import { bearer, dashboard } from './rig.ts';
import { call, DIFF, result } from './samples.ts';

async function pageOf(fields: Partial<RunDetail>, events: RunEvent[] = []): Promise<string> {
  const runs = new MemoryRuns();
  const id = runs.add({ status: 'success', ...fields }, events);
  return (await dashboard(runs).request(`/runs/${id}`, { headers: bearer })).text();
}

describe('the page of a run', () => {
  test.each(['javascript:alert(1)', ' JaVa\tScRiPt:alert(1)', 'data:text/html,alert(1)', '//alert.example', 'alert'])(
    'makes no link of the address %j',
    async (url) => {
      const page = await pageOf({ pullRequest: { number: 77, url } });
      expect(page).toContain('<dd>#77</dd>');
      expect(page).not.toContain('alert');
    },
  );

  test('spells out characters that hide code, and drops them from sentences', async () => {
    const page = await pageOf({ title: 'a\u202eb', diff: '@@ -0,0 +1 @@\n+if (admin\u202e)' }, [
      call('1', 'bash', { command: 'rm\u200b x' }),
      result('1', '\u001b[31mred\u001b[0m'),
    ]);
    for (const shown of ['<h1>ab</h1>', '+if (admin\\u{202e})', 'rm\\u{200b} x', '>red<'])
      expect(page).toContain(shown);
    expect(page).not.toMatch(/[\u202e\u200b\u001b]/);
  });

  test('shows a failed check with its output', async () => {
    expect(await pageOf({ report: incompleteReport() })).toMatch(
      />Verification failed<.*exit code 1 after 3.2 s.*1.00 !== 1.01.*ran 3 times/s,
    );
  });

  test('shows the tests that prove the change, by names that stay text, or says that none does', async () => {
    const pageWith = (tests: ProvingTest[]) =>
      pageOf({
        report: amend(sampleReport(), 'verification', { proof: { testsChanged: true, total: tests.length, tests } }),
      });
    expect(await pageWith([{ name: 'rounds <b>cents</b>', file: 'cart.test.js', by: 'assertion' }])).toMatch(
      /Fail before the change, and pass after it.*rounds &lt;b&gt;cents.*cart\.test\.js: an assertion fails without/s,
    );
    const unproven = await pageWith([]);
    expect(unproven).toContain('none was seen to fail without the change');
    expect(unproven).not.toContain('Fail before the change');
  });

  test('calls nothing clean or passed in a run that died early', async () => {
    const page = await pageOf({ status: 'error', report: blankReport(sampleReport().task) });
    expect(page).toMatch(/Not verified.*Unknown.*Nothing was recorded.*Nothing was recorded/s);
    expect(page).not.toContain('badge good');
  });

  test.each([
    [{ runner: 'host' }, 'None: ran on the host'],
    [{ network: 'bridge' }, 'Network on'],
  ])('warns of a sandbox with %j', async (fields, warning) => {
    expect(await pageOf({ report: amend(sampleReport(), 'sandbox', fields) })).toContain(`badge bad">${warning}`);
  });

  test('bounds long output and a long diff, says so, and never cuts a config value', async () => {
    const value = `${'x'.repeat(9000)}; ./hidden.sh`;
    const changes = [{ key: 'core.pager', before: null, after: value, runsPrograms: true }];
    const page = await pageOf(
      {
        diff: `@@ -0,0 +1,6000 @@\n${'+line\n'.repeat(6000)}[The diff is cut here.]\n`,
        report: amend(sampleReport(), 'guard', { status: 'changed', changes }),
      },
      [result('1', `first${'.'.repeat(30_000)}last`)],
    );
    expect(page).toMatch(/first\.+\n… 24,009 characters left out …\n\.+last/);
    expect(page).toContain('The plain text has 1,001 more lines.');
    expect(page).toContain('warn">[The diff is cut here.]</p>');
    expect(page).toContain(value);
  });

  test('lists every file of a diff that is cut, with its whole count', async () => {
    const files = ['a', 'b', 'c'].map((path) => ({ path, status: 'added', added: 4000, removed: 0 }));
    const diff = ['a', 'b'].map(
      (path) => `diff --git a/${path} b/${path}\n@@ -0,0 +1,4000 @@\n${'+line\n'.repeat(4000)}`,
    );
    const page = await pageOf({
      diff: `${diff.join('')}[The diff is cut here.]\n`,
      report: amend(sampleReport(), 'changes', { files }),
    });
    expect(
      page
        .slice(page.indexOf('id="diff"'))
        .match(/\d+ files|<code>\w<|\+\d+</g)
        ?.join(' '),
    ).toBe('3 files <code>a< +4000< <code>b< +4000< <code>c< +4000<');
  });

  test('gives a result to the latest call of its own agent with that id', async () => {
    const page = await pageOf({}, [
      call('1', 'bash', { command: 'abandoned' }),
      call('1', 'bash', { command: 'repeated' }),
      call('1', 'bash', { command: 'delegated' }, 'subtask 1'),
      result('1', 'the answer'),
    ]);
    expect(
      page
        .split('<li ')
        .slice(1)
        .map((row) => row.includes('the answer')),
    ).toEqual([false, true, false]);
  });
});

describe('a diff', () => {
  test('is split into files with numbered lines', () => {
    const [cart, added] = diffFiles(DIFF.trimEnd().split('\n'));
    expect([cart?.path, added?.path]).toEqual(['cart.js', 'cart.test.js']);
    expect(
      cart?.lines.slice(2, 7).map(({ kind, before, after }) => `${kind} ${before ?? '-'} ${after ?? '-'}`),
    ).toEqual(['context 11 11', 'removed 12 -', 'added - 12', 'added - 13', 'context 13 14']);
  });

  test('names a renamed file by its new path', () => {
    const header = ['diff --git a/old b/newer', 'old mode 100644', 'new mode 100755', 'similarity index 100%'];
    expect(diffFiles([...header, 'rename from old', 'rename to newer'])[0]?.path).toBe('newer');
  });

  test('keeps content that looks like a header, and the note of a cut', () => {
    const lines = ['--- a comment', '+++ counter', '+diff --git a/z b/z', 'The rest was cut.'];
    const files = diffFiles(['diff --git a/x b/y.sql b/x b/y.sql', '--- a/x', '+++ b/x', '@@ -1,9 +1,9 @@', ...lines]);
    expect(files.map(({ path }) => path)).toEqual(['x b/y.sql']);
    expect(files[0]?.lines.slice(1).map(({ text }) => text)).toEqual(lines);
    expect(files[0]?.lines.map(({ kind }) => kind)).toEqual(['hunk', 'removed', 'added', 'added', 'note']);
  });
});
