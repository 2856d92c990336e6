import assert from 'node:assert/strict';
import { createProfiles } from './src/profiles.js';

let calls = 0;
let down = true;
const profiles = createProfiles({
  async getUser() {
    calls++;
    await new Promise((resolve) => setTimeout(resolve, 5));
    if (down) throw new Error('down');
    return { name: 'root', email: 'root@example.com' };
  },
});
const failed = await Promise.allSettled([profiles.get(1), profiles.get(1)]);
assert.deepEqual(failed.map(({ status }) => status), ['rejected', 'rejected']);
assert.equal(calls, 1);
down = false;
await Promise.all([profiles.get(1), profiles.get(1)]);
assert.equal((await profiles.get(1)).label, 'root <root@example.com>');
assert.equal(calls, 2);
