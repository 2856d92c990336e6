// Runs a task with a hook that keeps the agent away from the changelog, and a runner that has no shell at all.
import { type CommandRunner, type Hook, judgeCommand, runTask } from 'vibe-runner';

const keepChangelog: Hook = {
  name: 'keep-changelog',
  augmentPrompt: () => 'The changelog is written at release time.',
  beforeTool(_context, tool, input) {
    const writes = tool === 'write_file' || tool === 'edit_file';
    return writes && /changelog/i.test(JSON.stringify(input)) ? { abort: 'Leave the changelog alone.' } : undefined;
  },
};

// A real one would start a VM here, share `spec.root` with it as /workspace, and honour `spec.network`.
const noShell: CommandRunner = {
  open: async () => ({
    info: { runner: 'no-shell' },
    exec: async ({ script }) => ({ output: `There is no shell here to run: ${script}`, exitCode: 127 }),
    close: async () => {},
  }),
};

export async function tidy(repo: string, replies: string): Promise<string> {
  const outcome = await runTask({
    task: 'Tidy the notes',
    repo,
    settings: { provider: 'script', model: replies, setup: 'none', verify: 'none' },
    hooks: [keepChangelog],
    runner: noShell,
    onEvent: (event) => event.type === 'tool-result' && console.log(event.content),
  });
  return `${outcome.conclusion} on ${outcome.branch} in ${outcome.report?.sandbox?.runner}`;
}

export const mayReboot: boolean = judgeCommand('sudo reboot').allowed;
