// Keys that a person's everyday git writes between a run and its merge. None can run a program or redirect anything.
import type { ConfigChange } from '../../core/report.ts';

const HARMLESS =
  /^(user\.(name|email)|pull\.(rebase|ff)|push\.(default|autosetupremote)|branch\..+\.(merge|rebase|description|vscode-merge-base|github-pr-[a-z-]+)|remote\..+\.gh-resolved)$/;

/** `remotes` are the repository's. A branch's remote may also be an address, which would redirect it. */
export function isEveryday({ key, after }: ConfigChange, remotes: readonly string[]): boolean {
  if (HARMLESS.test(key)) return true;
  const namesRemote = /^(branch\..+\.(remote|pushremote)|remote\.pushdefault)$/.test(key);
  return namesRemote && (after === null || after === '.' || remotes.includes(after));
}
