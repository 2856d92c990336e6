/** What one agent may do. It travels with every tool call, and each tool checks it before anything else. */
export interface Permissions {
  readonly read: boolean;
  readonly write: boolean;
  readonly execute: boolean;
  readonly network: boolean;
  /** Absolute host paths outside the workspace that may be read, and never written. */
  readonly extraReadPaths: readonly string[];
}

export const PRESETS = {
  /** Commands run on a read-only mount, so executing them writes nothing. */
  readOnly: { read: true, write: false, execute: true, network: false, extraReadPaths: [] },
  local: { read: true, write: true, execute: true, network: false, extraReadPaths: [] },
  all: { read: true, write: true, execute: true, network: true, extraReadPaths: [] },
} as const satisfies Record<string, Permissions>;

export interface Grants {
  readonly readOnly: boolean;
  readonly allowNetwork: boolean;
  readonly network: string;
  readonly runner: 'container' | 'host';
  readonly extraReadPaths: readonly string[];
}

export function permissionsFor({ readOnly, allowNetwork, network, runner, extraReadPaths }: Grants): Permissions {
  // The host has no read-only mount, so there a command could write.
  if (readOnly) return { ...PRESETS.readOnly, execute: runner !== 'host', extraReadPaths };
  return { ...(allowNetwork && network !== 'none' ? PRESETS.all : PRESETS.local), extraReadPaths };
}
