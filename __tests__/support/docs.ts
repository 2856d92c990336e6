import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './machine.ts';

/** The first code block in this language on a page of the manual. */
export function exampleIn(page: string, language: string): string {
  const text = readFileSync(join(projectRoot, 'docs', page), 'utf8');
  const [, code] = new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(text) ?? [];
  if (code === undefined) throw new Error(`${page} has no ${language} block.`);
  return code;
}
