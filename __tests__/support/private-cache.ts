// Jest loads this before each test file. `engineEnv` names cache folders in here, so that no test writes to the user's
// own, or passes because of an entry that another test left.
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from '@jest/globals';
import { removeFolder } from '../../src/core/folders.ts';

const caches = join(tmpdir(), `vibe-caches-${randomUUID()}`);
process.env.VIBE_TEST_CACHES = caches;
afterAll(() => removeFolder(caches));
