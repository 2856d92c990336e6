import type { SandboxReport } from '../core/report.ts';
import { type MarkdownEscaper, shrinkToFit } from './escaper.ts';
import { bullets, commaList, count, folded, indented, paragraphs } from './lists.ts';
import { messageParts } from './message.ts';

const NESTED = '  ';

export function sandboxSection(sandbox: SandboxReport | null, md: MarkdownEscaper, most: number): string {
  if (!sandbox) return '### Sandbox\n\nThe run ended before a sandbox was started.';
  const { allowedCommands, denials, digest, image, neededNetwork, plugins, setup, toolchains } = sandbox;
  const { services = [], systemPackages = [], prepare = [], notes = [] } = sandbox;
  const names = (items: readonly string[], share: number): string =>
    commaList(items, most * share, (item) => md.code(item, 100));
  const commands = (items: readonly string[], share: number): string =>
    commaList(items, most * share, (item) => md.command(item, 100));
  const lines = [
    `- **Runner:** ${runner(sandbox, md)}`,
    image && `- **Image:** ${md.code(image)}${digest ? ` ${md.code(digest)}` : ''}`,
    toolchains.length > 0 && `- **Toolchains:** ${names(toolchains, 0.03)}`,
    systemPackages.length > 0 && `- **System packages:** ${names(systemPackages, 0.03)}`,
    services.length > 0 &&
      `- **Services:** ${commaList(services, most * 0.08, ({ name, image }) => `${md.code(name, 70)} (${md.code(image, 100)})`)}`,
    `- **Network:** ${network(sandbox, md)}`,
    setup && setupItem(setup, md, most * 0.06),
    prepare.length > 0 && `- **Prepare:** ${commands(prepare, 0.04)}`,
    notes.length > 0 && '- **Notes:**',
    bullets(notes, most * 0.2, (note) => noteItem(note, md, most * 0.1), NESTED),
    plugins.length > 0 && `- **Plugins, on the host:** ${names(plugins, 0.06)}`,
    allowedCommands === 'any' && '- **Allowlist:** ⚠️ `any`, so only the other rules applied',
    `- **Denied:** ${denials.length > 0 ? count(denials.length, 'call') : 'nothing'}`,
    bullets(
      denials,
      most * (notes.length + services.length + prepare.length + systemPackages.length > 0 ? 0.15 : 0.45),
      ({ tool, input, rule, reason }) =>
        `${tool === 'bash' ? '' : `${md.code(tool, 40)} `}${md.command(input)} by the rule ${md.code(rule, 60)}. ${md.words(reason, 240)}`,
      NESTED,
    ),
    neededNetwork.length > 0 &&
      `- **Needed a network:** ${commands(neededNetwork, 0.08)}. Fetch what is missing in \`setup\`, which runs before the agent starts.`,
    allowedCommands !== 'any' && `- **Allowlist:** ${names(allowedCommands, 0.2) || 'shell built-ins only'}`,
  ];
  const details = lines.filter(Boolean).join('\n');
  const isClean = sandbox.runner === 'container' && sandbox.network === 'none' && allowedCommands !== 'any';
  return paragraphs('### Sandbox', isClean ? folded(summaryOf(sandbox), details) : details);
}

function setupItem(
  { script, network: name }: NonNullable<SandboxReport['setup']>,
  md: MarkdownEscaper,
  most: number,
): string {
  if (!script.trim().includes('\n')) return `- **Setup:** ${md.command(script)}, ${setupNetwork(name, md)}`;
  const block = shrinkToFit(md.clean(script).trim(), most, (part) =>
    indented(md.block(part, Infinity, { language: 'sh' }), NESTED),
  );
  return `- **Setup,** ${setupNetwork(name, md)}:\n${block}`;
}

function noteItem(note: string, md: MarkdownEscaper, most: number): string {
  const { text, output } = messageParts(note, md, note.includes('\n') ? most : 400);
  return output ? `${text}\n${indented(output, NESTED + NESTED)}` : text;
}

function summaryOf({ services = [], denials, notes = [], neededNetwork, plugins }: SandboxReport): string {
  const counts = [
    services.length > 0 && count(services.length, 'service'),
    plugins.length > 0 && `${count(plugins.length, 'plugin')} on the host`,
    denials.length > 0 && `${count(denials.length, 'call')} denied`,
    neededNetwork.length > 0 && `${count(neededNetwork.length, 'command')} needed a network`,
    notes.length > 0 && count(notes.length, 'note'),
  ];
  return ['✅ A container with no network', ...counts].filter(Boolean).join(' · ');
}

function runner({ runner: kind, engine, readOnly }: SandboxReport, md: MarkdownEscaper): string {
  if (kind === 'host') return '🚨 **the host, with no container.** Commands could reach all that the job can';
  return `${md.code(engine ?? kind, 60)}${readOnly ? ', with a read-only workspace' : ''}`;
}

function network({ runner: kind, network: name }: SandboxReport, md: MarkdownEscaper): string {
  if (kind === 'host') return "🚨 **the host's own**";
  return name === 'none' ? 'none' : `🚨 **on**, ${md.code(name, 100)}`;
}

function setupNetwork(name: string, md: MarkdownEscaper): string {
  return name === 'none' ? 'with no network' : `on the network ${md.code(name, 100)}`;
}
