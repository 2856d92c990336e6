import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { messageOf, VibeError } from '../core/errors.ts';
import type { JudgedCheck } from '../core/evidence.ts';
import { ownFiles } from '../core/host.ts';
import { createMasker } from '../core/secrets.ts';
import { secretsOf } from '../core/settings/environment.ts';
import { resolveSettings } from '../core/settings/layers.ts';
import type { Settings } from '../core/settings/schema.ts';
import { linesOf } from '../environment/describe.ts';
import { causeOf } from '../environment/diagnosis.ts';
import { cite, type Fact, isInferred } from '../environment/facts.ts';
import { type EnvironmentPlan, planEnvironment } from '../environment/plan.ts';
import { labelOf } from '../report/findings.ts';
import { count } from '../report/lists.ts';
import { tryRepository } from '../run/trial.ts';
import { filesAt, openRepository, type Repository, resolveCommit } from '../workspace/repository.ts';
import type { CliContext } from './context.ts';
import { lookAtConfig, lookAtWorkflow } from './doctor/checkout.ts';
import { type Examine, type Finding, ok, problem, warning } from './doctor/finding.ts';
import { examineForge } from './doctor/forge.ts';
import type { ChooseImage } from './doctor/image.ts';
import { examineSandbox, lookAtModel } from './doctor/machine.ts';
import { lookAtNetwork } from './doctor/network.ts';
import { progressPrinter } from './progress.ts';
import { type GivenSettings, localSettings } from './settings.ts';
import { oneLine } from './terminal.ts';

const SIGNS: Record<Finding['level'], string> = { ok: '✓', warning: '!', problem: '✗' };
const NEED_A_CONTAINER = ['Image', 'Toolchain', 'Package', 'Service'];

/** `vibe-runner doctor`. One problem hides no other: every check runs that still can. */
export async function doctorCommand(
  { repo, run }: { repo?: string; run?: boolean },
  given: GivenSettings,
  context: CliContext,
): Promise<number> {
  const { env, signal, stdout, stderr } = context;
  const masker = createMasker(secretsOf(resolveSettings(...given.layers), env));
  const say = (line: string): void =>
    void stdout.write(`${masker.maskSecretsAndPatterns(stripVTControlCharacters(line))}\n`);
  let problems = 0;
  const examine: Examine = async (subject, look) => {
    signal.throwIfAborted();
    const findings = [await look().catch((error: unknown) => problem(messageOf(error)))].flat();
    // Further lines hold a repository's text or a program's output. Indented, they cannot pass for a finding.
    for (const { level, text } of findings)
      say(`${SIGNS[level]} ${subject.padEnd(14)}${text.replaceAll('\n', '\n    ')}`);
    const found = findings.filter(({ level }) => level === 'problem').length;
    problems += found;
    return found === 0;
  };

  const { repository, commit, settings, chooseImage } = await examineRepository(examine, repo, given, context);
  const onPull = (name: string): void => say(`  Pulling ${name}`);
  const canRun = await examineSandbox(examine, { settings, chooseImage, env, signal, onPull });
  await examine('Model', () => lookAtModel(settings, env));
  await examine('Network', async () => lookAtNetwork(env));
  await examineForge(examine, { repository, settings, env, masker, signal });
  if (run) {
    await examine('Setup, verify', async () => {
      if (!canRun || !repository || !commit) return warning('Not tried, because of the problems above.');
      const emit = progressPrinter(stderr);
      const files = ownFiles(context.cwd);
      const checks = await tryRepository({ repository, commit, settings, env, masker, signal, emit, files });
      return checks.length > 0
        ? checks.map(findingOf)
        : warning('Setup worked, but there is nothing to verify. Set verify.');
    });
  }
  say(problems === 0 ? '\nNo problem found.' : `\n${problems} ${problems === 1 ? 'problem' : 'problems'} found.`);
  return problems === 0 ? 0 : 1;
}

interface Found {
  settings: Settings;
  repository?: Repository;
  commit?: string;
  chooseImage?: ChooseImage;
}

async function examineRepository(
  examine: Examine,
  repo: string | undefined,
  given: GivenSettings,
  { cwd, env }: CliContext,
): Promise<Found> {
  const own = resolveSettings(...given.layers);
  const found: Found = { settings: own, chooseImage: own.image === 'auto' ? undefined : async () => own.image };
  await examine('Repository', async () => {
    found.repository = await openRepository(resolve(cwd, repo ?? '.'), env);
    found.commit = await resolveCommit(found.repository, own.base ?? 'HEAD');
    if (found.commit) return ok(found.repository.workTree ?? found.repository.commonDir);
    throw new VibeError('environment', `There is no commit at ${own.base ?? 'HEAD'}. Make one, or correct --base.`);
  });
  const { repository, commit } = found;
  if (!repository || !commit) return found;
  const isValid = await examine('Settings', async () => {
    found.settings = await localSettings(given, repository, commit);
    return lookAtConfig(repository, commit);
  });
  const { workTree } = repository;
  if (workTree) await examine('Workflow', () => lookAtWorkflow(workTree));
  if (!isValid) return { ...found, commit: undefined };
  await examine('Toolchain', async () => {
    const files = await filesAt(repository, commit);
    const plan = await planEnvironment(files, found.settings);
    found.chooseImage = async (unavailable) =>
      unavailable.size === 0 ? plan.image : (await planEnvironment(files, found.settings, unavailable)).image;
    const isOnHost = found.settings.runner === 'host';
    const summary = [plan.detected.join(', ') || 'None was detected.', ...planLines(plan, isOnHost)].join('\n');
    return [ok(summary), ...plan.notes.map(warning), ...(isOnHost ? missingOnHost(plan) : [])];
  });
  return found;
}

/** Each fact with its source. */
function planLines(plan: EnvironmentPlan, isOnHost: boolean): string[] {
  const used = linesOf(plan).filter(({ subject }) => !isOnHost || !NEED_A_CONTAINER.includes(subject));
  const facts = used.map(({ subject, text, source }) => {
    const [first, ...rest] = text.split('\n');
    return [`${subject.padEnd(12)}${first}  (${source})`, ...rest.map((line) => ' '.repeat(12) + line)].join('\n');
  });
  const unused = plan.passedOver.map((note) => `${'Not used'.padEnd(12)}${note}`);
  return [...facts, ...unused].map((line) => line.replace(/[^\P{Cc}\n]/gu, ' '));
}

/** As in a run, what was only inferred is left out, and what a setting names must work. */
function missingOnHost({ services, systemPackages }: EnvironmentPlan): Finding[] {
  const finding = (what: string, fact: Fact<unknown>): Finding =>
    isInferred(fact)
      ? warning(`runner is host, so a run goes on without the ${what} (${cite(fact.source)}).`)
      : problem(`runner is host, which cannot provide the ${what}. Unset runner, or ${cite(fact.source)}.`);
  return [
    ...services.map((fact) => finding(`service ${fact.value.name}`, fact)),
    ...systemPackages.map((fact) => finding(`package ${fact.value}`, fact)),
  ];
}

function findingOf({ check, verdict, failures }: JudgedCheck): Finding {
  const { command, tail, tests } = check;
  if (verdict === 'passed' && tests?.passed === 0) return warning(`${command} runs no test. Correct verify.`);
  if (verdict === 'passed') return ok(`${command} passes.${tests ? ` ${count(tests.passed, 'test')} passed.` : ''}`);
  const names = failures
    .slice(0, 20)
    .map((test) => `\n${oneLine(labelOf(test), 200)}`)
    .join('');
  if (verdict === 'known-failures')
    return warning(
      `${command} passes except for ${count(failures.length, 'test')}, which a run will excuse as known failures.${causeOf(check)}${names}`,
    );
  return problem(
    `${command} fails before any change. Fix the tests, or correct setup or verify.${causeOf(check)}${names}\n${tail}`,
  );
}
