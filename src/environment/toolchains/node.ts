import { textAt } from '../../core/parsed-values.ts';
import { outputsThatTestsNeed } from './node-build.ts';
import { packageManagerOf } from './node-package-managers.ts';
import { buildCommand, nodeChecks } from './node-tests.ts';
import { dependenciesOf, installScriptsOf, nodeInputs, nodeMembers, packagesOf } from './node-workspace.ts';
import type { Project } from './project.ts';
import { type Choices, type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, statedVersion, versionFiles, versionInRange } from './versions.ts';

const DEFAULT = '24';
const LINES = [DEFAULT, '22', '20', '18', '16', '14', '26'];
const CODE_NAMES = words('fermium gallium hydrogen iron jod krypton');
/** Manifests of programs that may serve or embed what a front end builds. */
const SERVERS = words('manage.py go.mod Cargo.toml config.ru');

/**
 * Otherwise node-gyp downloads the headers that lie beside the image's Node, from a host that a proxy may not reach.
 * A Node that was built on shared libraries has only some of them, and lacks `uv.h`.
 */
const OWN_HEADERS = `if prefix=$(dirname "$(dirname "$(readlink -f "$(command -v node)")")") && [ -f "$prefix/include/node/uv.h" ]; then
  export npm_config_nodedir="\${npm_config_nodedir:-$prefix}"
fi 2>/dev/null`;

export const node: Toolchain = {
  tool: 'node',
  image: 'node',
  programs: ['node', 'npm', 'npx'],
  sources: /\.([cm]?[jt]sx?|vue|svelte)$/,
  manifest: /\/package\.json$/,
  detects: (project) => project.has('package.json'),
  members: nodeMembers,
  oftenAuxiliary: true,

  async hasChecks(project) {
    if ((await project.syntaxNotes('package.json')).length > 0) return true;
    const packages = await packagesOf(project);
    const manager = await packageManagerOf(project, packages.root.manifest);
    return nodeChecks(project, packages, manager).verify.length > 0;
  },

  async recipe(project, choices) {
    const packages = await packagesOf(project);
    const { root, members } = packages;
    const { version, notes } = await nodeVersion(project, root.manifest, choices);
    const manager = await packageManagerOf(project, root.manifest, choices.stated?.value);
    const broken = await project.syntaxNotes('package.json');
    const installs = members.length + dependenciesOf(root).length + installScriptsOf(root).length > 0;
    const checks = nodeChecks(project, packages, manager);
    const build = buildCommand(packages, manager);
    const outputs = build && checks.runsTests ? await outputsThatTestsNeed(project, packages) : [];
    const isServed = !checks.runsTests && project.inherits(...SERVERS);

    return {
      name: `Node ${version} (${manager.name})`,
      tag: version,
      needs: 'npm',
      source: project.source('package.json'),
      systemPackages: [],
      bootstrap: manager.bootstrap,
      // An install would fail on a broken manifest, and mending it may be the very task.
      setup: broken.length === 0 && (installs || manager.name !== 'npm') ? [manager.install] : [],
      setupExports: [OWN_HEADERS],
      inputs: nodeInputs(project, packages),
      prepare: build && (outputs.length > 0 || isServed) ? [build] : [],
      verify: broken.length > 0 ? ['npm test'] : checks.verify,
      programs: ['node', 'npm', 'npx', manager.name, ...(manager.name === 'bun' ? ['bunx'] : [])],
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
      ignore: [
        ...words('node_modules/ .nyc_output/ .eslintcache *.tsbuildinfo'),
        ...['coverage/', ...outputs].map((path) => project.anchored(path)),
        ...(manager.ignore ?? []),
      ],
      notes: [...broken, ...notes, ...(manager.notes ?? []), ...checks.notes],
    };
  },
};

async function nodeVersion(project: Project, manifest: unknown, choices: Choices) {
  const hints = [
    ...statedVersion(choices, 'node'),
    ...(await versionFiles(project, ['.nvmrc', '.node-version'], ['nodejs', 'node'])),
    { file: 'package.json', text: textAt(manifest, 'volta', 'node') ?? textAt(manifest, 'engines', 'node') },
  ];
  return chooseVersion(hints, (text) => exactVersion(text) ?? alias(text) ?? versionInRange(text, LINES), DEFAULT);
}

function alias(text: string): string | undefined {
  if (['lts', 'lts/*', 'node', 'stable', 'latest', 'current'].includes(text)) return DEFAULT;
  return CODE_NAMES.find((name) => text.toLowerCase() === `lts/${name}`);
}
