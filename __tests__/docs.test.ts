import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { projectRoot } from './support/machine.ts';

const pages = ['.', 'docs'].flatMap((folder) =>
  readdirSync(join(projectRoot, folder))
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(projectRoot, folder, name)),
);
const anchors = (file: string) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.+)$/gm)].map(([, title = '']) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link between the pages and into the source leads somewhere', () => {
  const links = pages.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].map(
      ([link, path, anchor]) => ({ link, anchor, page, file: path ? join(dirname(page), path) : page }),
    ),
  );
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchors(file).includes(anchor)))).toEqual(
    [],
  );
});
