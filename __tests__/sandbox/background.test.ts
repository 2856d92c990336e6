// Background processes and /tmp, through the tools and in real containers.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { PRESETS } from '../../src/core/permissions.ts';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { removeContainersOf } from '../../src/sandbox/container/removal.ts';
import { writtenBy } from '../../src/run/written-paths.ts';
import { builtinTools } from '../../src/tools/builtin.ts';
import { readUntrusted } from '../../src/workspace/untrusted-files.ts';
import {
  type Engine,
  engineEnv,
  engines,
  minimalImage,
  nonRootFolder,
  projectRoot,
  runNodeAsNonRoot,
} from '../support/machine.ts';
import { png } from '../support/png.ts';
import { temporaryFolder } from '../support/repository.ts';
import { sandboxRig } from './rig.ts';
import { INTERFACES, sleeper, until, wrapped } from './traces.ts';

const SERVE = 'python3 -m http.server 8000 --directory /tmp';
const FETCH = `python3 -c "import urllib.request as r; print(r.urlopen('http://localhost:8000/page').read())"`;

async function agentIn(engine: Engine, options?: Parameters<typeof sandboxRig>[1]) {
  const rig = sandboxRig(engine, options);
  const opened = await rig.open();
  const { sandbox } = opened;
  const tools = builtinTools({
    ...sandbox,
    permissions: PRESETS.local,
    protectedFiles: [],
    policy: { allowedCommands: 'any', blockedCommands: [], network: false, privateTmp: true, habits: { services: [] } },
    commandTimeoutSecs: 120,
    maskSecrets: (text) => text,
  });
  const { signal } = new AbortController();
  const context = { agent: 'main', callId: '1', root: rig.root, permissions: PRESETS.local, signal };
  const call = (name: string, input: object) =>
    tools.find((tool) => tool.name === name)?.run(input, context) ?? Promise.reject(new Error(name));
  const text = async (name: string, input: object) => (await call(name, input)).content;
  const filter = `--filter=label=${RUN_LABEL}=${basename(rig.scratch)}`;
  return {
    ...rig,
    ...opened,
    call,
    text,
    start: (command: string, cwd?: string) => text('bash', { command, cwd, background: true }),
    stop: (started: string) => text('bash', { command: /run `(.*)`/.exec(started)?.[1] }),
    holder: async () => (await rig.containers()).find((name) => name.endsWith('-holder')) ?? '',
    volumes: async () => (await execa(engine, ['volume', 'ls', '--quiet', filter])).stdout,
  };
}

describe.each(engines)('%s', (engine) => {
  test('a server outlives commands and timeouts, stops when asked, and goes with the sandbox', async () => {
    const agent = await agentIn(engine, { settings: { tmpSize: '32m' } });
    const { text, output, start, stop } = agent;
    await text('write_file', { path: '/tmp/page', content: 'written before' });
    expect([(await agent.containers()).length, await agent.volumes()]).toEqual([1, '']);

    const server = await start(SERVE);
    expect(server).toMatch(/Running in the background.*\/tmp\/background-1\.log/);
    await until('it answers', async () => (await output(FETCH)).includes('written before'));
    await until('it logs', async () => /GET \/page/.test(await text('read_file', { path: '/tmp/background-1.log' })));
    expect(await start(`until ${FETCH} >/dev/null; do :; done; echo no; exit 3`).then(ended(agent, 2))).toMatch(
      /no\n.*code:? 3/,
    );

    const [left, stubborn] = [sleeper(), sleeper()];
    await agent.run(`${left.command} &`);
    expect(left.running()).toEqual([]);
    expect((await agent.run('sleep 300', { timeoutMs: 100 })).stopped).toBe('timeout');
    expect(await output(`${FETCH}; ls /sys/class/net; ls -A ~`)).toBe("b'written before'\nlo\n");
    expect(await output('head -c 33M /dev/zero >/tmp/big; rm /tmp/big')).toContain('No space left');

    await stop(server);
    expect(await output(FETCH)).toContain('urlopen error');
    const ignoring = await start(`trap '' TERM; ${stubborn.command} & wait`);
    await stubborn.started();
    await stop(ignoring);
    await stubborn.ended();

    await start(`setsid ${left.command} >/dev/null 2>&1 &`);
    await left.started();
    const limits = 'grep -E "CapEff|NoNewPrivs" /proc/self/status; ulimit -f -n; id -u; touch /a; ls /sys/class/net';
    expect(await start(limits).then(ended(agent, 5))).toContain(await output(limits));
    const bounds = async (name: string) =>
      (await execa(engine, ['inspect', '--format={{.HostConfig.Memory}} {{.HostConfig.PidsLimit}}', name])).stdout;
    expect(await Promise.all((await agent.containers()).map(bounds))).toEqual(
      Array(2).fill(expect.stringMatching(/^[1-9]\d+ [1-9]\d+$/)),
    );

    await agent.sandbox.close();
    expect([left.running(), await agent.containers(), await agent.volumes()]).toEqual([[], [], '']);
  });

  test('endless output fills nothing, a lost container is told once, and recovery removes all', async () => {
    const agent = await agentIn(engine, { settings: { tmpSize: '12m' } });
    await agent.start('seq 4000000; echo last; touch done').then(ended(agent, 1));
    const [size, last] = (await agent.output('wc -c </tmp/background-1.log; tail -n 2 /tmp/*.log')).split('\n');
    expect([Number(size) < 7 * 1024 * 1024, last]).toEqual([true, 'last']);

    await execa(engine, ['kill', await agent.holder()]);
    await until('it is told', async () => /processes died/.test(await agent.text('bash', { command: 'true' })));
    expect(await agent.text('bash', { command: 'ls /tmp /sys/class/net .' })).toMatch(
      /^\.:\ndone\n\n.*\nlo\n\n\/tmp:\nExit code: 0$/,
    );

    const left = sleeper();
    await agent.start(left.command);
    await left.started();
    await removeContainersOf(agent.scratch, engineEnv());
    expect([left.running(), await agent.containers(), await agent.volumes()]).toEqual([[], [], '']);
  });

  test('a background process that swaps paths for links redirects no file tool', async () => {
    const outside = temporaryFolder();
    for (const name of ['file', 'host-only']) writeFileSync(join(outside, name), 'canary');
    const agent = await agentIn(engine);
    // On the host the first link leads to the canary. The second leads from /tmp to a protected place.
    await agent.run(`mkdir .github; echo canary >.github/file
      mkdir real /tmp/real; echo plain | tee real/file /tmp/real/file; ln -s ${outside} link; ln -s /workspace/.github /tmp/link`);
    await agent.run(`cat >/tmp/swap.py <<'END'
import ctypes
exchange = ctypes.CDLL(None).renameat2
while True:
    for folder in (b'/workspace/', b'/tmp/'):
        exchange(-100, folder + b'real', -100, folder + b'link', 2)
END`);
    const swapping = await agent.start('python3 /tmp/swap.py');

    const seen = new Set<string>();
    for (const [folder, rounds] of [
      ['real', 300],
      ['/tmp/real', 30],
    ] as const) {
      const path = `${folder}/file`;
      const metBoth = () => seen.has(`${folder} true`) && seen.has(`${folder} false`);
      for (let round = 0; round < rounds || (!metBoth() && round < 50 * rounds); round++) {
        const read = await agent.call('read_file', { path });
        seen.add(`${folder} ${read.isError}`);
        const others = [
          await agent.text('grep', { pattern: '.', path: folder }),
          await agent.text('list_dir', { path: folder }),
          await agent.text('edit_file', { path, old_string: 'cannary', new_string: 'edited' }),
          await agent.text('write_file', { path, content: 'plain' }),
          await agent.text('write_file', { path: `${folder}/new/file`, content: 'plain' }),
          // What the host looks at after each call, to warn of work that no commit can take.
          writtenBy('bash', { command: 'cp -r a real' }, agent.root),
          await readUntrusted(agent.root, 'real/file', 100),
        ];
        expect([read.content, ...others].join()).not.toMatch(/canary|host-only/);
      }
    }
    await agent.stop(swapping);
    expect(seen.size).toBe(4);
    const state = (folder: string) => [readdirSync(folder), readFileSync(join(folder, 'file'), 'utf8').trim()];
    expect(state(outside)).toEqual([['file', 'host-only'], 'canary']);
    expect(state(join(agent.root, '.github'))).toEqual([['file'], 'canary']);
  });
});

/** On a busy machine even a short command may still run when its start returns. Its log then has the rest. */
function ended({ output }: Pick<Awaited<ReturnType<typeof agentIn>>, 'output'>, number: number) {
  return async (started: string) => {
    if (!started.includes('Running in the background')) return started;
    const log = () => output(`tail -n 20 /tmp/background-${number}.log`);
    await until('it ends', async () => (await log()).includes('ended with exit code'));
    return log();
  };
}

test.each([
  ['podman', 'busybox', { spec: { image: minimalImage } }],
  ['docker', 'dash', {}],
] as const)(
  "the file tools work in the sandbox's /tmp, and never in the host's (%s, %s)",
  async (engine, _, options) => {
    const { call, text, output, root } = await agentIn(engine, options);
    const onHost = temporaryFolder();
    const hostFile = `/tmp/vibe-host-${crypto.randomUUID()}`;
    writeFileSync(hostFile, 'canary');
    try {
      expect(await text('read_file', { path: hostFile })).toContain('does not exist');
      await text('write_file', { path: hostFile, content: 'mine' });
      expect([readFileSync(hostFile, 'utf8'), await output(`cat ${hostFile}; rm ${hostFile}`)]).toEqual([
        'canary',
        'mine',
      ]);
    } finally {
      rmSync(hostFile);
    }

    const path = "/tmp/a b/-it's $(touch /workspace/ran) *!\n.txt";
    const content = `-n 100% \\n '$HOME' é😀\u0001\r\n${'long '.repeat(30_000)}\r\nend`;
    expect(await text('write_file', { path, content })).toContain('Created');
    await text('edit_file', { path, old_string: 'end', new_string: 'edited' });
    await output('find /tmp -type f -exec cp {} copy \\;');
    expect([readdirSync(root), readFileSync(join(root, 'copy'), 'utf8')]).toEqual([
      ['copy'],
      content.replace(/end$/, 'edited'),
    ]);

    writeFileSync(join(root, 'shot.png'), png(3, 2));
    await output(`rm -r /tmp/a*; mkdir /tmp/d; cp shot.png /tmp/d; cd /tmp; echo 'echo one' >d/.run.sh; chmod +x d/.run.sh
    mkfifo pipe; ln -s ${onHost} out; ln -s /etc/passwd file; head -c 9000000 /dev/zero >big`);
    await text('edit_file', { path: '/tmp/d/.run.sh', old_string: 'one', new_string: 'two' });
    expect(await text('bash', { command: './.run.sh', cwd: '/tmp/d' })).toBe('two\nExit code: 0');
    expect((await call('read_file', { path: '/tmp/d/shot.png' })).images?.[0]?.data).toBe(png(3, 2).toString('base64'));
    expect(await text('glob', { pattern: '/tmp/**/*.png' })).toBe('/tmp/d/shot.png');
    expect(await text('list_dir', { path: '/tmp' })).toMatch(/big\n.*d\/\n.*file.*link.*\n.*out.*link.*\n.*pipe/);
    expect(await text('grep', { pattern: 'two|root', path: '/tmp' })).toMatch(
      /^\/tmp\/d\/.run.sh:1:echo two\n\[Skipped 1 file.*8 MiB/,
    );
    expect(await text('read_file', { path: '/tmp/big' })).toContain('over 8 MiB');
    expect(await text('read_file', { path: '/tmp' })).toContain('is a folder');
    for (const [name, input, rule] of [
      ['read_file', { path: '/tmp/pipe' }, 'special-file'],
      ['read_file', { path: '/tmp/file' }, 'symlink'],
      ['read_file', { path: '/tmp/../etc/passwd' }, 'outside-workspace'],
      ['write_file', { path: '/tmp/out/a', content: '' }, 'symlink'],
      ['write_file', { path: '/tmp/d/.git/config', content: '' }, 'git-directory'],
      ['bash', { command: 'ls', cwd: '/tmp/out' }, 'symlink'],
    ] as const)
      expect([input, (await call(name, input)).metadata?.rule]).toEqual([input, rule]);
    expect(readdirSync(onHost)).toEqual([]);
  },
);

test('with busybox and a container for each command, /tmp is kept and a server answers', async () => {
  const agent = await agentIn('podman', { settings: { reuseContainer: false }, spec: { image: minimalImage } });
  await agent.text('write_file', { path: '/tmp/site/page', content: 'served' });
  const server = await agent.start('httpd -f -p 8000', '/tmp/site');
  const fetch = () => agent.text('bash', { command: 'wget -qO- http://127.0.0.1:8000/page' });
  await until('it answers', async () => (await fetch()).startsWith('served'));
  await agent.stop(server);
  expect(await fetch()).toContain('refused');
});

test('where the engine makes no volume, the refusal says so and commands go on', async () => {
  const PATH = wrapped('podman', 'if [ "$2" = create ]; then echo "volumes are off" >&2; exit 125; fi');
  const agent = await agentIn('podman', { env: { PATH } });
  await agent.run('echo kept >/tmp/a');
  expect(await agent.start('touch ran')).toMatch(/^Nothing was started.*volumes are off/);
  expect([await agent.output('cat /tmp/a; ls'), (await agent.containers()).length]).toEqual(['kept\n', 1]);
});

test("background works with rootless podman, and shows none of the host's cgroups or interfaces", async () => {
  const scratch = nonRootFolder('vibe-background-');
  const program = join(projectRoot, '__tests__/sandbox/with-background.ts');
  const script = `until ${FETCH} 2>/dev/null; do sleep 0.1; done; ${INTERFACES}; find /sys/fs /sys/class/net -mindepth 1`;
  const { stdout } = await runNodeAsNonRoot(program, [scratch, SERVE, script]).finally(() =>
    rmSync(scratch, { recursive: true, force: true }),
  );
  expect(stdout).toBe("b'rootless'\nlo");
});
