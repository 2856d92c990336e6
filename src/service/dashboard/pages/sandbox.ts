import { html } from 'hono/html';
import type { SandboxReport } from '../../../core/report.ts';
import { count } from '../../../report/lists.ts';
import { badge, card, code, type Html, listOf, plainText } from './parts.ts';

export function sandboxCard(sandbox: SandboxReport | null): Html | false {
  if (!sandbox) return false;
  const { runner, engine, image, digest, setup, plugins, allowedCommands, denials, neededNetwork } = sandbox;
  const facts: [string, Html | string | false | null][] = [
    ['Runner', `${plainText(engine ?? runner, 60)}${sandbox.readOnly ? ', read-only' : ''}`],
    ['Image', image && code(image)],
    ['Digest', digest && code(digest)],
    ['Network', runner === 'host' ? 'the host’s own' : plainText(sandbox.network, 100)],
    [
      'Setup',
      setup &&
        html`${code(setup.script.trim())} <span class="muted">· network: ${plainText(setup.network, 100)}</span>`,
    ],
    ['Plugins', plugins.length > 0 && code(plugins.join(' '))],
    ['Allowlist', allowlist(allowedCommands)],
  ];
  const body = html`<div class="part">
    <dl class="pairs">${facts.map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>
  </div>
  ${denials.length > 0 && html`<div class="part"><h3 class="toned warn">${count(denials.length, 'call')} denied</h3>${listOf(denials, denial, 20)}</div>`}
  ${neededNetwork.length > 0 && html`<div class="part"><h3 class="toned warn">Needed a network</h3>${listOf(neededNetwork, (command) => code(command, 300), 20)}</div>`}`;
  return card('sandbox', 'Sandbox', verdict(sandbox), body);
}

function verdict({ runner, network }: SandboxReport): Html {
  if (runner === 'host') return badge('bad', 'None: ran on the host');
  return network === 'none' ? badge('good', 'No network') : badge('bad', 'Network on');
}

function allowlist(programs: SandboxReport['allowedCommands']): Html | string {
  if (programs === 'any') return html`<span class="toned warn">any program</span>`;
  if (programs.length === 0) return 'shell built-ins only';
  return html`<details><summary>${count(programs.length, 'program')}</summary>${code(programs.join(' '), 10_000)}</details>`;
}

function denial({ tool, input, rule }: SandboxReport['denials'][number]): Html {
  return html`${code(input, 300)}<p class="muted">${plainText(tool, 60)}, by the rule ${code(rule, 60)}</p>`;
}
