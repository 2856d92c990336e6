// Photographs the dashboard over sample runs.
// Usage: bash scripts/with-tools.sh test node __tests__/service/dashboard/screenshots.ts [FOLDER]
// It renews the manual's picture. With FOLDER, it also saves every state there: light, dark and narrow.
import { join } from 'node:path';
import { projectRoot } from '../../support/machine.ts';
import { MemoryRuns } from './memory-runs.ts';
import { dashboard, launch, listen, signedIn } from './rig.ts';
import { addHostile, addSamples, HOSTILE } from './samples.ts';

const LOOKS = {
  light: { colorScheme: 'light', viewport: { width: 1280, height: 720 } },
  dark: { colorScheme: 'dark', viewport: { width: 1280, height: 720 } },
  narrow: { colorScheme: 'light', viewport: { width: 375, height: 700 } },
} as const;

const [folder] = process.argv.slice(2);
const runs = new MemoryRuns();
const ids = { hostile: addHostile(runs, `${HOSTILE} \u202eexe.txt ${'W'.repeat(90)}`), ...addSamples(runs) };
const states = [
  ['list', '/'],
  ['no-match', '/?status=skipped'],
  ['missing', '/runs/gone'],
  ...Object.entries(ids).map(([name, id]) => [name, `/runs/${id}`] as const),
] as const;

const server = await listen(dashboard(runs));
const unused = await listen(dashboard(new MemoryRuns()));
const browser = await launch();
try {
  const cover = await signedIn(browser, server.url, LOOKS.light);
  await cover.goto(`/runs/${ids.success}`);
  await cover.screenshot({ path: join(projectRoot, 'docs/images/dashboard.png'), fullPage: true });
  for (const [look, options] of folder ? Object.entries(LOOKS) : []) {
    const page = await signedIn(browser, server.url, options);
    const save = (name: string) => page.screenshot({ path: `${folder}/${name}-${look}.png`, fullPage: true });
    for (const [name, path] of states) {
      await page.goto(path);
      if (name === 'running') for (const row of await page.locator('#timeline summary').all()) await row.click();
      await save(name);
    }
    await page.goto(unused.url);
    await save('empty');
    await page.context().clearCookies();
    await page.goto('/');
    await save('sign-in');
  }
} finally {
  await browser.close();
  await server.stop();
  await unused.stop();
}
