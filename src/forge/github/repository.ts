import { decodeTextFile, refuseLarge } from '../../core/text-file.ts';
import type { RepositoryInfo } from '../forge.ts';
import type { Client } from './client.ts';
import { unlessNotFound } from './errors.ts';

export async function account({ octokit }: Client): Promise<string | undefined> {
  return (await octokit.rest.users.getAuthenticated().catch(() => undefined))?.data.login;
}

export async function describe({ octokit, owner, repo }: Client): Promise<RepositoryInfo | undefined> {
  const data = (await unlessNotFound(octokit.rest.repos.get({ owner, repo })))?.data;
  const { pull = false, push = false, admin = false } = data?.permissions ?? {};
  // For an App's token every right reads as false.
  return (
    data && {
      id: data.id,
      defaultBranch: data.default_branch,
      archived: data.archived,
      readOnly: pull && !push,
      isAdmin: admin,
    }
  );
}

export async function labels({ octokit, owner, repo }: Client): Promise<string[]> {
  const found = await octokit.paginate(octokit.rest.issues.listLabelsForRepo, { owner, repo, per_page: 100 });
  return found.map(({ name }) => name);
}

export async function mayJobsOpenPulls({ octokit, owner, repo }: Client): Promise<boolean | undefined> {
  const asking = octokit.rest.actions.getGithubActionsDefaultWorkflowPermissionsRepository({ owner, repo });
  return (await asking.catch(() => undefined))?.data.can_approve_pull_request_reviews;
}

export async function readFile({ octokit, owner, repo }: Client, path: string): Promise<string | undefined> {
  const data = (await unlessNotFound(octokit.rest.repos.getContent({ owner, repo, path })))?.data;
  if (!data || Array.isArray(data) || data.type !== 'file') return undefined;
  refuseLarge(data.size, path);
  return decodeTextFile(Buffer.from(data.content, 'base64'), path);
}
