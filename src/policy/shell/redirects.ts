import type { Redirection } from 'unbash';
import { argumentOf, literal } from './argument.ts';
import { type Action, quoted, refusal } from './effect.ts';

const DESCRIPTOR = /^(?:\d+-?|-)$/;

/** What a redirect opens. The expansions in it are read separately. */
export function redirectActions(redirect: Redirection): Action[] {
  if (redirect.type === 'HereDoc') {
    if (redirect.closing !== undefined) return [{ kind: 'text', text: literal(redirect.body.text) }];
    return [refusal('syntax', `A here-document with no closing ${quoted(redirect.delimiter?.value ?? '')} line`)];
  }
  if (redirect.target === undefined) return [refusal('syntax', `${quoted(redirect.operator)} with no target`)];
  const target = argumentOf(redirect.target);
  if (redirect.type === 'HereString') return [{ kind: 'text', text: target }];
  if (redirect.operator.endsWith('&') && DESCRIPTOR.test(target.value)) return [];
  const read: Action = { kind: 'read', target };
  const write: Action = { kind: 'write', target, by: 'A redirect' };
  if (redirect.operator === '<>') return [read, write];
  return [redirect.operator.startsWith('<') ? read : write];
}
