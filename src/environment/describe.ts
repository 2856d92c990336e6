import { cite, type Fact } from './facts.ts';
import type { EnvironmentPlan } from './plan.ts';

export interface PlanLine {
  readonly subject: string;
  readonly text: string;
  /** A file and line, or a setting. */
  readonly source: string;
}

/** Every fact of the plan, with where it comes from. */
export function linesOf(plan: EnvironmentPlan): PlanLine[] {
  const lines = <T>(subject: string, facts: readonly Fact<T>[], show: (value: T) => string): PlanLine[] =>
    facts.map(({ value, source }) => ({ subject, text: show(value), source: cite(source) }));
  const { image, projects } = plan.sources;
  const prepare = plan.steps.prepare.filter(({ value }) => plan.prepare.includes(value));
  return [
    ...lines('Project', projects, String),
    { subject: 'Image', text: plan.image, source: image ? cite(image) : 'the default' },
    ...lines('Toolchain', plan.toolchains, (toolchain) => toolchain.image),
    ...lines('Package', plan.systemPackages, String),
    ...lines('Service', plan.services, ({ name, image, ports }) =>
      [`${name}: ${image}`, ...ports.map((port) => `port ${port}`)].join(', '),
    ),
    ...lines('Variable', plan.testEnv, (pair) => pair.join('=')),
    ...lines('Setup', plan.steps.setup, String),
    ...lines('Prepare', prepare, String),
    ...lines('Verify', currentChecks(plan), String),
  ];
}

/** A run may have dropped a check, taken one from a fallback, or put a variable in front of one. */
function currentChecks(plan: EnvironmentPlan): Fact<string>[] {
  const planned = [plan, ...plan.fallbacks].flatMap(({ steps }) => steps.verify);
  return plan.verify.map((value) => {
    const step =
      planned.find((each) => each.value === value) ?? planned.find((each) => value.endsWith(`\n${each.value}`));
    return { value, source: step?.source ?? { setting: 'verify' } };
  });
}
