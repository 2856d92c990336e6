import { expect, test } from '@jest/globals';
import { lookAtImage } from '../../src/cli/doctor/image.ts';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { planEnvironment } from '../../src/environment/plan.ts';
import { APP, commitOf } from '../environment/repository.ts';
import { CI, workflow } from '../environment/stated/stated.ts';

const files = commitOf({ 'package.json': APP, [CI]: workflow({ container: 'acme/ci', steps: [{ run: 'npm test' }] }) });

test.each([
  ['auto', 'acme/ci', ['ok']],
  ['auto', 'docker.io/library/node:24', ['warning', 'ok']],
  ['auto', 'nothing', ['problem']],
  ['acme/ci', 'docker.io/library/node:24', ['problem']],
])('with image %s and only %s to be had, doctor finds %j', async (image, present, levels) => {
  const findings = await lookAtImage(
    async (unavailable) => (await planEnvironment(files, resolveSettings({ image }), unavailable)).image,
    async (name) => {
      if (name !== present) throw new Error(`No ${name}.`);
      return 'sha256:1';
    },
  );
  expect(findings.map(({ level }) => level)).toEqual(levels);
  expect(findings[0]?.text).toContain('acme/ci');
});
