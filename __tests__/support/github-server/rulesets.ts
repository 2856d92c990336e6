// Rulesets: what the API tells of them, and what a push meets.
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { found, type Handler, type Json, paged, type State } from './routes.ts';

export function rulesOf({ rulesets }: State, branch: string): Json[] {
  return rulesets.flatMap(({ branches = /^/, rules }, index) =>
    branches.test(branch) ? rules.map((rule) => ({ ...rule, ruleset_id: index + 1 })) : [],
  );
}

export function rulesetRoutes(state: State): Record<string, Handler> {
  return {
    'GET /rules/branches/*name': (call) => paged(call, rulesOf(state, call.params.name ?? '')),
    'GET /rulesets/:id': ({ params }) => {
      const ruleset = state.rulesets[Number(params.id) - 1];
      return found(ruleset && { id: Number(params.id), current_user_can_bypass: ruleset.bypass ? 'always' : 'never' });
    },
  };
}

/** Makes git's own backend refuse what GitHub would. Call it before each push, whose first line names the branch. */
export function enforceOnPush(state: State, request: Buffer): void {
  const [, before = '', branch = ''] =
    /[\da-f]{4}([\da-f]{64}|[\da-f]{40}) [\da-f]{40,64} refs\/heads\/([^\0\n]+)/.exec(
      request.toString('latin1', 0, 4096),
    ) ?? [];
  const isNew = /^0+$/.test(before);
  const refuse = (why: string) =>
    `{ echo 'error: GH013: Repository rule violations found for refs/heads/${branch}.'; echo '- ${why}'; exit 1; }`;
  const lines = rulesOf(state, branch)
    .filter(({ ruleset_id }) => !state.rulesets[ruleset_id - 1]?.bypass)
    .map(({ type, parameters }) => {
      if (type === 'creation' && isNew) return refuse('Cannot create ref due to creations being restricted.');
      if (type === 'update' && !isNew) return refuse('Cannot update this protected ref.');
      if (type === 'pull_request' && !isNew) return refuse('Changes must be made through a pull request.');
      // Only the API signs commits here.
      if (type === 'required_signatures') return refuse('Commits must have verified signatures.');
      if (type === 'non_fast_forward' && !isNew)
        return `git merge-base --is-ancestor $old $new || ${refuse('Cannot force-push to this branch')}`;
      if (type !== 'branch_name_pattern' || !isNew) return '';
      const { operator, pattern, negate = false } = parameters;
      const matches = operator === 'regex' ? new RegExp(pattern).test(branch) : branch.startsWith(pattern);
      return matches === negate ? refuse('Branch name must match a given pattern.') : '';
    });
  if (branch && state.workflowCheckTimeouts > 0 && state.workflowCheckTimeouts--)
    lines.unshift(
      "echo 'Unable to determine if workflow can be created or updated due to timeout; `workflows` scope may be required.'; exit 1",
    );
  const hook = join(state.repository.gitDir, 'hooks/update');
  if (!lines.some(Boolean)) return rmSync(hook, { force: true });
  mkdirSync(join(hook, '..'), { recursive: true });
  writeFileSync(hook, `#!/bin/sh\nold=$2 new=$3\n${lines.join('\n')}\nexit 0\n`);
  chmodSync(hook, 0o755);
}
