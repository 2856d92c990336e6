import { stringify } from 'yaml';
import { OUTPUTS } from '../../src/core/outcome.ts';
import { publicName } from '../../src/core/settings/names.ts';
import { SETTING_KEYS, SETTINGS } from '../../src/core/settings/schema.ts';
import { defaultOf } from './settings.ts';

export function renderActionYml(): string {
  // Only the token has a default here: any other would hide the value in the repository's config file.
  const inputs = SETTING_KEYS.map((key) => {
    const fallback = defaultOf(key);
    const description = `${SETTINGS[key].description}${fallback && ` Default: ${fallback}.`}`;
    return [publicName(key), { description, ...(key === 'githubToken' && { default: '${{ github.token }}' }) }];
  });
  const action = {
    name: 'Vibe Runner',
    description:
      'Turns a labelled issue, a schedule or a PR comment into a pull request, with a coding agent in a hardened container.',
    branding: { icon: 'git-pull-request', color: 'purple' },
    inputs: {
      ...Object.fromEntries(inputs),
      config: { description: "The operator's config file, which may set every name." },
    },
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action.js', post: 'dist/action.js' },
  };
  return `# Generated from src/core/settings/schema.ts by \`npm run bundle\`.\n${stringify(action, { lineWidth: 0 })}`;
}
