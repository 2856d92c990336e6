import { source } from './source.ts';

/** Adds a reporter to the configuration that jest has read. `--reporters` would replace the repository's own. */
export const JEST_HOOK = source`
'use strict';
const shared = require('./shared.cjs');

let report;
let projects = [];
let running = false;

function watchConfig(jestConfig) {
  const { readConfigs } = jestConfig;
  const wrapper = async function (argv) {
    const runsNoTest = argv.listTests || argv.showConfig || argv.clearCache;
    if (runsNoTest || running || (shared.state.runner && !report)) return readConfigs.apply(this, arguments);
    report = report || shared.begin('jest');
    report.finished = false;
    const read = await readConfigs.apply(this, arguments);
    const reporters = [...(read.globalConfig.reporters || [['default', {}]]), [__filename, {}]];
    const changes = { reporters, bail: 0 };
    if (shared.only) changes.passWithNoTests = true;
    if (shared.only || process.env.VIBE_NO_COVERAGE_THRESHOLD) changes.coverageThreshold = undefined;
    projects = shared.only ? read.configs.map(narrow) : read.configs;
    return { ...read, configs: projects, globalConfig: Object.freeze({ ...read.globalConfig, ...changes }) };
  };
  Reflect.set(jestConfig, 'readConfigs', wrapper);
}

function narrow(config) {
  const files = [...shared.only].map((file) => file.replace(/[^\w/]/g, '\\$&'));
  const testPathIgnorePatterns = [...config.testPathIgnorePatterns, '^(?!(?:' + files.join('|') + ')$)'];
  return Object.freeze({ ...config, testPathIgnorePatterns });
}

/** A missed coverage threshold is the error of another reporter, and shows in no result. */
function watchReporters({ CoverageReporter }) {
  const setError = CoverageReporter && CoverageReporter.prototype._setError;
  if (!setError) return;
  CoverageReporter.prototype._setError = function (error) {
    if (report) report.problem('The coverage is below its threshold: ' + error.message);
    return setError.apply(this, arguments);
  };
}

function projectOf({ id, name, displayName, rootDir }) {
  if (displayName) return displayName.name || displayName;
  const alike = projects.filter((project) => project.rootDir === rootDir);
  return alike.length > 1 ? String(alike.findIndex((project) => project.id === id && project.name === name)) : '';
}

function kindOf({ failureDetails, failureMessages }) {
  const [details] = failureDetails || [];
  const text = String(failureMessages[0]).replace(/\x1b\[[\d;]*m/g, '');
  const asserted = /^(Error: )?(expect[.(]|assert[.(])|^\w*AssertionError/.test(text);
  return asserted || (details && (details.matcherResult || details.code === 'ERR_ASSERTION')) ? 'assertion' : 'error';
}

class Reporter {
  onRunStart() {
    running = true;
    this.files = 0;
  }

  onTestResult({ path: file, context }, { testResults, testExecError, failureMessage }) {
    this.files++;
    const project = projectOf(context.config);
    for (const test of testResults)
      report.test({
        file,
        project,
        name: [...test.ancestorTitles, test.title].join(' > '),
        status: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
        failure: test.status === 'failed' ? kindOf(test) : undefined,
        message: (test.failureMessages || []).join('\n').replace(/^ +at .*(node_modules|node:|<anonymous>\)).*\n?/gm, ''),
        retried: test.invocations > 1,
      });
    if (!testExecError) return;
    const message = failureMessage || testExecError.message;
    const died = /child process exceptions|worker process .* terminated|ran out of memory/.test(message);
    if (died) report.problem('A worker died: ' + message);
    const failure = died || testResults.length > 0 ? 'error' : 'load';
    report.test({ file, project, name: '(file)', status: 'failed', failure, message });
  }

  onRunComplete(_contexts, { numTotalTestSuites, runExecError }) {
    running = false;
    if (runExecError) report.problem(runExecError.message);
    if (this.files < numTotalTestSuites) report.problem('It stopped before all test files had run.');
    report.finished = true;
  }

  getLastError() {}
}

module.exports = Object.assign(Reporter, { watchConfig, watchReporters });
`;
