import assert from 'node:assert/strict';
import test from 'node:test';
import { createProfiles } from '../src/profiles.js';

test('labels a user', async () => {
  const profiles = createProfiles({ getUser: async () => ({ name: 'root', email: 'root@example.com' }) });
  assert.deepEqual(await profiles.get(1), { id: 1, label: 'root <root@example.com>' });
});
