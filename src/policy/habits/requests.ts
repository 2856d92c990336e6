import { readHttpRequest } from '../programs/http-clients.ts';
import { insideGit } from '../rules/git-directory.ts';
import { type Context, first } from '../rules/rule.ts';
import { isDevice, unsafePath } from '../rules/safe-path.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import type { Step } from '../shell/trace.ts';

const LOOPBACK = /^(?:localhost|127(?:\.(?:25[0-5]|2[0-4]\d|1?\d?\d)){3}|0\.0\.0\.0|\[::1\])$/;
/** No `@` may come before the path: what stands before one is a user's name, however much it looks like a host. */
const ADDRESS = /^(?:https?:\/\/)?([\w.-]+|\[::1\])(?::(?:\d+|\$(\w+)|\$\{(\w+)\}))?(?:\/|$|\?[^@$`]*$)/i;
const BASE_VARIABLE = /^\$(?:(\w+)|\{(\w+)\})(?:\/|$)/;
const PROXIES = ['http_proxy', 'https_proxy', 'HTTPS_PROXY', 'all_proxy', 'ALL_PROXY'];

export type RequestVerdict = { readonly isLocal: true } | { readonly isLocal: false; readonly what: string };

/** Whether `curl` or `wget` reaches only loopback or a service. Undefined for another program, and without the habits. */
export function judgeRequest(step: Step<'run'>, context: Context): RequestVerdict | undefined {
  const { policy, variables } = context;
  const request = policy.habits && readHttpRequest(step.name, step.args);
  if (!request) return undefined;
  const unsafeOutput = (file: Argument): string | undefined => {
    if (isDevice(file.value)) return undefined;
    const inGit = insideGit(file, step.places, context);
    const path = inGit === undefined ? unsafePath(file, step.places, policy) : quoted(inGit);
    return path && `writing to ${path}`;
  };
  // A word that splits could bring further addresses or options. A pattern's matches all begin as it does.
  const maySplit = (word: Argument): boolean =>
    word.filled !== undefined || (word.splits && /[$`{(]|^[*?[]/.test(word.value) && !variables.isPlain(word));
  const problem =
    first(request.unknownOptions, (option) => `with the option ${quoted(option)}`) ??
    first(PROXIES, (name) => (variables.isSet(name) ? `with ${quoted(name)} set` : undefined)) ??
    first(step.args, (word) => (maySplit(word) ? `with the computed ${quoted(word.value)}` : undefined)) ??
    first(request.addresses, (word) => (isLocal(word, context) ? undefined : `to ${quoted(word.value)}`)) ??
    first(request.outputs, unsafeOutput);
  if (problem === undefined) return { isLocal: true };
  const what = `${quoted(step.name)} ${problem} (it may make plain requests to \`localhost\` or a service)`;
  return { isLocal: false, what };
}

function isLocal(word: Argument, { policy, variables }: Context): boolean {
  const always = (name: string, holds: (value: string) => boolean): boolean =>
    variables.isPlain({ ...word, opaque: false, splits: false, variables: [name] }) &&
    [...variables.valuesOf(name)].every(holds);
  const isLocalText = (text: string): boolean => {
    const [, host = '', bare, braced] = ADDRESS.exec(text) ?? [];
    const port = bare ?? braced;
    if (port !== undefined && !(/^[a-z]/i.test(port) && always(port, (value) => /^\d+$/.test(value)))) return false;
    const name = host.toLowerCase();
    return LOOPBACK.test(name) || (policy.habits?.services.some((service) => service.toLowerCase() === name) ?? false);
  };
  const [, bare, braced] = BASE_VARIABLE.exec(word.value) ?? [];
  const base = bare ?? braced;
  return base === undefined ? isLocalText(word.value) : variables.isSet(base) && always(base, isLocalText);
}
