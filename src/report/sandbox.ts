import type { SandboxReport } from '../core/report.ts';
import { bullets, commaList, count, paragraphs } from './lists.ts';
import type { Pen } from './pen.ts';

const NESTED = '  ';

/** A longer allowlist is folded away, since it would bury the denials. */
const SHORT_ALLOWLIST = 12;

export function sandboxSection(sandbox: SandboxReport | null, pen: Pen, most: number): string {
  if (!sandbox) return '### Sandbox\n\nThe run ended before a sandbox was started.';
  const { allowedCommands, denials, digest, image, neededNetwork, plugins, setup, toolchains } = sandbox;
  const names = (items: readonly string[], share: number): string =>
    commaList(items, most * share, (item) => pen.code(item, 100));
  const folded = allowedCommands !== 'any' && allowedCommands.length > SHORT_ALLOWLIST;
  const lines = [
    `- **Runner:** ${runner(sandbox, pen)}`,
    image && `- **Image:** ${pen.code(image)}${digest ? ` ${pen.code(digest)}` : ''}`,
    toolchains.length > 0 && `- **Toolchains:** ${names(toolchains, 0.03)}`,
    `- **Network:** ${network(sandbox, pen)}`,
    setup && `- **Setup:** ${pen.code(setup.script.trim())}, ${setupNetwork(setup.network, pen)}`,
    plugins.length > 0 && `- **Plugins, on the host:** ${names(plugins, 0.06)}`,
    allowedCommands === 'any' && '- **Allowlist:** ⚠️ `any`, so only the other rules applied',
    allowedCommands !== 'any' && !folded && `- **Allowlist:** ${names(allowedCommands, 0.2) || 'shell built-ins only'}`,
    `- **Denied:** ${denials.length > 0 ? count(denials.length, 'call') : 'nothing'}`,
    bullets(
      denials,
      most * 0.45,
      ({ tool, input, rule, reason }) =>
        `${tool === 'bash' ? '' : `${pen.code(tool, 40)} `}${pen.code(input)} by the rule ${pen.code(rule, 60)}. ${pen.words(reason, 240)}`,
      NESTED,
    ),
    neededNetwork.length > 0 &&
      `- **Needed a network:** ${names(neededNetwork, 0.08)}. Fetch what is missing in \`setup\`, which runs before the agent starts.`,
  ];
  return paragraphs(
    '### Sandbox',
    lines.filter(Boolean).join('\n'),
    folded &&
      paragraphs(
        `<details><summary>Allowlist: ${count(allowedCommands.length, 'program')}</summary>`,
        names(allowedCommands, 0.2),
        '</details>',
      ),
  );
}

function runner({ runner: kind, engine, readOnly }: SandboxReport, pen: Pen): string {
  if (kind === 'host') return '🚨 **the host, with no container.** Commands could reach all that the job can';
  return `${pen.code(engine ?? kind, 60)}${readOnly ? ', with a read-only workspace' : ''}`;
}

function network({ runner: kind, network: name }: SandboxReport, pen: Pen): string {
  if (kind === 'host') return "🚨 **the host's own**";
  return name === 'none' ? 'none' : `🚨 **on**, ${pen.code(name, 100)}`;
}

function setupNetwork(name: string, pen: Pen): string {
  return name === 'none' ? 'with no network' : `on the network ${pen.code(name, 100)}`;
}
