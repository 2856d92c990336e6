import { keysAt } from '../../core/parsed-values.ts';
import type { PackageManager } from './node-package-managers.ts';
import { type Package, type Packages, scriptOf } from './node-workspace.ts';
import type { Project } from './project.ts';
import { words } from './toolchain.ts';

export const NODE_TEST_FILE = /([._](test|spec)|(^|\/)(tests?|__tests__)(\/.*)?)\.[cm]?[jt]sx?$/;

const UNIT_SCRIPTS = words('test:unit test-unit unit test:ci test-ci test:run test:once test:node jest vitest mocha');
const WATCHES = /--watch(All)?(?![\w-]|[= ]false)|\b(vitest (watch|dev)|(vitest|mocha|ava) -w|nodemon)\b/;
const NEEDS_BROWSER = /\b(playwright test|cypress (run|open)|karma|wdio|testcafe|nightwatch|web-test-runner|wtr)\b/;
const RUNS_SCRIPT = /\b(p?npm|yarn|bun|run-[sp]|node --run)\b/;
const RUNS_MEMBERS = /\b(turbo|lerna|nx|workspaces?)\b|--filter|--recursive|\bpnpm (run )?-[rF]\b/;

export interface NodeChecks {
  readonly verify: string[];
  /** False where the only check is that it builds. */
  readonly runsTests: boolean;
  readonly notes: string[];
}

/** Tests that end by themselves and need no browser, or else the build. */
export function nodeChecks(project: Project, packages: Packages, manager: PackageManager): NodeChecks {
  const all = [packages.root, ...packages.members];
  const tests = testCommands(project, packages, manager);
  const notes = all.some((each) => NEEDS_BROWSER.test(expandedScript(each, 'test')))
    ? ['Tests that need a browser are left out. To run them, set `image` and `verify`.']
    : [];
  if (tests.length > 0) return { verify: tests, runsTests: true, notes };
  const build = buildCommand(packages, manager);
  return { verify: build ? [build] : [], runsTests: false, notes };
}

export function buildCommand({ root, members }: Packages, manager: PackageManager): string | undefined {
  if (scriptOf(root, 'build')) return `${manager.name} run build`;
  return members.some((member) => scriptOf(member, 'build')) ? manager.inMembers('build') : undefined;
}

function testCommands(project: Project, { root, members }: Packages, manager: PackageManager): string[] {
  const unfit = members.some((member) => hasScript(member, 'test') && !isFit(member, 'test'));
  const own = testCommand(root, manager);
  if (own && !(unfit && RUNS_MEMBERS.test(expandedScript(root, 'test')))) return [own];
  // With no test script anywhere, running each member's would be a check that cannot fail.
  if (!unfit && members.some((member) => hasScript(member, 'test'))) return [manager.inMembers('test')];
  const each = members.flatMap((member) => {
    const command = testCommand(member, manager);
    return command ? [`(cd ${member.prefix} && ${command})`] : [];
  });
  if (each.length > 0) return [each.join(' && ')];
  const builtIn = manager.name === 'bun' && !unfit && !hasScript(root, 'test');
  return builtIn && project.paths.some((path) => /[._]test\.[jt]sx?$/.test(path)) ? ['bun test'] : [];
}

function testCommand(each: Package, { name }: PackageManager): string | undefined {
  // `bun test` is Bun's own runner, and not the script.
  const test = name === 'bun' ? 'bun run test' : `${name} test`;
  if (isFit(each, 'test')) return test;
  const unit = UNIT_SCRIPTS.find((script) => isFit(each, script));
  if (unit) return `${name} run ${unit}`;
  const watching = scriptOf(each, 'test') ?? '';
  if (!/^(jest|vitest)\b[^&|;]*$/.test(watching)) return undefined;
  const once = watching.startsWith('vitest') ? '--run' : '--watch=false --watchAll=false';
  return `${test}${name === 'npm' ? ' --' : ''} ${once}`;
}

/** `npm init` writes a test script that only fails. */
function hasScript(each: Package, name: string): boolean {
  const script = scriptOf(each, name);
  return !!script && !script.includes('no test specified');
}

function isFit(each: Package, name: string): boolean {
  const script = expandedScript(each, name);
  return hasScript(each, name) && !WATCHES.test(script) && !NEEDS_BROWSER.test(script);
}

/** A script's text together with that of the scripts that it runs. */
export function expandedScript(each: Package, name: string): string {
  const known = keysAt(each.manifest, 'scripts').slice(0, 200);
  const reached = new Set([`pre${name}`, name]);
  for (const script of reached) {
    const calls = (scriptOf(each, script) ?? '').split(/[&|;]/).filter((part) => RUNS_SCRIPT.test(part));
    for (const word of calls.flatMap((call) => call.split(/[\s'"]+/))) {
      const start = word.endsWith(':*') ? word.slice(0, -1) : undefined;
      for (const other of known) if (other === word || (start && other.startsWith(start))) reached.add(other);
    }
  }
  return [...reached].map((script) => scriptOf(each, script) ?? '').join('\n');
}
