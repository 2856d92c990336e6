import { addNpmPackage, npmrc } from './registries.ts';
import type { PackageServer } from './server.ts';

export const addAnswerPackage = (server: PackageServer) =>
  addNpmPackage(server, '@private/answer', { 'index.js': 'module.exports = 42;\n' });

/** A package whose test fails until ` + 1` leaves `answer.js`. It depends on a private package. */
export function nodePackage(folder = '', manifest: object = {}) {
  return {
    [`${folder}package.json`]: JSON.stringify({
      name: 'app',
      version: '1.0.0',
      scripts: { test: 'node check.js' },
      dependencies: { '@private/answer': '^1.0.0' },
      ...manifest,
    }),
    [`${folder}answer.js`]: "module.exports = require('@private/answer') + 1;\n",
    [`${folder}check.js`]:
      "const answer = require('./answer.js');\nconsole.log(answer);\nprocess.exit(answer === 42 ? 0 : 1);\n",
  };
}

export const nodeProject = (server: PackageServer, manifest?: object) => ({
  '.npmrc': npmrc(server),
  ...nodePackage('', manifest),
});
