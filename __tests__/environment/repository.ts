import { decodeText } from '../../src/core/text-file.ts';
import { planEnvironment } from '../../src/environment/plan.ts';

/** Plans for a commit with these files. An object is written as JSON; a file that begins with `#!` is executable. */
export function planFor(contents: Record<string, string | object>, settings: Record<string, string> = {}) {
  const texts = new Map(
    Object.entries(contents).map(([path, text]) => [
      path,
      typeof text === 'string' ? decodeText(Buffer.from(text)) : JSON.stringify(text),
    ]),
  );
  const paths = [...texts.keys()];
  const executables = paths.filter((path) => texts.get(path)?.startsWith('#!'));
  return planEnvironment(
    { paths, executables, read: async (path) => texts.get(path) },
    { image: 'auto', setup: 'auto', verify: 'auto', ...settings },
  );
}

export const APP = { scripts: { test: 'jest' }, devDependencies: { jest: '30' } };
