import * as z from 'zod';
import type { PackageRequest } from '../core/packages.ts';
import type { Tool, ToolContext, ToolResult } from '../core/tool.ts';
import { defineTool, type MaskSecrets } from './define.ts';
import { refusal } from './failure.ts';

export const PACKAGE_RULE = 'package-request';

/** Wide enough for every registry. Each package manager has a narrower pattern of its own. */
const NAME = /^@?[a-z0-9]([\w./~-]{0,148}\w)?$/i;
const VERSION = /^(\^|~=?|>=|==?)?v?\d[\w.+!-]{0,63}$/;
/** npm and pip read these as files. */
const ARCHIVE = /\.(tgz|tbz|txz|tlz|tar(\.\w+)?|zip|whl|egg)$/i;

export type Install = (request: PackageRequest & { manifest?: string }, context: ToolContext) => Promise<ToolResult>;

const REQUEST = z.strictObject({
  name: z.string().describe('Its name in the registry, with no version.'),
  version: z.string().optional().describe('Such as 2.1.0, or 2 for the newest 2.x. Default: the newest.'),
  dev: z.boolean().optional().describe('For a new package that only tests or tools need.'),
});
const WITH_MANIFEST = REQUEST.extend({
  manifest: z.string().optional().describe("Such as web/package.json. Default: those that name it, or the project's."),
});

/** `manifests` is how many the repository has. With one there is nothing to choose. */
export function installPackageTool(maskSecrets: MaskSecrets, install: Install, manifests: number): Tool {
  return defineTool(maskSecrets, {
    name: 'install_package',
    description:
      "Adds a package from the project's registry, or changes its version, and updates the manifest and the lockfile. The checks then run against it, which they do not after an edit by hand. No install script runs. Your sandbox is restarted, so /tmp is emptied and background processes end.",
    needs: 'write',
    schema: manifests > 1 ? WITH_MANIFEST : REQUEST,
    run({ version: given = '', ...request }, context) {
      const version = ['', 'latest', '*'].includes(given) ? undefined : given;
      if (!NAME.test(request.name) || /\.\.|\/[./]/.test(request.name) || ARCHIVE.test(request.name))
        throw refusal(PACKAGE_RULE, 'name must be a package name alone, with no version, address, path or flag.');
      if (version !== undefined && (!VERSION.test(version) || ARCHIVE.test(version)))
        throw refusal(PACKAGE_RULE, 'version must be one such as 2.1.0, ^2.1 or 2; leave it out for the newest.');
      return install({ ...request, ...(version && { version }) }, context);
    },
  });
}
