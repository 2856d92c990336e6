import { expect, test } from '@jest/globals';
import { repositoriesIn } from '../../src/service/campaigns/input.ts';

test.each([
  ['lines and comments', '# Ours\r\nacme/shop # first\r\n\r\nacme/web\r\n'],
  ['commas', 'acme/shop, acme/web,'],
  ["a spreadsheet's quotes and empty cells", '"acme/shop";""\r\n"acme/web";""\r\n'],
])('a list of repositories with %s', (_, text) => {
  expect(repositoriesIn(text)).toEqual(['acme/shop', 'acme/web']);
});
