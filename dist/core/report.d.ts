import * as z from 'zod';
export declare const CONCLUSIONS: readonly ['success', 'no-changes', 'skipped', 'incomplete', 'blocked', 'error', 'cancelled'];
export type Conclusion = (typeof CONCLUSIONS)[number];
declare const remark: z.ZodObject<{
    path: z.ZodString;
    reason: z.ZodString;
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
    sinceMergeBase: z.ZodOptional<z.ZodBoolean>;
    leftOut: z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>;
    ignored: z.ZodOptional<z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>>;
    unusual: z.ZodOptional<z.ZodArray<z.ZodObject<{
        path: z.ZodString;
        reason: z.ZodString;
    }, z.core.$strip>>>;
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
    checksReduced: z.ZodOptional<z.ZodBoolean>;
    plan: z.ZodOptional<z.ZodArray<z.ZodObject<{
        subject: z.ZodString;
        text: z.ZodString;
        source: z.ZodString;
    }, z.core.$strip>>>;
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
    priceIsAssumed: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
declare const declared: z.ZodObject<{
    outcome: z.ZodEnum<{
        answer: "answer";
        partial: "partial";
        question: "question";
    }>;
    remaining: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const withheld: z.ZodObject<{
    outsiders: z.ZodNumber;
    late: z.ZodNumber;
    overLimit: z.ZodNumber;
    named: z.ZodArray<z.ZodNumber>;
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
    otherwise: z.ZodOptional<z.ZodObject<{
        conclusion: z.ZodEnum<{
            blocked: "blocked";
            cancelled: "cancelled";
            error: "error";
            incomplete: "incomplete";
            "no-changes": "no-changes";
            skipped: "skipped";
            success: "success";
        }>;
        reason: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    task: z.ZodObject<{
        title: z.ZodString;
        subject: z.ZodOptional<z.ZodString>;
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
    declared: z.ZodOptional<z.ZodObject<{
        outcome: z.ZodEnum<{
            answer: "answer";
            partial: "partial";
            question: "question";
        }>;
        remaining: z.ZodOptional<z.ZodString>;
    }, z.core.$strip>>;
    replies: z.ZodOptional<z.ZodArray<z.ZodObject<{
        thread: z.ZodNumber;
        text: z.ZodString;
    }, z.core.$strip>>>;
    withheld: z.ZodOptional<z.ZodObject<{
        outsiders: z.ZodNumber;
        late: z.ZodNumber;
        overLimit: z.ZodNumber;
        named: z.ZodArray<z.ZodNumber>;
    }, z.core.$strip>>;
    merge: z.ZodOptional<z.ZodObject<{
        commit: z.ZodString;
        conflicts: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            kind: z.ZodEnum<{
                binary: "binary";
                deleted: "deleted";
                other: "other";
                renamed: "renamed";
                text: "text";
            }>;
            result: z.ZodEnum<{
                deleted: "deleted";
                edited: "edited";
                ours: "ours";
                theirs: "theirs";
                unresolved: "unresolved";
            }>;
            untouched: z.ZodBoolean;
        }, z.core.$strip>>;
        edited: z.ZodArray<z.ZodString>;
        alone: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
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
        sinceMergeBase: z.ZodOptional<z.ZodBoolean>;
        leftOut: z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>;
        ignored: z.ZodOptional<z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>>;
        unusual: z.ZodOptional<z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            reason: z.ZodString;
        }, z.core.$strip>>>;
        deletedTests: z.ZodArray<z.ZodString>;
        changedTestScripts: z.ZodArray<z.ZodString>;
    }, z.core.$strip>;
    dependencies: z.ZodOptional<z.ZodObject<{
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
    }, z.core.$strip>>;
    verification: z.ZodObject<{
        commands: z.ZodArray<z.ZodString>;
        baseline: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            passed: z.ZodBoolean;
            exitCode: z.ZodNullable<z.ZodNumber>;
            seconds: z.ZodNumber;
            tail: z.ZodString;
            tests: z.ZodOptional<z.ZodObject<{
                runners: z.ZodArray<z.ZodString>;
                passed: z.ZodNumber;
                failed: z.ZodNumber;
                skipped: z.ZodNumber;
                failures: z.ZodArray<z.ZodObject<{
                    name: z.ZodString;
                    file: z.ZodOptional<z.ZodString>;
                    id: z.ZodString;
                    message: z.ZodOptional<z.ZodString>;
                    didNotLoad: z.ZodOptional<z.ZodBoolean>;
                    namedByTask: z.ZodOptional<z.ZodBoolean>;
                }, z.core.$strip>>;
                missing: z.ZodNumber;
                problem: z.ZodOptional<z.ZodString>;
                onlyTestsFail: z.ZodBoolean;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        checks: z.ZodArray<z.ZodObject<{
            command: z.ZodString;
            passed: z.ZodBoolean;
            exitCode: z.ZodNullable<z.ZodNumber>;
            seconds: z.ZodNumber;
            tail: z.ZodString;
            tests: z.ZodOptional<z.ZodObject<{
                runners: z.ZodArray<z.ZodString>;
                passed: z.ZodNumber;
                failed: z.ZodNumber;
                skipped: z.ZodNumber;
                failures: z.ZodArray<z.ZodObject<{
                    name: z.ZodString;
                    file: z.ZodOptional<z.ZodString>;
                    id: z.ZodString;
                    message: z.ZodOptional<z.ZodString>;
                    didNotLoad: z.ZodOptional<z.ZodBoolean>;
                    namedByTask: z.ZodOptional<z.ZodBoolean>;
                }, z.core.$strip>>;
                missing: z.ZodNumber;
                problem: z.ZodOptional<z.ZodString>;
                onlyTestsFail: z.ZodBoolean;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        attempts: z.ZodNumber;
        excusesNothing: z.ZodOptional<z.ZodBoolean>;
        flaky: z.ZodOptional<z.ZodArray<z.ZodObject<{
            name: z.ZodString;
            file: z.ZodOptional<z.ZodString>;
        }, z.core.$strip>>>;
        notVerified: z.ZodOptional<z.ZodArray<z.ZodObject<{
            path: z.ZodString;
            why: z.ZodEnum<{
                "not-covered": "not-covered";
                "not-installed": "not-installed";
                "not-rebuilt": "not-rebuilt";
            }>;
        }, z.core.$strip>>>;
        proof: z.ZodOptional<z.ZodObject<{
            testsChanged: z.ZodBoolean;
            total: z.ZodNumber;
            tests: z.ZodArray<z.ZodObject<{
                name: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                by: z.ZodEnum<{
                    assertion: "assertion";
                    error: "error";
                    "exit-status": "exit-status";
                    load: "load";
                }>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
        weakened: z.ZodOptional<z.ZodObject<{
            total: z.ZodNumber;
            tests: z.ZodArray<z.ZodObject<{
                name: z.ZodString;
                file: z.ZodOptional<z.ZodString>;
                how: z.ZodEnum<{
                    deleted: "deleted";
                    "fewer-assertions": "fewer-assertions";
                    "not-run": "not-run";
                    "old-text-fails": "old-text-fails";
                    skipped: "skipped";
                }>;
            }, z.core.$strip>>;
        }, z.core.$strip>>;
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
        checksReduced: z.ZodOptional<z.ZodBoolean>;
        plan: z.ZodOptional<z.ZodArray<z.ZodObject<{
            subject: z.ZodString;
            text: z.ZodString;
            source: z.ZodString;
        }, z.core.$strip>>>;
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
        priceIsAssumed: z.ZodOptional<z.ZodBoolean>;
    }, z.core.$strip>>;
    seconds: z.ZodNumber;
}, z.core.$strip>;
export type Report = z.infer<typeof reportSchema>;
export type { Check } from './verification.js';
export type Changes = z.infer<typeof changes>;
export type ConfigChange = z.infer<typeof configChange>;
export type GuardReport = z.infer<typeof guard>;
export type SandboxReport = z.infer<typeof sandbox>;
export type SubtaskReport = z.infer<typeof subtask>;
export type Spend = z.infer<typeof spend>;
export type Declared = z.infer<typeof declared>;
export type Withheld = z.infer<typeof withheld>;
export type Remark = z.infer<typeof remark>;
/** The report of a run that has done nothing yet. It stands as written if the process dies now. */
export declare function blankReport(task: Report['task']): Report;
