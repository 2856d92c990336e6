import { source } from './source.ts';

/**
 * Listens to the stream of events that node:test gives its reporters. A `--test-reporter` of ours would replace the
 * default one, and clash with the user's. Each test file's process writes its own report, so one that exits early shows.
 */
export const NODE_TEST_HOOK = source`
'use strict';
const { readFileSync } = require('fs');
const { resolve } = require('path');
const { Readable } = require('stream');
const { fileURLToPath } = require('url');
const shared = require('./shared.cjs');

const folder = process.cwd();
const queued = new Set();
/** The files that this process has started a process for, with the end of what each wrote to stderr. */
const children = new Map();
const pathOf = (file) => resolve(folder, file.startsWith('file:') ? fileURLToPath(file) : file);

function watch(isTestFile) {
  const inherited = Object.getPrototypeOf(Readable.prototype);
  function emit(type) {
    if (typeof type !== 'string' || !type.startsWith('test:') || this.constructor.name !== 'TestsStream')
      return inherited.emit.apply(this, arguments);
    delete Readable.prototype.emit;
    if (!shared.state.runner) listen(this, isTestFile);
    return this.emit(...arguments);
  }
  Object.defineProperty(Readable.prototype, 'emit', { value: emit, configurable: true, writable: true });
}

function listen(stream, isTestFile) {
  const report = shared.begin('node:test');
  const entry = process.argv[1] && !process.execArgv.includes('--test') ? shared.real(process.argv[1]) : undefined;
  const open = [];
  const filesWithTests = new Set();
  stream.on('test:enqueue', ({ name, nesting }) => isTestFile || nesting > 0 || queued.add(pathOf(name)));
  stream.on('test:plan', ({ nesting }) => (report.finished = report.finished || nesting === 0));
  stream.on('test:start', ({ name, nesting }) => {
    if (open[nesting - 1]) open[nesting - 1].isParent = true;
    open[nesting] = { name };
  });
  stream.on('test:stderr', ({ file, message }) => {
    const path = pathOf(file || '');
    if (children.has(path)) children.set(path, (children.get(path) + message).slice(-1900));
  });
  stream.on('test:diagnostic', ({ message }) => {
    if (/^(Error|Warning): .*(asynchronous activity|does not meet threshold)/s.test(message)) report.problem(message);
  });
  stream.on('test:pass', (data) => ended(data, false));
  stream.on('test:fail', (data) => ended(data, true));

  function ended(data, failed) {
    const { error, type, attempt } = data.details || {};
    const isSet = (flag) => flag !== undefined && flag !== false;
    const skipped = isSet(data.todo) || (!failed && (isSet(data.skip) || isSet(data.expectFailure)));
    if (children.size > 0) {
      if (failed && !skipped) report.explained = true;
      if (data.nesting === 0 && children.has(pathOf(data.name))) return fileEnded(pathOf(data.name), error);
      return filesWithTests.add(pathOf(data.file || ''));
    }
    // Its tests tell of a failure that is theirs, and of a hook that kept them from running.
    const failedByItself = failed && error.failureType !== 'subtestsFailed';
    const blocked = failed && (open[data.nesting] || {}).isParent && /running before hook/.test(error.message);
    open.length = data.nesting;
    if (type === 'suite' && (!failedByItself || skipped || blocked)) return;
    const cause = error && error.cause !== undefined ? error.cause : error;
    const file = entry || (data.file && pathOf(data.file));
    const isFile = data.nesting === 0 && pathOf(data.name) === file;
    report.test({
      file,
      name: isFile ? '(file)' : [...open.map((parent) => parent.name), data.name].join(' > '),
      status: skipped ? 'skipped' : failedByItself ? 'failed' : 'passed',
      failure: shared.kindOf(cause),
      message: shared.messageOf(cause),
      retried: attempt > 0,
    });
  }

  function fileEnded(file, error) {
    if (!shared.isWanted(file) || (error && /hookFailed|subtestsFailed/.test(error.failureType))) return;
    const text = readFileSync(file, 'utf8');
    // A script that only asserts is one test. A helper, or a file whose tests are gone, is none.
    const isScript = /\bassert\b/.test(text) && !text.includes('node:test');
    if (!error) return isScript && report.test({ file, name: '(file)', status: 'passed' });
    const message = children.get(file) || error.message;
    const asserted = isScript && message.includes('AssertionError');
    const failure = asserted ? 'assertion' : filesWithTests.has(file) || error.signal ? 'error' : 'load';
    report.test({ file, name: '(file)', status: 'failed', failure, message });
  }
}

/** Hands the hook to the process of a test file. For a file that is not wanted, it starts a process that does nothing. */
function beforeSpawn(options) {
  if (shared.state.runner !== 'node:test') return;
  if (!(options.envPairs || []).some((pair) => pair.startsWith('NODE_TEST_CONTEXT='))) return;
  const file = options.args.slice(1).map(pathOf).filter((path) => queued.has(path)).pop();
  if (!file) return;
  children.set(file, '');
  if (!shared.isWanted(file)) return Object.assign(options, { file: '/bin/sh', args: ['sh', '-c', ':'] });
  options.args = [options.args[0], '--require', shared.preload, ...shared.withoutPreload(options.args.slice(1))];
  options.envPairs.push('VIBE_TEST_CHILD=1');
}

module.exports = { watch, beforeSpawn };
`;
