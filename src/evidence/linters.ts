// The parts of a check that only look at the source. No test needs them, and they test no project.
import { posix } from 'node:path';

const READER =
  /^(\w*lint|golangci-lint|prettier|biome|xo|standard|tsd|ruff|mypy|pyright|flake8|black|isort|vet|(go)?fmt|format|clippy|type-?check)([:@].*)?$/;

/** Only a program, a subcommand or a script's name tells: `tsup --format cjs` and `node build.js src/lint` build. */
export function onlyReads(words: readonly string[]): boolean {
  const [program = '', ...rest] = words.filter((word) => !/^(-[msq]|--silent|--no-install|--offline)$/.test(word));
  const firstFlag = rest.findIndex((word) => word.startsWith('-'));
  const names = [posix.basename(program), ...(firstFlag === -1 ? rest : rest.slice(0, firstFlag))];
  return words.includes('--noEmit') || names.some((name) => READER.test(name));
}

/** For a whole check, by its text alone. */
export function checkOnlyReads(command: string): boolean {
  const parts = command.split(/[\n;&|()]+/).map((part) => part.trim().split(/\s+/));
  return parts.every((words) => /^(cd|export|set|\.|source|)$/.test(words[0] ?? '') || onlyReads(words));
}
