import { stringify } from 'smol-toml';
import type { Layer } from '../../core/settings/layers.ts';
import { publicName } from '../../core/settings/names.ts';
import { SETTING_KEYS, type SettingKey, SETTINGS } from '../../core/settings/schema.ts';
import type { EnvironmentPlan } from '../../environment/plan.ts';
import { belongsInWorkflow } from './workflow.ts';

/** What was given is set. What `auto` found is only shown, so that it goes on following the repository. */
export function configText(plan: EnvironmentPlan, given: Layer): string {
  const line = (key: SettingKey, value: unknown): string => stringify({ [publicName(key)]: value }).trim();
  const suggest = (key: SettingKey, value: unknown = SETTINGS[key].fallback): string[] =>
    given[key] === undefined ? [comment(line(key, value))] : [];
  const chosen = SETTING_KEYS.filter((key) => given[key] !== undefined && !belongsInWorkflow(key, given));
  const sections = [
    [
      comment(
        'Settings for Vibe Runner. A run reads this file from the default branch, and workflow inputs win over it.',
      ),
    ],
    chosen.map((key) => line(key, given[key])),
    [
      comment(`Detected: ${plan.detected.join(', ') || 'no toolchain'}. This is what "auto" stands for here.`),
      ...plan.notes.map(comment),
      ...suggest('image', plan.image),
      ...suggest('setup', plan.setup?.split('\n') ?? 'none'),
      ...suggest('verify', plan.verify.length > 0 ? plan.verify : 'none'),
    ],
    [comment('The programs that the agent may start. Add names beside "auto".'), ...suggest('allowedCommands')],
    [comment('The budget of one run.'), ...suggest('maxCostUsd'), ...suggest('maxTurns'), ...suggest('timeoutMinutes')],
  ];
  return `${sections
    .map((lines) => lines.join('\n'))
    .filter(Boolean)
    .join('\n\n')}\n`;
}

function comment(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, ' ').replace(/^/gm, '# ');
}
