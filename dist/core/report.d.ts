import * as z from 'zod';
export declare const CONCLUSIONS: readonly ['success', 'no-changes', 'skipped', 'incomplete', 'blocked', 'error', 'cancelled'];
export type Conclusion = (typeof CONCLUSIONS)[number];
declare const remark: z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodString;
}, z.core.$strip>;
declare const check: z.ZodObject<{
    command: z.ZodString;
    passed: z.ZodBoolean;
    exitCode: z.ZodNullable<z.ZodNumber>;
    seconds: z.ZodNumber;
    tail: z.ZodString;
}, z.core.$strip>;
declare const changes: z.ZodObject<{
    files: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        status: z.ZodEnum<{
            added: "added";
            deleted: "deleted";
            modified: "modified";
        }>;
        added: z.ZodNullable<z.ZodNumber>;
        removed: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
    leftOut: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    deletedTests: z.ZodArray<z.ZodString>;
    changedTestScripts: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const configChange: z.ZodObject<{
    key: z.ZodString;
    before: z.ZodNullable<z.ZodString>;
    after: z.ZodNullable<z.ZodString>;
    runsPrograms: z.ZodBoolean;
}, z.core.$strip>;
declare const guard: z.ZodObject<{
    status: z.ZodEnum<{
        changed: "changed";
        clean: "clean";
        unknown: "unknown";
    }>;
    keysCompared: z.ZodNumber;
    changes: z.ZodArray<z.ZodObject<{
        key: z.ZodString;
        before: z.ZodNullable<z.ZodString>;
        after: z.ZodNullable<z.ZodString>;
        runsPrograms: z.ZodBoolean;
    }, z.core.$strip>>;
    problem: z.ZodNullable<z.ZodString>;
    sandboxGit: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    toolFiles: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodString;
        usedByGit: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
}, z.core.$strip>;
declare const sandbox: z.ZodObject<{
    runner: z.ZodString;
    engine: z.ZodNullable<z.ZodString>;
    image: z.ZodNullable<z.ZodString>;
    digest: z.ZodNullable<z.ZodString>;
    network: z.ZodString;
    readOnly: z.ZodBoolean;
    allowedCommands: z.ZodUnion<readonly [z.ZodLiteral<"any">, z.ZodArray<z.ZodString>]>;
    toolchains: z.ZodArray<z.ZodString>;
    setup: z.ZodNullable<z.ZodObject<{
        script: z.ZodString;
        network: z.ZodString;
    }, z.core.$strip>>;
    plugins: z.ZodArray<z.ZodString>;
    services: z.ZodOptional<z.ZodArray<z.ZodObject<{
        name: z.ZodString;
        image: z.ZodString;
    }, z.core.$strip>>>;
    systemPackages: z.ZodOptional<z.ZodArray<z.ZodString>>;
    prepare: z.ZodOptional<z.ZodArray<z.ZodString>>;
    notes: z.ZodOptional<z.ZodArray<z.ZodString>>;
    denials: z.ZodArray<z.ZodObject<{
        tool: z.ZodString;
        input: z.ZodString;
        rule: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    neededNetwork: z.ZodArray<z.ZodString>;
}, z.core.$strip>;
declare const subtask: z.ZodObject<{
    title: z.ZodString;
    status: z.ZodEnum<{
        conflict: "conflict";
        failed: "failed";
        integrated: "integrated";
        "no-changes": "no-changes";
        partial: "partial";
    }>;
    attempts: z.ZodNumber;
}, z.core.$strip>;
declare const spend: z.ZodObject<{
    provider: z.ZodString;
    model: z.ZodString;
    turns: z.ZodNumber;
    inputTokens: z.ZodNumber;
    outputTokens: z.ZodNumber;
    cacheReadTokens: z.ZodNumber;
    cacheWriteTokens: z.ZodNumber;
    costUsd: z.ZodNullable<z.ZodNumber>;
}, z.core.$strip>;
/** `report.json`. Stored reports must stay readable: within a version, add only fields that have a default. */
export declare const reportSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    id: z.ZodUUID;
    conclusion: z.ZodEnum<{
        blocked: "blocked";
        cancelled: "cancelled";
        error: "error";
        incomplete: "incomplete";
        "no-changes": "no-changes";
        skipped: "skipped";
        success: "success";
    }>;
    finished: z.ZodOptional<z.ZodBoolean>;
    reason: z.ZodNullable<z.ZodString>;
    task: z.ZodObject<{
        title: z.ZodString;
        requester: z.ZodNullable<z.ZodString>;
        thread: z.ZodNullable<z.ZodObject<{
            kind: z.ZodEnum<{
                issue: "issue";
                pull: "pull";
            }>;
            number: z.ZodNumber;
        }, z.core.$strip>>;
        branch: z.ZodString;
        baseBranch: z.ZodString;
        baseCommit: z.ZodNullable<z.ZodString>;
    }, z.core.$strip>;
    headCommit: z.ZodNullable<z.ZodString>;
    summary: z.ZodString;
    changes: z.ZodObject<{
        files: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            status: z.ZodEnum<{
                added: "added";
                deleted: "deleted";
                modified: "modified";
            }>;
            added: z.ZodNullable<z.ZodNumber>;
            removed: z.ZodNullable<z.ZodNumber>;
        }, z.core.$strip>>;
        leftOut: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        deletedTests: z.ZodArray<z.ZodString>;
        changedTestScripts: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    verification: z.ZodObject<{
        commands: z.ZodArray<z.ZodString>;
        baseline: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            passed: z.ZodBoolean;
            exitCode: z.ZodNullable<z.ZodNumber>;
            seconds: z.ZodNumber;
            tail: z.ZodString;
        }, z.core.$strip>>;
        checks: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            passed: z.ZodBoolean;
            exitCode: z.ZodNullable<z.ZodNumber>;
            seconds: z.ZodNumber;
            tail: z.ZodString;
        }, z.core.$strip>>;
        attempts: z.ZodNumber;
    }, z.core.$strip>;
    guard: z.ZodObject<{
        status: z.ZodEnum<{
            changed: "changed";
            clean: "clean";
            unknown: "unknown";
        }>;
        keysCompared: z.ZodNumber;
        changes: z.ZodArray<z.ZodObject<{
            key: z.ZodString;
            before: z.ZodNullable<z.ZodString>;
            after: z.ZodNullable<z.ZodString>;
            runsPrograms: z.ZodBoolean;
        }, z.core.$strip>>;
        problem: z.ZodNullable<z.ZodString>;
        sandboxGit: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        toolFiles: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            reason: z.ZodString;
            usedByGit: z.ZodOptional<z.ZodBoolean>;
        }, z.core.$strip>>;
    }, z.core.$strip>;
    sandbox: z.ZodNullable<z.ZodObject<{
        runner: z.ZodString;
        engine: z.ZodNullable<z.ZodString>;
        image: z.ZodNullable<z.ZodString>;
        digest: z.ZodNullable<z.ZodString>;
        network: z.ZodString;
        readOnly: z.ZodBoolean;
        allowedCommands: z.ZodUnion<readonly [z.ZodLiteral<"any">, z.ZodArray<z.ZodString>]>;
        toolchains: z.ZodArray<z.ZodString>;
        setup: z.ZodNullable<z.ZodObject<{
            script: z.ZodString;
            network: z.ZodString;
        }, z.core.$strip>>;
        plugins: z.ZodArray<z.ZodString>;
        services: z.ZodOptional<z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            image: z.ZodString;
        }, z.core.$strip>>>;
        systemPackages: z.ZodOptional<z.ZodArray<z.ZodString>>;
        prepare: z.ZodOptional<z.ZodArray<z.ZodString>>;
        notes: z.ZodOptional<z.ZodArray<z.ZodString>>;
        denials: z.ZodArray<z.ZodObject<{
            tool: z.ZodString;
            input: z.ZodString;
            rule: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        neededNetwork: z.ZodArray<z.ZodString>;
    }, z.core.$strip>>;
    subtasks: z.ZodArray<z.ZodObject<{
        title: z.ZodString;
        status: z.ZodEnum<{
            conflict: "conflict";
            failed: "failed";
            integrated: "integrated";
            "no-changes": "no-changes";
            partial: "partial";
        }>;
        attempts: z.ZodNumber;
    }, z.core.$strip>>;
    review: z.ZodNullable<z.ZodString>;
    spend: z.ZodNullable<z.ZodObject<{
        provider: z.ZodString;
        model: z.ZodString;
        turns: z.ZodNumber;
        inputTokens: z.ZodNumber;
        outputTokens: z.ZodNumber;
        cacheReadTokens: z.ZodNumber;
        cacheWriteTokens: z.ZodNumber;
        costUsd: z.ZodNullable<z.ZodNumber>;
    }, z.core.$strip>>;
    seconds: z.ZodNumber;
}, z.core.$strip>;
export type Report = z.infer<typeof reportSchema>;
export type Check = z.infer<typeof check>;
export type Changes = z.infer<typeof changes>;
export type ConfigChange = z.infer<typeof configChange>;
export type GuardReport = z.infer<typeof guard>;
export type SandboxReport = z.infer<typeof sandbox>;
export type SubtaskReport = z.infer<typeof subtask>;
export type Spend = z.infer<typeof spend>;
export type Remark = z.infer<typeof remark>;
/** The report of a run that has done nothing yet. It stands as written if the process dies now. */
export declare function blankReport(task: Report['task']): Report;
export {};
