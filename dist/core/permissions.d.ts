/** What one agent may do. It travels with every tool call, and each tool checks it before anything else. */
export interface Permissions {
    readonly read: boolean;
    readonly write: boolean;
    readonly execute: boolean;
    readonly network: boolean;
    /** Absolute host paths outside the workspace that may be read, and never written. */
    readonly extraReadPaths: readonly string[];
}
export declare const PRESETS: {
    /** Commands run on a read-only mount, so executing them writes nothing. */
    readonly readOnly: {
        readonly read: true;
        readonly write: false;
        readonly execute: true;
        readonly network: false;
        readonly extraReadPaths: readonly [];
    };
    readonly local: {
        readonly read: true;
        readonly write: true;
        readonly execute: true;
        readonly network: false;
        readonly extraReadPaths: readonly [];
    };
    readonly all: {
        readonly read: true;
        readonly write: true;
        readonly execute: true;
        readonly network: true;
        readonly extraReadPaths: readonly [];
    };
};
export interface Grants {
    readonly readOnly: boolean;
    readonly allowNetwork: boolean;
    readonly network: string;
    readonly runner: 'container' | 'host';
    readonly extraReadPaths: readonly string[];
}
export declare function permissionsFor({ readOnly, allowNetwork, network, runner, extraReadPaths }: Grants): Permissions;
