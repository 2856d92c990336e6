const MIB = 1024 * 1024;

/** Fixed bounds, each well above real use. `docs/limits.md` lists them. */
export const LIMITS = {
  changedFiles: 20_000,
  /** The size of all added and changed files in one Proposal. */
  changedBytes: 256 * MIB,
  /** GitHub refuses a larger file. */
  fileBytes: 100 * MIB,
  reportBytes: 32 * MIB,
  configBytes: MIB,
  outputCharacters: 30_000,
  commandSeconds: 600,
  /** The largest file that a command can write. */
  sandboxFileBytes: 4096 * MIB,
  /** A command is stopped when less than this is free, so that the work can still be saved. */
  freeDiskBytes: 64 * MIB,
  /** The size of all entries in the setup cache. One entry may take half. */
  cacheBytes: 10_240 * MIB,
} as const;

export function mebibytes(bytes: number): string {
  return `${Math.ceil(bytes / MIB)} MiB`;
}
