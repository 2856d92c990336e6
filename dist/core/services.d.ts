import { VibeError } from './errors.js';
/** `docs/limits.md` lists them. */
export declare const SERVICE_LIMITS: {
    readonly count: 6;
    readonly ports: 8;
    readonly initFiles: 30;
    readonly memory: '2g';
    readonly startSeconds: 180;
};
/** The official images of PostgreSQL, MySQL, MariaDB and MongoDB run the scripts in this folder when they first start. */
export declare const INIT_FOLDER = "/docker-entrypoint-initdb.d";
export interface InitFile {
    /** In the repository. */
    readonly path: string;
    /** In `INIT_FOLDER`. */
    readonly name: string;
    readonly text: string;
}
/** A container beside the agent and the checks, such as a database. */
export interface ServiceSpec {
    /** It answers under this host name, and on `localhost`. */
    readonly name: string;
    readonly image: string;
    readonly env: Readonly<Record<string, string>>;
    /** As in a workflow: `5432`, or `15432:5432` to answer on a further port. */
    readonly ports: readonly string[];
    /** A shell command that succeeds in the service's container once it is ready. */
    readonly health?: string;
    /** In place of the image's own command. The words go to its entrypoint, and never to the engine. */
    readonly command?: readonly string[];
    /** The service gets copies, and sees no worktree. */
    readonly initFiles?: readonly InitFile[];
}
/** A service could not be had, or did not become healthy. The others have been removed too. */
export declare class ServiceError extends VibeError {
    /** Its `name`. */
    readonly service: string;
    /** The end of its output, which the message holds too. Empty if it never started. */
    readonly log: string;
    constructor(service: string, problem: string, log?: string);
}
/** `own` is where the service listens. `mapped` is the same, unless it must answer on a further port. */
export declare function parsePort(text: string): {
    own: number;
    mapped: number;
} | undefined;
/** Whether it names an image in a registry, and so is no flag, local path or transport. */
export declare function isImageReference(image: string): boolean;
/** Throws a settings error unless these can run side by side. */
export declare function checkServices(specs: readonly ServiceSpec[]): void;
/** Every port on which it is stated to answer. */
export declare function statedPorts({ ports }: ServiceSpec): number[];
