// Every file that the agent wrote is committed or listed, and what only the checks wrote stays out.
import { expect, test } from '@jest/globals';
import { ADD, judge, project, writes } from '../support/evidence-rig.ts';
import { commitFiles, createRepository } from '../support/repository.ts';
import { bash, say } from '../support/run-rig.ts';

test('what the checks also leave on the base stays out of the commit', async () => {
  const { changed } = await judge({
    files: project(),
    settings: { verify: 'node --test && echo ran >junit.xml' },
    steps: [writes({ 'sum.js': `// Sums.\n${ADD}` }), bash('echo ran >junit.xml')],
  });
  expect(changed()).toBe('M\tsum.js');
});

test('a large file, a binary one and a name that clashes are named to the agent, then on the verdict line', async () => {
  const { prompts, line, report } = await judge({
    files: project({ 'Cart.js': '' }),
    steps: [
      bash('head -c 2000000 /dev/zero >app; printf "\\0" >a.bin; echo 1 >cart.js; echo 1 >aux.js'),
      say('Done.'),
      bash('rm a.bin'),
    ],
  });
  expect(prompts[1]).toMatch(/"a.bin": binary[^]*"app": large[^]*"aux.js": .*Windows[^]*"cart.js": .*Cart.js/);
  expect(line).toContain('**3 unusual files**: `app`, `aux.js`, `cart.js`');
  expect(report.conclusion).toBe('success');
});

test('a file that git ignores, beside tracked ones, is told to the agent as it writes, and does not vanish', async () => {
  const repo = createRepository(project({ 'web/lib/old.js': '' }));
  commitFiles(repo, { '.gitignore': 'lib/\n' });
  const { results, report, changed } = await judge({
    repo,
    steps: [writes({ 'web/lib/new.js': '1\n' }), bash('echo 2 >web/lib/other.js; echo 3 >README.md')],
  });
  const accounted = `${changed()} ${JSON.stringify(report.changes.leftOut)}`;
  expect(results[0]?.content).toMatch(/ignore/i);
  expect(accounted).toContain('web/lib/new.js');
  expect(accounted).toContain('web/lib/other.js');
});

test('an edit to a file that setup made is told to the agent, and listed', async () => {
  const { results, report } = await judge({
    files: project(),
    settings: { setup: 'mkdir -p node_modules/left; echo 1 | tee node_modules/left/a.js >node_modules/left/b.js' },
    steps: [
      bash('sleep 0.05; echo 2 >node_modules/left/b.js'),
      writes({ 'node_modules/left/a.js': '2\n', 'README.md': 'Sums\n' }),
    ],
  });
  expect(results[1]?.content).toMatch(/setup/i);
  expect(report.changes.leftOut.map(({ path }) => path).sort()).toEqual([
    'node_modules/left/a.js',
    'node_modules/left/b.js',
  ]);
});
