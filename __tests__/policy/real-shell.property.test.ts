import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import fc from 'fast-check';
import { readCommandLine } from '../../src/policy/shell/read.ts';
import { testImage } from '../support/machine.ts';
import { commandLine, damagedLine, MARKERS } from './support/command-lines.ts';
import { fuzzing, ruleFor } from './support/policies.ts';

const HARDENING = [
  '--rm',
  '--network=none',
  '--cap-drop=ALL',
  '--security-opt=no-new-privileges',
  '--read-only',
  '--pids-limit=256',
  '--ulimit=nofile=1024:1024',
  '--ulimit=nproc=1024:1024',
  '--memory=512m',
  '--tmpfs=/tmp:exec',
  '--tmpfs=/workspace',
];

/** Runs the whole batch in one container, and gives each marker that started. */
async function markersStarted(shell: string, lines: string[]) {
  const driver = readFileSync(new URL('./support/run-lines.sh', import.meta.url), 'utf8');
  const command = ['bash', '-c', driver, 'driver', shell, ...MARKERS];
  const input = lines.map((line) => `${line}\0`).join('');
  const { stdout } = await execa('podman', ['run', '--interactive', ...HARDENING, testImage, ...command], { input });
  const records = stdout.split('\n');
  expect(records.pop()).toBe(`done ${lines.length}`);
  return records.map((record) => {
    const [index, marker = '', directory] = record.split(' ');
    return { line: lines[Number(index)] ?? '', marker, directory };
  });
}

/** The policy writes `a/…` for any folder below `a`. */
function standsFor(place: string | undefined, directory = '') {
  return (
    place === undefined || place === directory || (place.endsWith('/…') && directory.startsWith(place.slice(0, -1)))
  );
}

function foresaw({ line, marker, directory }: { line: string; marker: string; directory?: string }) {
  return readCommandLine(line, '/workspace').steps.some(
    (step) =>
      (step.kind === 'run' || step.kind === 'may-run') &&
      step.name === marker &&
      step.places.some((place) => standsFor(place.directory, directory)),
  );
}

const settings = fuzzing(150);

test.each(['bash', 'sh'])(
  'the policy saw every program that %s starts',
  async (shell) => {
    const generated = [...fc.sample(commandLine, settings), ...fc.sample(damagedLine, settings)];
    const allowed = generated.filter((line) => ruleFor(line) === 'allowed');
    const started = await markersStarted(shell, allowed);

    // A policy that refused everything, or a container that ran nothing, would prove nothing.
    expect(allowed.length).toBeGreaterThan(generated.length / 3);
    expect(started.length).toBeGreaterThan(allowed.length / 2);
    const unseen = started.filter(({ line, marker }) => ruleFor(line, { blockedCommands: [marker] }) !== 'blocked');
    expect(unseen).toEqual([]);
    if (shell === 'bash') expect(started.filter((start) => !foresaw(start))).toEqual([]);
  },
  120_000 + settings.numRuns * 200,
);
