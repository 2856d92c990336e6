import { WRAPPERS } from '../../src/policy/programs/wrappers.ts';
import { RULE_GROUPS } from '../../src/policy/rules/index.ts';
import { listed, type Rule } from '../../src/policy/rules/rule.ts';

const INTRODUCTION = `<!-- Generated from src/policy by scripts/reference/policy-rules.ts. Edit those, then run \`npm run bundle\`. -->

# Shell policy

Every command that the agent asks for is judged before it runs. A refusal goes back to the model with what would work
instead, and into the pull request's report.

The policy is a guard rail and not a sandbox: interpreters, test runners and script files run whatever the agent writes
into them. The container is the boundary. See [Security](security.md).

## Checking a command

\`\`\`sh
vibe-runner policy check 'rm -rf build'     # prints "allowed", exits 0
vibe-runner policy check 'rm -rf "$OUT"'    # prints "denied (remove-path): …", exits 1
\`\`\`

With \`--jsonl\` it answers each line of standard input with one line, and exits 0 whatever the verdicts. A line may set
\`allowed-commands\` and \`allow-network\`. A malformed line is denied with the rule \`bad-input\`.

\`\`\`console
$ echo '{"command": "git status", "allowed-commands": ["git"]}' | vibe-runner policy check --jsonl
{"allowed":true,"rule":null,"reason":null}
\`\`\`

Three [settings](settings.md) shape the verdict: \`allowed-commands\`, \`blocked-commands\` and the network's. Under
\`allowed-commands: any\` only the \`allowlist\` rule is off. With \`auto\` in a container, four rules allow
[everyday commands](security.md#everyday-commands). The examples on this page show the verdicts without them.

## How a command is read

The text is parsed as bash. Every simple command in it is judged, reachable or not: in lists, pipelines, conditions and
loops, in substitutions and expansions, and in the strings given to a shell's \`-c\`, \`eval\`, \`trap\`, \`watch\`,
\`flock -c\` and \`script -c\`. A quoted here-document is data.

The commands inside \`find -exec\` and behind these wrappers are judged too: ${listed([...Object.keys(WRAPPERS), 'xargs'].sort())}.

A **safe path** holds none of \`\` $ \` * ? [ { ~ \`\`, quoted or not, and lies inside \`/workspace\`. In a container the
private \`/tmp\` is safe too; on the host runner it is not.

A relative path must be safe in every directory that the shell could be in at that point:

| Command | Verdict | Why |
| --- | --- | --- |
| \`cd lib && rm ../a\` | allowed | \`rm\` runs only in \`lib\` |
| \`cd lib \\|\\| exit; rm ../a\` | allowed | The same |
| \`cd lib; rm ../a\` | denied | If \`cd\` fails, \`../a\` is outside |
| \`(cd lib); rm ../a\` | denied | The subshell's \`cd\` is over |
| \`cd lib; make; cd ..\` | allowed | A \`cd\` is judged as if the earlier ones succeeded; a write after it is not |

## Rules

The first rule that objects to any part of the command answers. The tests hold each example to its verdict. In the
examples, ⏎ is a line break.`;

const LIMITS = `## Limits

- The policy reads no file. It does not follow links, and does not look into a script that is run or sourced.
- It does not know what a program will print. Such output is refused as a program's name, a script or a path to remove,
  but passes as an ordinary argument, as input to \`xargs\` and as a value in arithmetic.
- It knows the writing programs by name. \`python -c\`, \`make\` or \`npm exec\` can write anywhere that the container lets
  them, and start anything.
- Every script is parsed by bash's rules, including those for fish, csh, PowerShell and Windows' \`cmd\`. Where a plain
  \`sh\` would find a command inside \`((…))\` or \`[[…]]\`, only the \`blocked\` and \`network\` rules see it.

Its speed and how often it refuses honest commands are in [Measurements](measurements.md#the-shell-policy).`;

const MAX_EXAMPLE_LENGTH = 70;

function cell(text: string): string {
  return text.replaceAll('|', '\\|');
}

function code(command: string): string {
  const text = command.replaceAll('\n', '⏎');
  return text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``;
}

function examples(commands: readonly string[]): string {
  const shown = (command: string) =>
    command.length <= MAX_EXAMPLE_LENGTH
      ? code(command)
      : `${code(`${command.slice(0, 20)}…`)} (${command.length.toLocaleString('en-US')} characters)`;
  return commands.map(shown).join('<br>');
}

function row({ id, denies, reason, examples: { deny, allow, policy } }: Rule): string {
  const names = policy?.blockedCommands ?? policy?.allowedCommands;
  const given = Array.isArray(names) ? ` In the examples the setting is ${listed(names)}.` : '';
  const why = `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
  return `| ${[`\`${id}\``, denies + given, why, examples(deny), examples(allow)].map(cell).join(' | ')} |`;
}

/** The whole text of docs/shell-policy.md. */
export function renderPolicyRules(): string {
  const header = '| Rule | Refuses | Why | Denied | Allowed |\n| --- | --- | --- | --- | --- |';
  const tables = RULE_GROUPS.map(({ title, rules }) => `### ${title}\n\n${header}\n${rules.map(row).join('\n')}`);
  return `${[INTRODUCTION, ...tables, LIMITS].join('\n\n')}\n`;
}
