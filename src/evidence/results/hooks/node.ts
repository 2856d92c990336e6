import { source } from './source.ts';

/** Loaded into every Node process of the command. It waits to see whether the process is a test runner. */
export const NODE_PRELOAD = source`
'use strict';
function start() {
  const { ChildProcess } = require('child_process');
  const Module = require('module');
  const shared = require('./shared.cjs');
  const isTestFile = process.env.VIBE_TEST_CHILD === '1';
  delete process.env.VIBE_TEST_CHILD;
  process.execArgv = shared.withoutPreload(process.execArgv);
  if (!isTestFile && !(process.env.NODE_OPTIONS || '').includes(shared.preload)) return;
  // Under a runner that we do not know, any runner that starts is part of a test.
  if (/\/\.bin\/(ava|tape?|uvu|jasmine|qunit|lab)$/.test(process.argv[1] || '')) return shared.restoreEnvironment();
  shared.watchExit();
  const nodeTest = require('./node-test.cjs');
  nodeTest.watch(isTestFile);
  if (isTestFile) return shared.restoreEnvironment();

  // Launchers such as cross-env and yarn replace NODE_OPTIONS, or put their own node first on PATH.
  const spawn = ChildProcess.prototype.spawn;
  ChildProcess.prototype.spawn = function (options) {
    if (shared.state.runner) nodeTest.beforeSpawn(options);
    else if (options && options.envPairs) options.envPairs = shared.withHooks(options.envPairs);
    return spawn.apply(this, arguments);
  };

  const load = Module.prototype.load;
  Module.prototype.load = function (file) {
    const result = load.apply(this, arguments);
    if (file.endsWith('/jest-config/build/index.js')) require('./jest.cjs').watchConfig(this.exports);
    else if (file.endsWith('/@jest/reporters/build/index.js')) require('./jest.cjs').watchReporters(this.exports);
    else if (/\/mocha\/lib\/mocha\.c?js$/.test(file)) require('./mocha.cjs').watch(this.exports);
    else if (/\/mocha\/.*\/buffered-worker-pool\.c?js$/.test(file)) require('./mocha.cjs').watchWorkers(this.exports);
    return result;
  };
  if (/\/vitest(\.mjs|\/dist\/cli[\w-]*\.m?js)?$/.test(process.argv[1] || '')) require('./vitest.cjs').watch();
}
try {
  if (require('worker_threads').isMainThread) start();
} catch {
  // A process that may not read these files, as under --permission, runs as it would without them.
}
`;

/** What the hooks of the Node runners share. `readers/records.ts` reads what `begin` writes. */
export const NODE_SHARED = source`
'use strict';
// Taken now, because tests replace these with fakes.
const { existsSync, openSync, readFileSync, realpathSync, writeSync } = require('fs');
const { resolve } = require('path');
const { stringify } = JSON;
const started = Date.now();

const hooks = resolve(__dirname, '../..');
const preload = __dirname + '/preload.cjs';
const option = '--require "' + preload + '"';
const state = { runner: undefined, end: undefined };
const lines = (file) => readFileSync(hooks + '/' + file, 'utf8').split('\n').filter(Boolean);
const root = lines('out/root')[0];
const only = existsSync(hooks + '/only') ? new Set(lines('only').map((file) => resolve(root, file))) : undefined;
const isOurs = (entry) => entry.includes('/.vibe-test-hooks/');

function real(file) {
  try {
    return realpathSync(file);
  } catch {
    return file;
  }
}

/** Tests then see the user's own variables, and a runner that a test starts is not recorded. */
function restoreEnvironment() {
  const { env } = process;
  const set = (name, value) => (value ? (env[name] = value) : delete env[name]);
  const without = (text, word) => text.replace(word + ' ', '').replace(' ' + word, '').replace(word, '');
  for (const name of ['PATH', 'PYTHONPATH'])
    if (env[name]) set(name, env[name].split(':').filter((entry) => !isOurs(entry)).join(':'));
  if (env.NODE_OPTIONS) set('NODE_OPTIONS', without(env.NODE_OPTIONS, option));
  if (env.GRADLE_OPTS) set('GRADLE_OPTS', without(env.GRADLE_OPTS, '-Dorg.gradle.configuration-cache=false'));
  delete env.VIBE_TEST_HOOKS;
}

function withHooks(pairs) {
  const value = (name) => (pairs.find((pair) => pair.startsWith(name + '=')) || '').slice(name.length + 1);
  const [path, options] = [value('PATH').split(':'), value('NODE_OPTIONS')];
  if (!value('VIBE_TEST_HOOKS') || !value('PATH')) return pairs;
  const shim = hooks + '/bin/node';
  return pairs
    .filter((pair) => !/^(PATH|NODE_OPTIONS)=/.test(pair))
    .concat('PATH=' + [shim, ...path.filter((entry) => entry !== shim)].join(':'))
    .concat('NODE_OPTIONS=' + (options.includes(preload) ? options : (option + ' ' + options).trim()));
}

const withoutPreload = (args) =>
  args.filter((arg, index) => !arg.endsWith(preload) && !(arg === '--require' && args[index + 1] === preload));

/** Starts a report. It gets its end marker when the process exits, if the runner has set "finished" by then. */
function begin(runner) {
  state.runner = runner;
  restoreEnvironment();
  const name = [started, process.pid, process.hrtime()[1]].join('-');
  const descriptor = openSync(hooks + '/out/' + name + '.jsonl', 'ax');
  const write = (record) => {
    try {
      writeSync(descriptor, stringify(record) + '\n');
    } catch {
      report.lost = true;
    }
  };
  const report = {
    finished: false,
    test(test) {
      const message = test.status === 'failed' ? String(test.message || '').slice(0, 8000) : undefined;
      write({ type: 'test', ...test, message });
    },
    problem: (text) => write({ type: 'problem', text: String(text).slice(0, 8000) }),
  };
  write({ type: 'start', runner, folder: process.cwd() });
  state.end = (code) => {
    if (report.atExit) report.atExit();
    const failed = Boolean(Number(process.exitCode === undefined ? code : process.exitCode)) && !report.explained;
    if (report.finished && !report.lost) write({ type: 'end', failed });
  };
  return report;
}

/**
 * Runners set their status in listeners of their own, so the end must come after all of them. This has to run before
 * any package loads, because signal-exit puts back the function that it saw then.
 */
function watchExit() {
  const inherited = Object.getPrototypeOf(process);
  const own = Object.getOwnPropertyDescriptor(process, 'emit');
  function emit(event, code) {
    const result = (own ? own.value : inherited.emit).apply(this, arguments);
    const { end } = state;
    if (end && event === 'exit' && this === process && process._exiting) {
      state.end = undefined;
      end(code);
    }
    return result;
  }
  Object.defineProperty(process, 'emit', { value: emit, configurable: true, writable: true });
}

const isWanted = (file) => !only || only.has(file) || only.has(real(file));
const messageOf = (error) => (error && error.message ? (error.name || 'Error') + ': ' + error.message : String(error));
const kindOf = (error) => (error && /Assertion|ERR_ASSERTION/.test(error.name + error.code) ? 'assertion' : 'error');

module.exports = {
  preload, state, only, real, isWanted, restoreEnvironment, withHooks, withoutPreload, begin, watchExit, messageOf, kindOf,
};
`;
