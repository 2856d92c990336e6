import { SANDBOX_HOME } from '../../core/runner.ts';
import type { Project } from './project.ts';
import { type Choices, type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, statedVersion, versionFiles, versionInRange } from './versions.ts';

const DEFAULT = '3.4';
const LINES = [DEFAULT, '3.3', '3.2', '3.1', '3.0', '2.7', '4.0'];
/** A Gemfile is a program. With one of these words it reads other files. */
const READS_MORE = /\b(gemspec|path|eval\w*|instance_eval|require_relative|load|File|Dir|IO)\b|^[ \t]*require[ (]/m;

export const ruby: Toolchain = {
  tool: 'ruby',
  image: 'ruby',
  programs: words('ruby gem bundle rake'),
  sources: /\.rb$/,
  manifest: /\/Gemfile$/,
  detects: (project) => project.has('Gemfile'),
  // Many a Gemfile only builds a web site or a release.
  hasChecks: async (project) =>
    testCommand(project) !== undefined && project.paths.some((path) => /^((lib|app)\/.*|[^/]*)\.rb$/.test(path)),

  async recipe(project, choices) {
    const gemfile = await project.text('Gemfile');
    const { version, notes } = await rubyVersion(project, gemfile, choices);
    const verify = testCommand(project);
    const hasSchema = project.has('bin/rails') && project.has('db/schema.rb', 'db/structure.sql');
    return {
      name: `Ruby ${version} (Bundler)`,
      tag: version,
      needs: 'bundle',
      source: project.source('Gemfile'),
      systemPackages: [],
      bootstrap: [],
      // The index's cache is named after its address, which may hold credentials.
      setup: ['bundle install', 'rm -rf "$HOME/.bundle/cache"'],
      inputs: READS_MORE.test(gemfile)
        ? undefined
        : project.matching(/^(Gemfile(\.lock)?|\.ruby-version|\.tool-versions|\.bundle\/config|vendor\/cache\/.*)$/),
      prepare: hasSchema && verify ? ['bundle exec rails db:test:prepare'] : [],
      verify: verify ? [verify] : [],
      programs: words('ruby gem bundle bundler rake rspec rails rubocop'),
      // The image points both at a read-only folder.
      env: { GEM_HOME: `${SANDBOX_HOME}/.gems`, BUNDLE_APP_CONFIG: '.bundle' },
      offlineEnv: {},
      path: [`${SANDBOX_HOME}/.gems/bin`],
      ignore: [
        'coverage/',
        'vendor/bundle/',
        '.rspec_status',
        ...(project.has('Gemfile.lock') ? [] : ['Gemfile.lock']),
      ].map((path) => project.anchored(path)),
      notes,
    };
  },
};

async function rubyVersion(project: Project, gemfile: string, choices: Choices) {
  const hints = [
    ...statedVersion(choices, 'ruby'),
    ...(await versionFiles(project, ['.ruby-version'], ['ruby'])),
    { file: 'Gemfile', text: /^ruby[ (]+['"]([^'"\n]+)/m.exec(gemfile)?.[1] },
  ];
  const toTag = (text: string) =>
    exactVersion(text.replace(/^ruby-/, '')) ?? versionInRange(text.replace('~>', '~='), LINES);
  return chooseVersion(hints, toTag, DEFAULT);
}

function testCommand(project: Project): string | undefined {
  if (project.paths.some((path) => /^spec\/.*_spec\.rb$/.test(path)) && !project.has('spec/minitest_helper.rb'))
    return 'bundle exec rspec';
  if (!project.paths.some((path) => /^(test|spec)\/.*\.rb$/.test(path))) return undefined;
  if (project.has('bin/rails')) return 'bundle exec rails test';
  return project.has('Rakefile') ? 'bundle exec rake test' : undefined;
}
