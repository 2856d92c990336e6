import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import { packageManagerOf } from './node-package-managers.ts';
import type { Project } from './project.ts';
import { type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, versionFiles, versionInRange } from './versions.ts';

const DEFAULT = '24';
const LINES = [DEFAULT, '22', '20', '18', '16', '14', '26'];
const CODE_NAMES = words('fermium gallium hydrogen iron jod krypton');
const MOST_MEMBERS_READ = 50;

export const node: Toolchain = {
  tool: 'node',
  image: 'node',
  programs: ['node', 'npm', 'npx'],
  sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
  detects: (project) => project.has('package.json'),

  async recipe(project) {
    const manifest = await project.json('package.json');
    const { version, notes } = await nodeVersion(project, manifest);
    const manager = await packageManagerOf(project, manifest);
    const isWorkspace = project.has('pnpm-workspace.yaml') || valueAt(manifest, 'workspaces') !== undefined;
    const needsSetup = manager.name !== 'npm' || isWorkspace || installsAnything(manifest);

    const verify: string[] = [];
    if (hasTests(manifest)) verify.push(`${manager.name} test`);
    else if (isWorkspace && (await membersHaveTests(project))) verify.push(manager.testMembers);
    else if (textAt(manifest, 'scripts', 'build')) verify.push(`${manager.name} run build`);

    return {
      name: `Node ${version} (${manager.name})`,
      tag: version,
      needs: 'npm',
      source: project.source('package.json'),
      systemPackages: [],
      bootstrap: needsSetup ? manager.setup.slice(0, -1) : [],
      inputs: undefined,
      prepare: [],
      setup: needsSetup ? manager.setup.slice(-1) : [],
      verify,
      programs: ['node', 'npm', 'npx', manager.name],
      env: {
        npm_config_update_notifier: 'false',
        npm_config_audit: 'false',
        npm_config_fund: 'false',
        // npm's logs would stay in the home folder, with whatever an install script printed.
        npm_config_logs_max: '0',
        ...manager.env,
      },
      offlineEnv: { npm_config_offline: 'true', ...manager.offlineEnv },
      path: [],
      ignore: [...words('node_modules/ .nyc_output/ .eslintcache *.tsbuildinfo'), project.anchored('coverage/')].concat(
        manager.ignore ?? [],
      ),
      notes: notes.concat(manager.notes ?? []),
    };
  },
};

async function nodeVersion(project: Project, manifest: unknown) {
  const hints = [
    ...(await versionFiles(project, ['.nvmrc', '.node-version'], ['nodejs', 'node'])),
    { file: 'package.json', text: textAt(manifest, 'volta', 'node') ?? textAt(manifest, 'engines', 'node') },
  ];
  return chooseVersion(hints, (text) => exactVersion(text) ?? alias(text) ?? versionInRange(text, LINES), DEFAULT);
}

function alias(text: string): string | undefined {
  if (['lts', 'lts/*', 'node', 'stable', 'latest'].includes(text)) return DEFAULT;
  return CODE_NAMES.find((name) => text.toLowerCase() === `lts/${name}`);
}

function installsAnything(manifest: unknown): boolean {
  const lists = words('dependencies devDependencies optionalDependencies peerDependencies');
  return (
    lists.some((list) => keysAt(manifest, list).length > 0) ||
    keysAt(manifest, 'scripts').some((script) => /^((pre|post)?install|prepare)$/.test(script))
  );
}

/** `npm init` writes a test script that only fails. */
function hasTests(manifest: unknown): boolean {
  const script = textAt(manifest, 'scripts', 'test');
  return !!script && !script.includes('no test specified');
}

/** With no test script anywhere, running each member's would be a check that cannot fail. */
async function membersHaveTests(project: Project): Promise<boolean> {
  const manifests = project.paths.filter((path) => path.endsWith('/package.json')).slice(0, MOST_MEMBERS_READ);
  for (const path of manifests) {
    if (hasTests(await project.json(path))) return true;
  }
  return false;
}
