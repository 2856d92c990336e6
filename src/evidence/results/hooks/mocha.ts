import { source } from './source.ts';

/** Listens to the events that mocha gives its reporter. Mocha takes one reporter, and that stays the user's. */
export const MOCHA_HOOK = source`
'use strict';
const { readFileSync } = require('fs');
const { resolve } = require('path');
const shared = require('./shared.cjs');

const DEFINES_TESTS = /(^|[^.\w])(describe|context|suite|it|specify|test)(\.\w+)?\s*\(/;
const folder = process.cwd();
/** A test can fail after it has passed, so results are written when the process exits. */
const results = new Map();
let report;
const loadErrors = new Set();
let running = false;

function watch({ prototype }) {
  if (!prototype || shared.state.runner) return;
  const { ui, loadFilesAsync, run } = prototype;
  // The constructor calls this, before any test file loads.
  prototype.ui = function () {
    if (!shared.state.runner) begin();
    return ui.apply(this, arguments);
  };
  prototype.loadFilesAsync = async function () {
    if (!report || running) return loadFilesAsync.apply(this, arguments);
    running = true;
    try {
      await load(this, () => loadFilesAsync.apply(this, arguments));
    } finally {
      running = false;
    }
  };
  prototype.run = function () {
    if (!report || running) return run.apply(this, arguments);
    running = true;
    report.finished = false;
    goOnAfterFailures(this);
    if (shared.only) narrow(this);
    return listen(run.apply(this, arguments));
  };
}

/** With --parallel, the event for a file that did not load does not name the file. */
function watchWorkers({ BufferedWorkerPool: { prototype } }) {
  const { run } = prototype;
  prototype.run = function (file) {
    return run.apply(this, arguments).catch((error) => {
      const died = /^Workerpool /.test(error && error.message);
      if (report && !died) failedToLoad(resolve(folder, file), error);
      throw error;
    });
  };
}

function failedToLoad(file, error) {
  loadErrors.add(error);
  results.set({}, { file, name: '(file)', status: 'failed', failure: 'load', message: shared.messageOf(error) });
}

function begin() {
  report = shared.begin('mocha');
  report.atExit = () => {
    for (const result of results.values()) report.test(result);
    if (loadErrors.size > 0 && !process.exitCode) process.exitCode = 1;
  };
}

/** Files without tests stay, because they may hold hooks that the wanted files need. */
function narrow(mocha) {
  const setup = [].concat(mocha.options.file || []).map((file) => resolve(folder, file));
  const stays = (file) => shared.isWanted(file) || setup.includes(file) || !DEFINES_TESTS.test(readFileSync(file, 'utf8'));
  mocha.files = mocha.files.filter((file) => stays(resolve(folder, file)));
  for (const kind of ['suites', 'tests'])
    mocha.suite[kind] = mocha.suite[kind].filter(({ file }) => !file || shared.isWanted(file));
  mocha.options.failZero = false;
}

/** Each suite takes this from its parent when it is made, so it must come before the files load. */
function goOnAfterFailures(mocha) {
  mocha.options.bail = false;
  mocha.suite.bail(false);
}

async function load(mocha, loadFiles) {
  let file;
  goOnAfterFailures(mocha);
  mocha.suite.on('pre-require', (_context, path) => (file = path && resolve(folder, path)));
  if (!shared.only)
    return loadFiles().catch((error) => {
      failedToLoad(file, error);
      throw error;
    });
  narrow(mocha);
  const { files } = mocha;
  for (const one of files) {
    mocha.files = [one];
    await loadFiles().catch((error) => {
      console.error(error);
      failedToLoad(file, error);
    });
  }
  mocha.files = files;
}

function listen(runner) {
  let bailed = false;
  const add = (test, status, error) => {
    if (status !== 'failed' && results.has(test)) return;
    const titles = test.titlePath ? test.titlePath() : [test.title];
    if (titles.includes('Uncaught error outside test suite'))
      return loadErrors.has(error) || report.problem(shared.messageOf(error));
    // A hook's title names the test that it ran for, which changes when a test is added.
    if (test.type === 'hook') titles.push(titles.pop().replace(/ (for|in) ".*"$/s, ''));
    results.set(test, {
      file: test.file || (test.parent && test.parent.file) || undefined,
      name: titles.join(' > '),
      status,
      failure: shared.kindOf(error),
      message: shared.messageOf(error),
      retried: Boolean(test.currentRetry && test.currentRetry() > 0),
    });
  };
  runner.on('pass', (test) => add(test, 'passed'));
  runner.on('pending', (test) => add(test, 'skipped'));
  const failedHooks = [];
  runner.on('fail', (test, error) => {
    add(test, 'failed', error);
    // A suite can still ask for that in its own code.
    for (let suite = test.parent; suite; suite = suite.parent) bailed = bailed || Boolean(suite._bail);
    if (test.type === 'hook' && test.parent && test.parent.eachTest) failedHooks.push([test, error]);
  });
  runner.on('end', () => {
    // The tests that a hook kept from running fail in its place, so that they have a result in every run.
    for (const [hook, error] of failedHooks.filter(([{ title }]) => title.startsWith('"before')))
      hook.parent.eachTest((test) => {
        const chosen = runner._grep.test(test.fullTitle()) !== Boolean(runner._invert);
        if (!chosen || test.state || results.has(test)) return;
        add(test, test.isPending() ? 'skipped' : 'failed', error);
        if (!test.isPending()) results.delete(hook);
      });
    if (runner._abort || bailed) report.problem('It stopped before all tests had run.');
    running = false;
    report.finished = true;
  });
  return runner;
}

module.exports = { watch, watchWorkers };
`;
