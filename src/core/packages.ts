// Installing packages for the agent: what is asked, what a workspace offers for it, and what the report keeps.
import * as z from 'zod';
import type { SandboxFolders } from './runner.ts';

const request = z.object({
  name: z.string(),
  /** Without it, the newest. */
  version: z.string().optional(),
  dev: z.boolean().optional(),
});

const packageChange = z.object({
  name: z.string(),
  /** A package can be installed in several versions, or in none. */
  from: z.array(z.string()),
  to: z.array(z.string()),
  /** Otherwise it came with another. */
  requested: z.boolean(),
});

const projectChange = z.object({
  manager: z.string(),
  /** The manifests and lockfiles that the installation changed. */
  files: z.array(z.string()),
  packages: z.array(packageChange),
});

export const dependenciesSchema = z.object({
  /** All that may have reached a registry, in order. */
  requests: z.array(request.extend({ installed: z.boolean() })),
  /** The latest installation, compared with setup's. */
  projects: z.array(projectChange),
});

export type PackageRequest = z.infer<typeof request>;
export type PackageChange = z.infer<typeof packageChange>;
export type ProjectChange = z.infer<typeof projectChange>;
export type Dependencies = z.infer<typeof dependenciesSchema>;

/** What an installation changed, as the text of each manifest and lockfile by its path. */
export type InstalledFiles = ReadonlyMap<string, string>;

/** Setup's commit and a copy of setup's files, with nothing that an agent wrote. No method may meet an open sandbox. */
export interface Staging {
  /** They hold no git directory, whose objects can include the agent's. */
  readonly folders: SandboxFolders;
  /** Follows no link. */
  read(path: string): Promise<Uint8Array | undefined>;
  write(path: string, text: string): Promise<void>;
  remove(path: string): Promise<void>;
  /** Deletes the files that hold one of `secrets`, and lists the tracked ones that differ from the commit. */
  finish(secrets: readonly string[]): Promise<string[]>;
  /** Makes this the run's installation: for the agent's worktree, and for each later fork that it `appliesTo`. */
  adopt(installation: {
    readonly files: InstalledFiles;
    /** What to write in the agent's worktree. Each path must be a regular file there, or new in a real folder. */
    readonly writes: ReadonlyMap<string, Uint8Array>;
    readonly appliesTo: (commit: string) => Promise<boolean>;
  }): Promise<void>;
  close(): Promise<void>;
}

export interface Installations {
  stage(setupCommit: string): Promise<Staging>;
  /** A file of the agent's worktree. It follows no link. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** `undefined` where a fork of this commit gets setup's own installation. */
  filesFor(commit: string): Promise<InstalledFiles | undefined>;
}
