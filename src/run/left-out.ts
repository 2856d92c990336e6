// Work that no commit can take. The agent is told when it writes it, and the Proposal keeps it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { SAVED_WORK } from '../core/proposal.ts';
import type { Remark } from '../core/report.ts';
import type { SecretMasker } from '../core/secrets.ts';
import type { Tool } from '../core/tool.ts';
import type { Workspace, Worktree } from '../core/workspace.ts';
import { writtenBy } from './written-paths.ts';

const MOST_NAMED = 20;

/** The tool, with a line in its result for each path that it wrote and that a commit would leave out. */
export function warnOfLeftOut(tool: Tool, worktree: Pick<Worktree, 'uncommittable'>): Tool {
  if (!['write_file', 'edit_file', 'bash'].includes(tool.name)) return tool;
  return {
    ...tool,
    async run(input, context) {
      const result = await tool.run(input, context);
      if (result.metadata?.denied || (result.isError && tool.name !== 'bash')) return result;
      // The commit looks again, so a failure here costs only the early warning.
      const remarks = await Promise.resolve()
        .then(() => writtenBy(tool.name, input, context.root))
        .then(async (paths) => (paths.length > 0 && (await worktree.uncommittable?.(paths))) || [])
        .catch(() => []);
      const lines = remarks
        .slice(0, MOST_NAMED)
        .map(({ path, reason }) => `[${path} will not be committed: ${reason}.]`);
      if (lines.length > 0) lines.push('[If it is part of your work, put it elsewhere, or say so in your summary.]');
      return { ...result, content: [result.content, ...lines].join('\n') };
    },
  };
}

/** Puts the left-out files and the stashes into the Proposal, and adds to each remark where its content is. */
export async function saveLeftOutWork(
  workspace: Workspace,
  remarks: readonly Remark[],
  proposalDir: string,
  masker: SecretMasker,
): Promise<Remark[]> {
  const notes = new Map<string, string>();
  const savers = [
    [SAVED_WORK.files, workspace.saveLeftOut?.bind(workspace)],
    [SAVED_WORK.stashes, workspace.saveStashes?.bind(workspace)],
  ] as const;
  for (const [name, save] of savers) {
    if (remarks.length === 0 && !existsSync(join(proposalDir, name))) continue;
    const { saved = [], skipped = [] } = (await save?.(join(proposalDir, name), masker)) ?? {};
    for (const { path, file } of saved) notes.set(path, `; the Proposal has it as ${name}/${file}`);
    for (const { path, reason } of skipped) notes.set(path, `; not saved, because ${reason}`);
  }
  return remarks.map(({ path, reason }) => ({ path, reason: reason + (notes.get(path) ?? '') }));
}
