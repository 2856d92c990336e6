import { stringify } from 'smol-toml';
import type { ServiceSpec } from '../../core/services.ts';
import type { Layer } from '../../core/settings/layers.ts';
import { publicName } from '../../core/settings/names.ts';
import { SETTING_KEYS, type SettingKey, SETTINGS } from '../../core/settings/schema.ts';
import type { ServiceTable } from '../../core/settings/values.ts';
import { valuesOf } from '../../environment/facts.ts';
import type { EnvironmentPlan } from '../../environment/plan.ts';
import { belongsInWorkflow } from './workflow.ts';

/** What was given is set. What `auto` found is only shown, so that it goes on following the repository. */
export function configText(plan: EnvironmentPlan, given: Layer): string {
  const line = (key: SettingKey, value: unknown): string => stringify({ [publicName(key)]: value }).trim();
  const suggest = (key: SettingKey, value: unknown = SETTINGS[key].fallback): string[] =>
    given[key] === undefined ? [comment(line(key, value))] : [];
  const unlessEmpty = (key: SettingKey, list: readonly string[]): string[] =>
    list.length > 0 ? suggest(key, list) : [];
  const chosen = SETTING_KEYS.filter((key) => given[key] !== undefined && !belongsInWorkflow(key, given));
  const sections = [
    [
      comment(
        'Settings for Vibe Runner. A run reads this file from the default branch, and workflow inputs win over it.',
      ),
    ],
    chosen.map((key) =>
      key === 'services' && Array.isArray(given[key]) ? servicesText(given[key]) : line(key, given[key]),
    ),
    [
      comment(`Detected: ${plan.detected.join(', ') || 'no toolchain'}. This is what "auto" stands for here.`),
      ...plan.notes.map(comment),
      ...suggest('image', plan.image),
      ...unlessEmpty('systemPackages', valuesOf(plan.systemPackages)),
      ...unlessEmpty(
        'testEnv',
        valuesOf(plan.testEnv).map((pair) => pair.join('=')),
      ),
      ...(given.services === undefined && plan.services.length > 0
        ? [comment(servicesText(valuesOf(plan.services)))]
        : []),
      ...suggest('setup', plan.setup?.split('\n') ?? 'none'),
      ...unlessEmpty('prepare', asScript(plan.prepare)),
      ...suggest('verify', plan.verify.length > 0 ? asScript(plan.verify) : 'none'),
    ],
    [comment('The programs that the agent may start. Add names beside "auto".'), ...suggest('allowedCommands')],
    [comment('The budget of one run.'), ...suggest('maxCostUsd'), ...suggest('maxTurns'), ...suggest('timeoutMinutes')],
  ];
  return `${sections
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`;
}

/** Each step starts in the root, with no variable of another's. In one script, that takes a subshell. */
function asScript(steps: readonly string[]): string[] {
  return steps.flatMap((step) =>
    steps.length > 1 && /\n|^(cd|export) /.test(step) ? ['(', ...step.split('\n'), ')'] : [step],
  );
}

/** Inline tables, since a `[[services]]` heading would take in the keys below it. */
function servicesText(services: readonly (ServiceSpec | ServiceTable)[]): string {
  const tables = services.map(({ env, ...service }) => {
    const { initFiles, ...rest }: Pick<ServiceSpec, 'image' | 'initFiles'> = service;
    const fields = {
      ...rest,
      env: Array.isArray(env) ? env : Object.entries(env).map((pair) => pair.join('=')),
      ...(initFiles && { 'init-files': initFiles.map(({ path }) => path) }),
    };
    const pairs = Object.entries(fields).filter(([, value]) => value?.length);
    return `  { ${pairs.map(([key, value]) => stringify({ [key]: value }).trim()).join(', ')} },`;
  });
  return ['services = [', ...tables, ']'].join('\n');
}

function comment(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ').replace(/^/gm, '# ');
}
