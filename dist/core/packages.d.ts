import * as z from 'zod';
import type { SandboxFolders } from './runner.js';
declare const request: z.ZodObject<{
    name: z.ZodString;
    version: z.ZodOptional<z.ZodString>;
    dev: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
declare const packageChange: z.ZodObject<{
    name: z.ZodString;
    from: z.ZodArray<z.ZodString>;
    to: z.ZodArray<z.ZodString>;
    requested: z.ZodBoolean;
}, z.core.$strip>;
declare const projectChange: z.ZodObject<{
    manager: z.ZodString;
    files: z.ZodArray<z.ZodString>;
    packages: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        from: z.ZodArray<z.ZodString>;
        to: z.ZodArray<z.ZodString>;
        requested: z.ZodBoolean;
    }, z.core.$strip>>;
}, z.core.$strip>;
export declare const dependenciesSchema: z.ZodObject<{
    requests: z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        version: z.ZodOptional<z.ZodString>;
        dev: z.ZodOptional<z.ZodBoolean>;
        installed: z.ZodBoolean;
    }, z.core.$strip>>;
    projects: z.ZodArray<z.ZodObject<{
        manager: z.ZodString;
        files: z.ZodArray<z.ZodString>;
        packages: z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            from: z.ZodArray<z.ZodString>;
            to: z.ZodArray<z.ZodString>;
            requested: z.ZodBoolean;
        }, z.core.$strip>>;
    }, z.core.$strip>>;
}, z.core.$strip>;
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
export {};
