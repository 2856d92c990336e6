import { source } from './source.ts';

/** `./mvnw` and `./gradlew` are not found through `PATH`, but read these files. Both do nothing without the variable. */
export const JVM_INSTALL = source`
line='[ -z "\${VIBE_TEST_HOOKS-}" ] || . "$VIBE_TEST_HOOKS/maven.sh"'
grep -qsF "$line" "$HOME/.mavenrc" || printf '\n%s\n' "$line" >>"$HOME/.mavenrc"
folder=\${GRADLE_USER_HOME:-$HOME/.gradle}/init.d
mkdir -p "$folder"
cat >"$folder/vibe-test-results.gradle" <<'END'
def hooks = System.getenv('VIBE_TEST_HOOKS')
if (hooks) apply from: new File(hooks, 'results.gradle')
END
`;

/** Sourced by Maven's own script, which it runs again to keep the log, the status and the reports of this one build. */
export const MAVEN_HOOK = source`
_hooks=$VIBE_TEST_HOOKS
. "$_hooks/shared.sh"
if begin maven "$@"; then
  set +e
  if is_narrowed; then set -- "-Dsurefire.excludesFile=$_hooks/maven-excludes" "$@"; fi
  # A known failure must not keep the other modules from being tested.
  case " $* $MAVEN_ARGS " in *" -f"[afn]* | *" --fail-"*) ;; *) set -- --fail-at-end "$@" ;; esac
  keep_status sh "$0" "$@" | tee "$_report/output"
  _count=0
  find "$_root" \( -name node_modules -o -name .git -o -name classes -o -name test-classes \) -prune -o \
    -type d \( -name surefire-reports -o -name failsafe-reports \) -print 2>/dev/null | while read -r _folder; do
    # A build that a test started.
    case \${_folder#"$_root"} in */target/*/target/*) continue ;; esac
    _count=$((_count + 1))
    mkdir "$_report/reports-$_count"
    echo "$_folder" >"$_report/reports-$_count/folder"
    find "$_folder" -maxdepth 1 -name 'TEST-*.xml' -newer "$_report/folder" ! -newer "$_report/status" \
      -exec sh -c 'cp -PR "$@" "$0"' "$_report/reports-$_count" {} + || echo 2 >"$_report/lost"
  done
  finish
fi
`;

/** Surefire adds this to its own excludes. `-Dtest` would replace them, and run classes that the build leaves out. */
export function mavenExcludes(only: readonly string[]): string {
  const files = only.filter((file) => /\.(java|kt|groovy|scala)$/.test(file));
  // In the other languages, a file's name does not say which classes it holds.
  if (files.some((file) => !file.endsWith('.java'))) return '**/*$*\n';
  const names = files.map((file) => file.slice(file.lastIndexOf('/') + 1, -'.java'.length).replace(/\W/g, '.'));
  // Surefire refuses the `!` of a negative lookahead. `?+` takes all of a wanted name, and leaves nothing for `.+`.
  return `%regex[((.*/)?(${names.join('|')})([$].*)?[.]class)?+.+]\n`;
}

/** An init script that listens to every test task. It writes what `readers/records.ts` reads. */
export const GRADLE_HOOK = source`
import groovy.json.JsonOutput

def hooks = System.getenv('VIBE_TEST_HOOKS')
def start = gradle.startParameter
// The configuration cache refuses listeners, and would fail the build.
if (start.dryRun || (start.hasProperty('configurationCacheRequested') && start.configurationCacheRequested)) return

def root = new File(hooks, 'out/root').readLines()[0]
def only = new File(hooks, 'only').exists() ? new File(hooks, 'only').readLines('UTF-8') : null
def sources = only?.findAll { it ==~ /.*\.(java|kt|groovy|scala)/ }
// A known failure must not keep the other projects from being tested.
start.continueOnFailure = true

def report = new File(hooks, 'out/' + System.currentTimeMillis() + '-' + System.nanoTime() + '.jsonl')
def write = { Collection records ->
  def text = records.collect { JsonOutput.toJson(it.findAll { entry -> entry.value != null }) + '\n' }.join('')
  synchronized (report) { report.append(text, 'UTF-8') }
}
def causes = { Throwable error ->
  def all = []
  for (; error != null && all.size() < 20; error = error.cause) all << error
  all
}
def textOf = { Throwable error -> causes(error).collect { it.toString() }.join('\n').take(8000) }
def moduleOf = { task -> task.project.projectDir.canonicalPath }

def restoreEnvironment = { task ->
  def variables = new HashMap(task.environment)
  def change = { name, edit ->
    def value = edit(variables[name]?.toString() ?: '')
    if (value) variables[name] = value else variables.remove(name)
  }
  ['PATH', 'PYTHONPATH'].each { change(it) { it.split(':').findAll { !it.contains('/.vibe-test-hooks/') }.join(':') } }
  change('NODE_OPTIONS') { it.replace('--require "' + hooks + '/node_modules/hooks/preload.cjs"', '').trim() }
  change('GRADLE_OPTS') { it.replace('-Dorg.gradle.configuration-cache=false', '').trim() }
  variables.remove('VIBE_TEST_HOOKS')
  task.environment = variables
}

def listen = { task ->
  def folders = task.project.extensions.findByName('sourceSets')?.collectMany { it.allSource.srcDirs } ?: []
  def fileOf = { String name ->
    def path = name.replaceAll(/[$].*/, '').replace('.', '/')
    folders.collectMany { folder -> ['java', 'kt', 'groovy', 'scala'].collect { new File(folder, path + '.' + it) } }
      .find { it.isFile() }?.canonicalPath
  }.memoize()
  def retries = task.extensions.findByName('retry') != null || task.extensions.findByName('develocity') != null
  def results = []
  def failures = [:]
  def add = { test, result, String name ->
    def error = result.exception
    def type = error?.toString()?.takeWhile { it != ':' }
    def record = [
      type: 'test', package: moduleOf(task), project: task.name, file: fileOf(test.className ?: ''),
      name: [test.className, name].findAll().join('.'), message: error ? textOf(error) : null,
      status: [SUCCESS: 'passed', FAILURE: 'failed', SKIPPED: 'skipped'][result.resultType.name()],
      failure: error instanceof AssertionError || type =~ /Assertion|ComparisonFailure/ ? 'assertion' : 'error',
    ]
    def earlier = retries ? failures[record.name] : null
    if (earlier) earlier.putAll(record + [retried: true]) else results << record
    if (!earlier && record.status == 'failed') failures[record.name] = record
  }
  task.addTestListener([
    beforeSuite: {}, beforeTest: {},
    afterTest: { test, result ->
      // Some versions name a parameterized test "[1] …", and give its method's name only to the suite above it.
      def names = [test.name]
      for (def above = test.parent; above?.parent?.parent != null && above.name != above.className; above = above.parent)
        if (above.name.endsWith(')') && !names[0].startsWith(above.name)) names.add(0, above.name)
      add(test, result, names.join(' ').replaceAll(/[(][)]$/, ''))
    },
    afterSuite: { suite, result ->
      if (suite.className && result.exception) add(suite, result, '(class)')
      else if (result.exception) write([[type: 'problem', text: textOf(result.exception)]])
      // Gradle may report success for a JVM that exited with 0 half-way. It then closes that JVM's suite as skipped.
      else if (!suite.className && suite.parent != null && suite.parent.parent == null && result.resultType.name() == 'SKIPPED')
        write([[type: 'problem', text: 'A test JVM exited before all tests had run.']])
      if (suite.parent == null) write(results)
    },
  ] as TestListener)
}

def narrow = { task ->
  task.failFast = false
  task.filter.failOnNoMatchingTests = false
  if (task.hasProperty('failOnNoDiscoveredTests')) task.failOnNoDiscoveredTests.set(false)
  // In the other languages, a file's name does not say which classes it holds.
  if (sources.every { it.endsWith('.java') })
    task.exclude { file -> !file.directory && !sources.any { ('/' + it).endsWith('/' + file.name.replaceAll(/[$.].*/, '') + '.java') } }
}

gradle.taskGraph.whenReady { graph ->
  def all = graph.allTasks
  def tests = all.findAll { it instanceof Test }
  if (!tests) return
  write([[type: 'start', runner: 'gradle', folder: root]])
  tests.each { task ->
    // A task that is up to date, or comes from the build cache, reports no test.
    task.outputs.upToDateWhen { false }
    restoreEnvironment(task)
    if (only != null) narrow(task)
    listen(task)
  }
  gradle.buildFinished { build ->
    def problem = { text -> write([[type: 'problem', text: text]]) }
    all.findAll { it.state.failure }.each { task ->
      def text = textOf(task.state.failure)
      if (task.name ==~ /compile.*(Java|Kotlin|Groovy|Scala)/) {
        def file = (text =~ /(?m)^(\/.+\.java):\d+: error/).with { it.find() ? it.group(1) : null }
        write([[type: 'test', package: moduleOf(task), project: task.name, file: file, name: '(build)', status: 'failed', failure: 'load', message: text]])
      } else if (!(task in tests) || !text.contains('There were failing tests')) problem(text)
      else if (task.failFast) problem('It stopped before all tests had run.')
    }
    if (tests.any { !it.state.executed }) problem('It stopped before all tests had run.')
    write([[type: 'end', failed: build.failure != null]])
  }
}
`;
