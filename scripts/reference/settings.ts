import { OUTPUTS } from '../../src/core/outcome.ts';
import { publicName } from '../../src/core/settings/names.ts';
import { SETTING_KEYS, SETTINGS, type SettingKey } from '../../src/core/settings/schema.ts';

export function defaultOf(key: SettingKey): string {
  const { fallback } = SETTINGS[key];
  const values = fallback === undefined ? [] : [fallback].flat();
  return values.map((value) => `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``).join(', ');
}

const INTRODUCTION = `# Settings

<!-- Generated from src/core/settings/schema.ts by \`npm run bundle\`. -->

Each setting has one name, used as an input of the Action (\`max-turns: 40\`), a flag (\`--max-turns 40\`) and a key in a
config file (\`max-turns = 40\`). The first source that sets a name wins:

1. Inputs and flags.
2. The operator's file, named by the input \`config\` or by \`--config\`. It may set every name.
3. \`.vibe/config.toml\`. It is read from the default branch's git objects (locally, the base commit), so neither a pull
   request nor the agent can change it. It cannot set a name marked †.

Lists take commas or line breaks. \`setup\` and \`verify\` are shell scripts that stop at the first failing line. An empty
value means unset. Names and words match in any letter case, and \`_\` stands for \`-\`. A bad value or an unknown name is
refused before any cost.
`;

const CONCLUSIONS = `| Conclusion | Meaning | Exit code |
| --- | --- | --- |
| \`success\` | The change is ready. \`verify\` has no new failure, or no check is set | 0 |
| \`no-changes\` | The tree is unchanged, and the agent's answer is posted | 0 |
| \`skipped\` | The event is not for Vibe Runner, or its actor may not start a run | 0 |
| \`incomplete\` | The agent stopped early, or left work out; \`verify\` fails or does not apply; or a required proof is missing. The work goes into a draft | 1 |
| \`blocked\` | The config guard or the secret scan refused. Nothing is pushed | 1 |
| \`error\`, \`cancelled\` | Anything else. The work so far is in the Proposal | 1, or 2 for a bad setting |
`;

export function renderSettings(): string {
  const settings = SETTING_KEYS.map((key) => {
    const { operatorOnly, description } = SETTINGS[key];
    return `| \`${publicName(key)}\`${operatorOnly ? ' †' : ''} | ${defaultOf(key)} | ${description} |\n`;
  });
  const outputs = Object.entries(OUTPUTS).map(([name, meaning]) => `| \`${name}\` | ${meaning} |\n`);
  return [
    INTRODUCTION,
    `| Setting | Default | Meaning |\n| --- | --- | --- |\n${settings.join('')}`,
    '## Outputs\n\nThe Action sets these, and `--json` prints them as one object of strings.\n',
    `| Output | Meaning |\n| --- | --- |\n${outputs.join('')}`,
    CONCLUSIONS,
  ].join('\n');
}
