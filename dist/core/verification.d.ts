import * as z from 'zod';
/** A list of tests is cut here. The count beside it is of them all. */
export declare const MOST_TESTS_LISTED = 1000;
declare const testName: z.ZodObject<{
    name: z.ZodString;
    file: z.ZodOptional<z.ZodString>;
}, z.core.$strip>;
declare const failure: z.ZodObject<{
    name: z.ZodString;
    file: z.ZodOptional<z.ZodString>;
    id: z.ZodString;
    message: z.ZodOptional<z.ZodString>;
    didNotLoad: z.ZodOptional<z.ZodBoolean>;
    namedByTask: z.ZodOptional<z.ZodBoolean>;
}, z.core.$strip>;
declare const check: z.ZodObject<{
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
}, z.core.$strip>;
declare const provingTest: z.ZodObject<{
    name: z.ZodString;
    file: z.ZodOptional<z.ZodString>;
    by: z.ZodEnum<{
        assertion: "assertion";
        error: "error";
        "exit-status": "exit-status";
        load: "load";
    }>;
}, z.core.$strip>;
declare const weakenedTest: z.ZodObject<{
    name: z.ZodString;
    file: z.ZodOptional<z.ZodString>;
    how: z.ZodEnum<{
        deleted: "deleted";
        "fewer-assertions": "fewer-assertions";
        "not-run": "not-run";
        "old-text-fails": "old-text-fails";
        skipped: "skipped";
    }>;
}, z.core.$strip>;
/** Why the checks' result does not apply to `path`. */
declare const notVerified: z.ZodObject<{
    path: z.ZodString;
    why: z.ZodEnum<{
        "not-covered": "not-covered";
        "not-installed": "not-installed";
        "not-rebuilt": "not-rebuilt";
    }>;
}, z.core.$strip>;
export declare const verificationSchema: z.ZodObject<{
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
export type Verification = z.infer<typeof verificationSchema>;
export type Check = z.infer<typeof check>;
export type TestName = z.infer<typeof testName>;
export type TestFailure = z.infer<typeof failure>;
export type ProvingTest = z.infer<typeof provingTest>;
export type WeakenedTest = z.infer<typeof weakenedTest>;
export type NotVerified = z.infer<typeof notVerified>;
export {};
