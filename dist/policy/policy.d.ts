export interface Policy {
    /** Program names, or executables named from the workspace's root (`./gradlew`). */
    allowedCommands: 'any' | readonly string[];
    blockedCommands: readonly string[];
    network: boolean;
    /** True in a container, where `/tmp` belongs to the run alone. */
    privateTmp: boolean;
}
/** A policy with what `auto` means in a container. */
export interface RunPolicy extends Policy {
    /**
     * Allows four things that an allowed interpreter could do anyway: a program in the workspace or `/tmp`, `curl` and
     * `wget` to loopback or one of `services`, a contained glob for `rm`, and `NODE_OPTIONS` or a longer `PATH`.
     */
    habits?: {
        readonly services: readonly string[];
    };
}
/** `reason` is one sentence for the model: what was refused, and what would work. */
export type Verdict = {
    allowed: true;
} | {
    allowed: false;
    rule: string;
    reason: string;
};
