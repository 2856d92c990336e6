import assert from 'node:assert/strict';
import { parseDuration } from './src/duration.js';

const cases = { '90s': 90_000, '1h30m': 5_400_000, '250ms': 250, '1d 2h': 93_600_000, '1.5h': 5_400_000, '1m1ms': 60_001, '0s': 0 };
for (const [text, expected] of Object.entries(cases)) assert.equal(parseDuration(text), expected, text);
for (const text of ['', '90', 'h', '1h30', '1hx', 'x1h', '1h,2m', '-1s']) assert.throws(() => parseDuration(text), RangeError, text);
