import type { ServiceSpec } from './services.js';
/** Where commands, tools and the model see the worktree. */
export declare const WORKSPACE = "/workspace";
/** The writable home folder, as commands see it. */
export declare const SANDBOX_HOME = "/vibe/home";
/** The host folders that a sandbox is made of. */
export interface SandboxFolders {
    /** Appears as `/workspace`. */
    readonly root: string;
    /** Appears as the home folder. */
    readonly home: string;
    /** A throwaway git directory, and the object stores that it borrows from and must not write. */
    readonly git?: {
        readonly dir: string;
        readonly objects: readonly string[];
    };
}
export interface SandboxSpec extends SandboxFolders {
    readonly purpose: 'setup' | 'agent' | 'verify';
    readonly image: string;
    readonly writable: boolean;
    /** `none`, `default` for the engine's own, or a network's name. */
    readonly network: string;
    /** What the toolchains need. Paths in it are as commands see them. */
    readonly env: Readonly<Record<string, string>>;
    /** Folders to put before the image's `PATH`. */
    readonly path: readonly string[];
    /** Variables that must appear in no argument list, file or log. */
    readonly secrets?: Readonly<Record<string, string>>;
    /** `open` starts new ones and waits until all are healthy, or throws a `ServiceError`. `close` removes them. */
    readonly services?: readonly ServiceSpec[];
    readonly signal: AbortSignal;
}
export interface ImageRequest {
    readonly image: string;
    /** Names of Debian packages. */
    readonly systemPackages: readonly string[];
    /** Each is copied from its own image. Its first program must be able to print its version. */
    readonly toolchains: readonly {
        readonly image: string;
        readonly programs: readonly string[];
    }[];
    /** Setup's network. */
    readonly network: string;
    readonly signal: AbortSignal;
}
export interface ExtendedImage {
    readonly image: string;
    /** What the toolchains' own images set. Put the plan's variables over these. */
    readonly env: Readonly<Record<string, string>>;
    /** Folders to put before the image's `PATH`. */
    readonly path: readonly string[];
    /** What could not be added. `name` is a package, a toolchain's image, or one of its programs. */
    readonly missing: readonly {
        readonly name: string;
        readonly reason: string;
    }[];
}
export interface Command {
    readonly script: string;
    /** At or under `/workspace`. */
    readonly cwd: string;
    readonly timeoutMs: number;
    readonly signal: AbortSignal;
    /** Gets all of the output, as it comes. A runner may ignore it. */
    readonly onOutput?: (chunk: Uint8Array) => void;
}
export interface CommandResult {
    /** Standard output and error, merged and capped, with head and tail kept. */
    readonly output: string;
    /** `null` when the command did not end by itself. */
    readonly exitCode: number | null;
    /** Why it did not: its time ran out, the run was cancelled, the disk filled, or the sandbox died under it. */
    readonly stopped?: 'timeout' | 'cancelled' | 'disk' | 'lost';
    /** Set once after the background processes were killed: the disk filled, or their container died. */
    readonly backgroundStopped?: 'disk' | 'lost';
}
export type BackgroundCommand = Omit<Command, 'timeoutMs'>;
export type BackgroundResult = {
    readonly state: 'refused';
    readonly reason: string;
}
/** It ended at once. */
 | ({
    readonly state: 'ended';
} & CommandResult) | ({
    readonly state: 'running';
    /** The file in `/tmp` that gets its output. */
    readonly log: string;
    /** The TCP ports on which it has begun to listen. */
    readonly ports: readonly number[];
    /** A script that stops it, when given to `exec`. */
    readonly stop: string;
} & Pick<CommandResult, 'output' | 'backgroundStopped'>);
export interface TmpEntry {
    /** From the folder that was listed. */
    readonly path: string;
    readonly kind: 'file' | 'folder' | 'link' | 'special';
}
/**
 * The `/tmp` that commands see. `names` lead from there to a file or folder, and no link on the way is followed. A
 * failure is an error with a `code` such as `ENOENT`; a link gives `ELOOP`, and a pipe or socket `ENXIO`.
 */
export interface SandboxTmp {
    /** The start of a file. */
    read(names: readonly string[], mostBytes: number, signal: AbortSignal): Promise<Uint8Array>;
    /** Makes missing folders, and replaces the file in one step. */
    write(names: readonly string[], bytes: Uint8Array, signal: AbortSignal): Promise<void>;
    /** At most `most` entries, each folder before what it holds. */
    list(names: readonly string[], bounds: {
        depth: number;
        most: number;
    }, signal: AbortSignal): Promise<TmpEntry[]>;
}
/** What the reviewer is told about where the commands ran. */
export interface SandboxInfo {
    /** `container`, `host`, or the name of a runner of your own. */
    readonly runner: string;
    readonly engine?: string;
    readonly image?: string;
    readonly digest?: string;
}
export interface Sandbox {
    readonly info: SandboxInfo;
    /** Runs one command, and kills whatever it leaves running. Throws only when the runner itself fails. */
    exec(command: Command): Promise<CommandResult>;
    /** Starts a command that goes on until `close`, and shares the folders, `/tmp` and the network with the others. */
    startBackground?(command: BackgroundCommand): Promise<BackgroundResult>;
    /** Without it, the file tools refuse `/tmp`. */
    readonly tmp?: SandboxTmp;
    /** The names on `PATH` when it opened. With them, the prompt lists only programs that exist. */
    readonly programs?: readonly string[];
    /** When this resolves, nothing that a command started can still touch the folders. */
    close(): Promise<void>;
}
/** The same sandbox, with every ability that it has, and another `close`. */
export declare function withClose(sandbox: Sandbox, close: () => Promise<void>): Sandbox;
/** The seam for isolation. Policy and paths are checked before a command gets here. */
export interface CommandRunner {
    /** Set by a runner that honours `SandboxSpec.services`. */
    readonly supportsServices?: true;
    /** Gives an image that has more in it. What cannot be added is reported, and does not stop the rest. */
    extendImage?(request: ImageRequest): Promise<ExtendedImage>;
    /** Gets ready for this image while the worktree is being built. */
    prepare?(image: string, signal: AbortSignal): Promise<void>;
    /** Text that changes whenever this name stands for another image. Without it, no setup is cached. */
    identify?(image: string, signal: AbortSignal): Promise<string>;
    /**
     * Starts what an `open` with this spec will need, while the folders are still being filled. Nothing may run in it
     * yet. `close` discards it unless `open` has taken it over.
     */
    headStart?(spec: SandboxSpec): Promise<{
        close(): Promise<void>;
    }>;
    open(spec: SandboxSpec): Promise<Sandbox>;
}
export type SandboxUse = Pick<SandboxSpec, 'purpose' | 'writable' | 'network' | 'secrets'> & Partial<Pick<SandboxSpec, 'env' | 'services' | 'image' | 'path'>>;
/** Opens a sandbox with the run's image and variables. */
export type OpenSandbox = (folders: SandboxFolders, use: SandboxUse) => Promise<Sandbox>;
