import { expect, test } from '@jest/globals';
import type { Dependencies } from '../../src/core/packages.ts';
import { renderReport } from '../../src/report/markdown.ts';
import { sampleReport } from '../support/reports.ts';

function render(packages: Dependencies['projects'][number]['packages'], requests: Dependencies['requests']): string {
  const report = sampleReport({
    dependencies: { requests, projects: [{ manager: 'npm', files: ['package.json'], packages }] },
  });
  report.changes.files.push({ path: 'package.json', status: 'modified', added: 1, removed: 1 });
  return renderReport(report, { triggerPhrase: '/vibe' });
}

test('each package has its versions, and each request is listed', () => {
  const text = render(
    [
      { name: 'raised', from: ['1.0.0'], to: ['1.0.0', '2.0.0'], requested: true },
      { name: 'dropped', from: ['3.0.0'], to: [], requested: false },
    ],
    [
      { name: 'raised', version: '2', installed: true },
      { name: 'absent', installed: false },
    ],
  );
  expect(text).toContain('- `raised` `1.0.0` → `1.0.0`, `2.0.0` (npm, `package.json`)');
  expect(text).toContain('- `dropped` `3.0.0`, removed');
  expect(text).toMatch(/2 requests to a registry, of which 1 failed[^]*- `raised@2`\n- `absent@latest` failed/);
});

test("a lockfile's text stays text, and a long list is cut with a count", () => {
  const odd = { name: 'a\n### Verification', from: [], to: ['1\n# 2'], requested: false };
  const requests = Array.from({ length: 50 }, (_, index) => ({ name: `ordinary-package-${index}`, installed: true }));
  const text = render(Array<typeof odd>(5000).fill(odd), requests);
  expect(text.match(/^#.*/gm)).toEqual(render([], requests).match(/^#.*/gm));
  expect(text).toMatch(/and 4,9\d\d more in `report.json`/);
  expect(text).toContain('`ordinary-package-49@latest`');
});
