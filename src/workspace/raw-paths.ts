// A file name is bytes, and need not be UTF-8. Paths that go back to git or the file system are therefore kept as
// latin1 strings, one character a byte, and decoded only to be matched or shown.
export function rawPaths(output: Buffer): string[] {
  return output
    .toString('latin1')
    .split('\0')
    .filter((path) => path !== '');
}

export function rawInput(paths: readonly string[]): Buffer {
  return Buffer.from(paths.map((path) => `${path}\0`).join(''), 'latin1');
}

export function readable(raw: string): string {
  return Buffer.from(raw, 'latin1').toString();
}

export function onDisk(root: string, raw: string): Buffer {
  return Buffer.concat([Buffer.from(`${root}/`), Buffer.from(raw, 'latin1')]);
}

/** `a/b/c` gives `a`, `a/b` and `a/b/c`. */
export function lineage(path: string): string[] {
  const parts = path.split('/');
  return parts.map((_, index) => parts.slice(0, index + 1).join('/'));
}
