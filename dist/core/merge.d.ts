import * as z from 'zod';
/** The commits of a merge. */
export interface MergeSides {
    /** The pull request's head, which becomes the first parent. */
    readonly ours: string;
    /** A commit of the base branch, which becomes the second parent. */
    readonly theirs: string;
    /** The last commit that both have. */
    readonly ancestor: string;
}
/** What the conflict markers call the two sides. */
export declare const SIDE_LABELS: {
    readonly ours: 'pull-request';
    readonly theirs: 'base-branch';
};
declare const conflict: z.ZodObject<{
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
}, z.core.$strip>;
export declare const mergeSchema: z.ZodObject<{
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
}, z.core.$strip>;
export type MergeReport = z.infer<typeof mergeSchema>;
export type Conflict = z.infer<typeof conflict>;
/** A merge as git made it, before any agent has worked on it. */
export interface BegunMerge {
    readonly conflicts: readonly Pick<Conflict, 'path' | 'kind'>[];
    /** Git's own sentences on renames and deletions. They hold file names, so they are untrusted. */
    readonly details: readonly string[];
    /** The paths that no run may resolve, each with the reason. */
    readonly forPeople: readonly {
        readonly path: string;
        readonly reason: string;
    }[];
}
/**
 * The paths that keep a merge from being pushed. Once it is pushed the forge shows no conflict, so a file that nobody
 * touched counts as decided only when the run finished its work.
 */
export declare function openConflicts(merge: MergeReport | undefined, finished: boolean): string[];
/** A few paths for a sentence. */
export declare function namePaths(paths: readonly string[]): string;
export {};
