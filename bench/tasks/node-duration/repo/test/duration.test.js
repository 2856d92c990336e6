import assert from 'node:assert/strict';
import test from 'node:test';
import { parseDuration } from '../src/duration.js';

test('one unit', () => assert.equal(parseDuration('90s'), 90_000));
test('no unit', () => assert.throws(() => parseDuration('90'), RangeError));
