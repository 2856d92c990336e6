import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { readReport, writeReport } from '../../src/core/proposal.ts';
import { projectRoot } from '../support/machine.ts';
import { sampleReport } from '../support/reports.ts';
import { temporaryFolder } from '../support/repository.ts';

test('a Proposal that cannot be written whole stays as it was', async () => {
  const [dir, report] = [temporaryFolder(), sampleReport()];
  await writeReport(dir, report, 'The first text.');
  const script = `const { readReport, writeReport } = await import('${projectRoot}/src/core/proposal.ts');
    process.on('SIGXFSZ', () => {});
    await writeReport('${dir}', { ...(await readReport('${dir}')), summary: 'x'.repeat(1e6) }, 'x'.repeat(1e6));`;

  const { stderr } = await execa('prlimit', ['--fsize=100000', process.execPath, '--input-type=module', '-e', script], {
    reject: false,
  });

  expect(stderr).toContain('EFBIG');
  expect([await readReport(dir), readFileSync(join(dir, 'report.md'), 'utf8')]).toEqual([report, 'The first text.']);
});
