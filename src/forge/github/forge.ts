import type { Forge } from '../forge.ts';
import { withoutEndSlash } from './addresses.ts';
import { attachmentsOf } from './attachments.ts';
import { checkResults, failingChecks } from './checks.ts';
import { type Client, createClient, type ForgeOptions } from './client.ts';
import * as comments from './comments.ts';
import { explain, PERMISSIONS } from './errors.ts';
import * as gitData from './git-data.ts';
import { editedAfter, readIssue } from './issues.ts';
import { openPull } from './open-pull.ts';
import { assignable, hasWriteAccess } from './permissions.ts';
import { mergeBase, pinPull } from './pinned-pull.ts';
import * as pulls from './pulls.ts';
import * as replies from './replies.ts';
import * as repository from './repository.ts';
import { branchRules, isProtected, withoutBypassed } from './rules.ts';
import { threadStates } from './thread-states.ts';
import { identity, mayPush } from './token.ts';
import { addLabels, convertToDraft, requestReviewers, setDescription } from './update-pull.ts';

const READ_THREADS = 'Check that the token may read issues and pull requests, and try again';
const WRITE_THREADS = 'Give the token `issues: write` and `pull-requests: write`';
const READ_PERMISSIONS = {
  github: 'Check that github-token is valid for this repository, and try again',
  gitea: 'Use a valid github-token of an administrator of this repository, or name the people in allow-users',
};

/** GitHub, GitHub Enterprise Server, or Gitea, which answers most of the same calls. */
export function createForge(options: ForgeOptions): Forge {
  const client = createClient(options);
  const url = `${withoutEndSlash(options.serverUrl)}/${options.repository}`;
  const encoded = (name: string): string => name.split('/').map(encodeURIComponent).join('/');
  const operation =
    <Args extends unknown[], Result>(
      run: (client: Client, ...args: Args) => Promise<Result>,
      doing: string,
      advice?: string,
    ) =>
    (...args: Args): Promise<Result> =>
      run(client, ...args).catch((error: unknown) => Promise.reject(explain(error, doing, advice)));
  return {
    kind: client.kind,
    repository: options.repository,
    url,
    remote: { url: `${url}.git`, token: client.token },
    permissionAdvice: PERMISSIONS,
    until: (signal) => createForge({ ...options, signal }),
    retry: client.retry,
    backOff: client.backOff,
    account: operation(repository.account, 'read the account'),
    hasWriteAccess: (login) =>
      operation(hasWriteAccess, `read the permission of ${login}`, READ_PERMISSIONS[client.kind])(login),
    assignable: operation(assignable, 'read who can be assigned', READ_THREADS),
    info: operation(repository.describe, `read ${options.repository}`),
    labels: operation(repository.labels, 'read the labels'),
    mayJobsOpenPulls: operation(repository.mayJobsOpenPulls, 'read the workflow permissions'),
    identity: (known) => identity(client, known),
    mayPush: () => mayPush(client, options.signal),
    isProtected: operation(isProtected, 'read the branch'),
    branchRules: operation(branchRules, "read the branch's rules"),
    withoutBypassed: (rules) => withoutBypassed(client, rules),
    readFile: operation(repository.readFile, 'read a file of the default branch'),
    readIssue: operation(readIssue, 'read the issue', READ_THREADS),
    editedAfter: (issue, at) => editedAfter(client, issue, at).catch(() => true),
    listComments: operation(comments.listComments, 'read the comments', READ_THREADS),
    listReviews: operation(comments.listReviews, 'read the reviews', READ_THREADS),
    reviewEditedSince: (review, at) => comments.reviewEditedSince(client, review, at).catch(() => true),
    threadStates: operation(threadStates, 'read the review threads', READ_THREADS),
    listLabellings: operation(comments.listLabellings, "read the issue's timeline", READ_THREADS),
    postReply: operation(replies.postReply, 'post the comment', WRITE_THREADS),
    replyInThread: operation(replies.replyInThread, 'reply in a review thread', WRITE_THREADS),
    editComment: operation(replies.editComment, 'edit the comment', WRITE_THREADS),
    deleteComment: operation(replies.deleteComment, 'delete the comment', WRITE_THREADS),
    react: operation(replies.react, 'add a reaction', WRITE_THREADS),
    pinPull: operation(pinPull, 'read the pull request', READ_THREADS),
    listPulls: operation(pulls.listPulls, 'list the pull requests'),
    pullsAt: operation(pulls.pullsAt, 'list the pull requests'),
    readDiff: operation(pulls.readDiff, "read the pull request's diff"),
    openPull: operation(openPull, 'open the pull request'),
    setDescription: operation(setDescription, "update the pull request's description"),
    convertToDraft: operation(convertToDraft, 'make the pull request a draft'),
    addLabels: operation(addLabels, 'add the labels'),
    requestReviewers: operation(requestReviewers, 'ask the reviewers'),
    mergeBase: operation(mergeBase, 'compare the branches'),
    checkResults: operation(checkResults, 'read the checks', 'Give the token `checks: read` and `statuses: read`'),
    failingChecks: operation(failingChecks, 'read the checks'),
    ...attachmentsOf(client, withoutEndSlash(options.serverUrl), options.signal),
    compareUrl: (base, branch) => `${url}/compare/${encoded(base)}...${encoded(branch)}?expand=1`,
    createCommit: operation(gitData.createCommit, 'make a signed commit'),
    advanceBranch: operation(gitData.advanceBranch, 'move the branch'),
  };
}
