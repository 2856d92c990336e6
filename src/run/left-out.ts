// Work that no commit can take. The agent is told when it writes it, and the Proposal keeps it.
import { existsSync } from 'node:fs';
import { lstat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { parse } from 'shell-quote';
import { subjectOf } from '../core/events.ts';
import { SAVED_WORK } from '../core/proposal.ts';
import type { Remark } from '../core/report.ts';
import { WORKSPACE } from '../core/runner.ts';
import type { SecretMasker } from '../core/secrets.ts';
import type { Tool } from '../core/tool.ts';
import type { Workspace, Worktree } from '../core/workspace.ts';
import { isRealFolder } from '../workspace/walk.ts';

const MOST_LOOKED_AT = 100;
const MOST_NAMED = 20;

/** The tool, with a line in its result for each path that it wrote and that a commit would leave out. */
export function warnOfLeftOut(tool: Tool, worktree: Pick<Worktree, 'uncommittable'>): Tool {
  if (!['write_file', 'edit_file', 'bash'].includes(tool.name)) return tool;
  return {
    ...tool,
    async run(input, context) {
      const result = await tool.run(input, context);
      if (result.metadata?.denied || (result.isError && tool.name !== 'bash')) return result;
      const named = tool.name === 'bash' ? destinationsOf(input) : [subjectOf(input)];
      const paths = named.map((path) => posix.relative(WORKSPACE, posix.resolve(WORKSPACE, path)));
      const written: string[] = [];
      for (const path of new Set(paths.filter((each) => !each.startsWith('../')).slice(0, MOST_LOOKED_AT)))
        if (await isFile(context.root, path)) written.push(path);
      // The commit looks again, so a failure here costs only the early warning.
      const remarks = (written.length > 0 && (await worktree.uncommittable?.(written).catch(() => []))) || [];
      const lines = remarks
        .slice(0, MOST_NAMED)
        .map(({ path, reason }) => `[${path} will not be committed: ${reason}.]`);
      if (lines.length > 0) lines.push('[If it is part of your work, put it elsewhere, or say so in your summary.]');
      return { ...result, content: [result.content, ...lines].join('\n') };
    },
  };
}

async function isFile(root: string, path: string): Promise<boolean> {
  const reachable = await isRealFolder(root, Buffer.from(posix.dirname(path)).toString('latin1')).catch(() => false);
  return reachable && (await lstat(join(root, path)).catch(() => undefined))?.isDirectory() === false;
}

/** Where `mv` and `cp` put their files. What other programs write is told when the work is committed. */
function destinationsOf(input: unknown): string[] {
  const { command, cwd = '.' } = input as { command?: unknown; cwd?: unknown };
  if (typeof command !== 'string' || typeof cwd !== 'string' || !/\b(mv|cp)\b/.test(command)) return [];
  const commands: string[][] = [[]];
  try {
    for (const word of parse(command.replace(/(?<!\\)\n/g, ';'))) {
      if (typeof word !== 'string') commands.push([]);
      else if (!word.startsWith('-') && word !== 'git') commands.at(-1)?.push(word);
    }
  } catch {
    return [];
  }
  let folder = cwd;
  return commands.flatMap(([program, ...paths]) => {
    const target = posix.resolve(WORKSPACE, folder, paths.pop() ?? '.');
    if (program === 'cd') folder = target;
    if (program !== 'mv' && program !== 'cp') return [];
    return [target, ...paths.map((source) => posix.join(target, posix.basename(source)))];
  });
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
