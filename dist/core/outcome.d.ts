import type { Conclusion, Report } from './report.js';
export interface PullRequest {
    readonly number: number;
    readonly url: string;
    readonly operation: 'created' | 'updated' | 'none';
}
/** How a run ended. The exit code, the outputs, the comment and the step summary all come from this. */
export interface Outcome {
    readonly conclusion: Conclusion;
    /** The product's own words on the ending. */
    readonly message: string;
    readonly badSettings?: boolean;
    /** Where the work went, which can be a side branch. */
    readonly branch?: string;
    readonly report?: Report;
    /** The Proposal's folder. */
    readonly outputDir?: string;
    readonly pullRequest?: PullRequest;
}
export declare function skipped(message: string): Outcome;
/** The caller masks the message on its way out. */
export declare function failed(error: unknown): Outcome;
export declare function exitCodeOf({ conclusion, badSettings }: Outcome): 0 | 1 | 2;
export declare const OUTPUTS: {
    readonly conclusion: '`success`, `no-changes`, `skipped`, `incomplete`, `blocked`, `error` or `cancelled`.';
    readonly 'pull-request-number': 'The number of the pull request, if there is one.';
    readonly 'pull-request-url': 'Its address.';
    readonly 'pull-request-operation': '`created`, `updated` or `none`.';
    readonly branch: 'The branch that holds the work.';
    readonly verification: '`passed`; `known-failures`, where only tests fail that fail on the base too; `failed`; or `none`, where nothing ran or the result does not apply to the change.';
    readonly proof: '`proven`, where a test fails without the change and passes with it; `unproven`, where tests were added or changed and none does that; or `none`.';
    readonly 'config-guard': '`clean`, `changed` or `unknown`.';
    readonly 'cost-usd': 'What the model calls cost, in dollars. Empty when the price is unknown.';
    readonly 'output-dir': 'The folder that holds the Proposal.';
    readonly 'final-message': "The agent's summary or answer; the reason, where the run ended without one. Untrusted text.";
};
export declare function outputsOf(outcome: Outcome): Record<keyof typeof OUTPUTS, string>;
