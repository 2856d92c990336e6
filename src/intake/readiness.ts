import { VibeError } from '../core/errors.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Forge } from '../forge/forge.ts';
import { DEPTHS, withMirror } from '../publish/mirror.ts';

/** Refuses now what `publish` would refuse once a run has been paid for. */
export async function checkReadiness(
  forge: Forge,
  { baseBranch, commit }: { baseBranch: string; commit: string },
  context: { env: Environment; signal?: AbortSignal },
): Promise<void> {
  if ((await forge.info())?.readOnly) throw new VibeError('forge', `The token cannot push. ${forge.permissionAdvice}.`);
  await withMirror(forge, context, async (mirror) => {
    if (await mirror.holder(commit, [mirror.tip(baseBranch)], DEPTHS.all)) return;
    throw new VibeError(
      'git',
      `The run would start at ${commit.slice(0, 12)}, which is not on \`${baseBranch}\` in ${forge.repository}. Push that branch first, or set \`base\`.`,
    );
  });
}
