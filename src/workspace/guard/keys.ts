import { createMasker } from '../../core/secrets.ts';

const RUNS_PROGRAMS = new RegExp(
  [
    String.raw`^(alias|pager|include|includeif|hook|url)\.`,
    String.raw`^core\.(sshcommand|pager|editor|hookspath|fsmonitor|gitproxy|askpass|alternaterefscommand|attributesfile|worktree)\b`,
    String.raw`\.(helper|program|command|cmd|driver|textconv|external|clean|smudge|process|editor|tool|uploadpack|receivepack|packobjectshook|difffilter|update|vcs)( |$)`,
    String.raw`^(hooks/|info/attributes|\.git pointer)`,
    String.raw`\(in core\.(hookspath|attributesfile)\b`,
  ].join('|'),
  'i',
);

const CREDENTIAL =
  /\.(extraheader|[\w-]*(password|passwd|pass|passphrase|token|secret|(api|access|private|secret)-?key)|cookie|authorization)( |$)/i;

export function runsPrograms(key: string): boolean {
  return RUNS_PROGRAMS.test(key);
}

/** Git and its users write these in the normal course of things, and neither can start a program. */
export function mayDiffer(key: string): boolean {
  return key.startsWith('branch.vibe/') || key === 'core.repositoryformatversion';
}

/** What may be stored and shown of a key or its value. */
export function masked(text: string, key = ''): string {
  if (CREDENTIAL.test(key)) return '***';
  return createMasker()
    .maskSecretsAndPatterns(text)
    .replace(/\b(password|secret)=\S+/gi, '$1=***')
    .replace(/^[^\s/:@]+:[^\s/@]+@/gm, '***@') // A proxy's address needs no scheme.
    .slice(0, 1000);
}
