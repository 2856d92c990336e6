import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { type Permissions, PRESETS } from '../../src/core/permissions.ts';
import { type BuiltinOptions, builtinTools } from '../../src/tools/builtin.ts';

export const CANARY = 'canary-3f9a1c';

/** A workspace beside a folder that no tool may reach, and the tools to try it with. */
export function createRig(files: Record<string, string | Buffer> = {}, options: Partial<BuiltinOptions> = {}) {
  const top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'vibe-tools-')));
  const [root, outside] = [join(top, 'root'), join(top, 'root-outside')];
  for (const folder of [root, outside]) fs.mkdirSync(folder);
  fs.writeFileSync(join(outside, 'secret.txt'), CANARY);
  for (const [path, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), content);
  }
  const tools = builtinTools({
    permissions: PRESETS.local,
    protectedFiles: ['.github/**', '**/CODEOWNERS'],
    policy: { allowedCommands: 'any', blockedCommands: [], network: false, privateTmp: true },
    commandTimeoutSecs: 120,
    exec: () => Promise.reject(new Error('No command should have run.')),
    maskSecrets: (text) => text,
    ...options,
  });
  return {
    top,
    root,
    outside,
    tools,
    call: async (name: string, input: unknown, permissions: Permissions = PRESETS.local) => {
      const tool = tools.find((candidate) => candidate.name === name);
      if (!tool) throw new Error(`${name} is not offered.`);
      return tool.run(input, { agent: 'main', callId: '1', root, permissions, signal: new AbortController().signal });
    },
    link: (target: string, path: string) => fs.symlinkSync(target, join(root, path)),
    bytes: (path: string) => fs.readFileSync(join(root, path)),
    text: (path: string) => fs.readFileSync(join(root, path), 'utf8'),
    outsideFiles: () =>
      Object.fromEntries(
        fs.readdirSync(outside, { withFileTypes: true }).map((entry) => {
          return [entry.name, entry.isFile() ? fs.readFileSync(join(outside, entry.name), 'utf8') : 'not a file'];
        }),
      ),
    remove: () => fs.rmSync(top, { recursive: true, force: true }),
  };
}

/** Makes rigs that are removed by the given `afterEach`. */
export function rigs(afterEach: (cleanUp: () => void) => void): typeof createRig {
  const made: ReturnType<typeof createRig>[] = [];
  afterEach(() => made.splice(0).forEach((rig) => rig.remove()));
  return (...args) => {
    const rig = createRig(...args);
    made.push(rig);
    return rig;
  };
}
