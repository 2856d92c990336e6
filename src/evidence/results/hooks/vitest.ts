import { source } from './source.ts';

/** Vitest is an ES module and does not always export its main class, so a line is added to the file as it loads. */
export const VITEST_LOADER = source`
'use strict';
const LINE = '\n;globalThis[Symbol.for("vibe.vitest")]?.(Vitest);';

exports.extend = function (url, loaded) {
  if (loaded.format !== 'module' || !url.includes('/vitest/dist/')) return loaded;
  const text = typeof loaded.source === 'string' ? loaded.source : Buffer.from(loaded.source).toString();
  return /^(class Vitest|var Vitest = class) \{/m.test(text) ? { ...loaded, source: text + LINE } : loaded;
};
exports.load = async (url, context, next) => exports.extend(url, await next(url, context));
`;

/** Reads the tasks that vitest gives its reporters. `--reporter` would replace the repository's own. */
export const VITEST_HOOK = source`
'use strict';
const Module = require('module');
const { pathToFileURL } = require('url');
const shared = require('./shared.cjs');

function watch() {
  const loader = __dirname + '/vitest-loader.cjs';
  const load = (url, context, next) => require(loader).extend(url, next(url, context));
  require(loader);
  // The older way starts a thread, and is slower.
  const hooks = Module.registerHooks ? Module.registerHooks({ load }) : Module.register(pathToFileURL(loader));
  globalThis[Symbol.for('vibe.vitest')] = (Vitest) => {
    delete globalThis[Symbol.for('vibe.vitest')];
    if (hooks) hooks.deregister();
    if (!shared.state.runner && !process.argv.some((arg) => /^(list|bench|init)$/.test(arg))) wrap(Vitest.prototype);
  };
}

function wrap(prototype) {
  // Now, because vitest copies the variables for its workers before it starts.
  const report = shared.begin('vitest');
  const { start } = prototype;
  prototype.start = async function () {
    prototype.start = start;
    for (const { config } of [this, ...this.projects]) config.bail = 0;
    if (process.env.VIBE_NO_COVERAGE_THRESHOLD && this.config.coverage) this.config.coverage.thresholds = undefined;
    if (shared.only) narrow(this);
    const { error, printNoTestFound } = this.logger;
    // Vitest 1 exits from there.
    this.logger.printNoTestFound = function () {
      report.finished = true;
      return printNoTestFound.apply(this, arguments);
    };
    this.logger.error = function (text) {
      if (/^ERROR: .*(does not meet|exceed).* threshold|^ERROR: Uncovered /.test(String(text)))
        report.problem('The coverage is below its threshold: ' + text);
      return error.apply(this, arguments);
    };
    try {
      return await start.apply(this, arguments);
    } catch (failure) {
      if (failure.code !== 'VITEST_FILES_NOT_FOUND') report.problem(shared.messageOf(failure));
      throw failure;
    } finally {
      record(this, report);
    }
  };
}

function narrow(vitest) {
  for (const { config } of [vitest, ...vitest.projects]) {
    config.passWithNoTests = true;
    if (config.coverage) config.coverage.enabled = false;
  }
  const [owner, method] = vitest.specifications
    ? [vitest.specifications, 'getRelevantTestSpecifications']
    : [vitest, 'filterTestsBySource'];
  const find = owner[method];
  if (!find) return;
  owner[method] = async (...args) =>
    (await find.apply(owner, args)).filter((spec) => shared.isWanted(spec.moduleId || spec[1]));
}

function kindOf(error) {
  return error && /^(Snapshot .* mismatched|expect\(|expected )/.test(error.message) ? 'assertion' : shared.kindOf(error);
}

const hasRun = ({ tasks, result }) => (tasks ? tasks.some(hasRun) : /pass|fail/.test(result && result.state));

function record(vitest, report) {
  let unfinished = false;
  for (const file of vitest.state.getFiles()) {
    // The tests that a hook kept from running fail in its place, so that they have a result in every run.
    let blocked = 0;
    const visit = (task, names, parentFailed, parentErrors) => {
      const result = task.result || {};
      const isBlocked = parentErrors && !task.tasks && (task.mode === 'run' || result.state === 'skip');
      if (isBlocked) blocked++;
      const { state, errors = [], retryCount } = isBlocked ? { state: 'fail', errors: parentErrors } : result;
      const add = (status, failure) =>
        report.test({
          file: file.filepath,
          project: file.projectName || '',
          name: names.join(' > ') || '(file)',
          status,
          failure,
          message: errors.map(shared.messageOf).join('\n'),
          retried: retryCount > 0,
        });
      const ended = state === 'pass' || state === 'fail';
      const skipped = /skip|todo/.test(task.mode + state);
      if (!ended && !skipped && !parentFailed) unfinished = true;
      if (!task.tasks) return add(state === 'fail' ? 'failed' : ended && !task.fails ? 'passed' : 'skipped', kindOf(errors[0]));
      const failed = state === 'fail' && errors.length > 0;
      const blockedBefore = blocked;
      const blocking = failed && !hasRun(task) ? errors : parentErrors;
      for (const child of task.tasks) visit(child, [...names, child.name], parentFailed || failed || skipped, blocking);
      if (failed && blocked === blockedBefore) add('failed', task === file && task.tasks.length === 0 ? 'load' : kindOf(errors[0]));
    };
    visit(file, [], false);
  }
  for (const error of vitest.state.getUnhandledErrors()) report.problem('Unhandled ' + shared.messageOf(error));
  if (unfinished) report.problem('It stopped before all tests had run.');
  report.finished = true;
}

module.exports = { watch };
`;
