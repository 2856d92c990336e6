import type { Plugin } from 'esbuild';

/** Gives a bundle the `require` that `onDemand`, and bundled CommonJS packages, call. */
export const REQUIRE_BANNER =
  "import { createRequire as __createRequire } from 'node:module';\nconst require = __createRequire(import.meta.url);";

/**
 * Leaves the matching modules out of the bundle, and loads each when a module that uses it is first needed. A plain
 * external import is hoisted to the top, so `policy check` would wait for an HTTP server and PostgreSQL's driver.
 * A module that `locate` gives no path for is bundled after all.
 */
export function onDemand(filter: RegExp, locate = (name: string): string | undefined => name): Plugin {
  return {
    name: 'on-demand',
    setup(bundler) {
      bundler.onResolve({ filter }, ({ path, namespace, kind }) => {
        const located = locate(path);
        if (kind === 'entry-point' || located === undefined) return undefined;
        return kind === 'import-statement' && namespace !== 'on-demand'
          ? { path, namespace: 'on-demand' }
          : { path: located, external: true };
      });
      bundler.onLoad({ filter: /./, namespace: 'on-demand' }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
    },
  };
}
