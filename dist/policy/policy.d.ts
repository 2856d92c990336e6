export interface Policy {
    /** Program names, or executables named from the workspace's root (`./gradlew`). */
    allowedCommands: 'any' | readonly string[];
    blockedCommands: readonly string[];
    network: boolean;
    /** True in a container, where `/tmp` belongs to the run alone. */
    privateTmp: boolean;
}
/** `reason` is one sentence for the model: what was refused, and what would work. */
export type Verdict = {
    allowed: true;
} | {
    allowed: false;
    rule: string;
    reason: string;
};
