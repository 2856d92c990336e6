import { networkAdvice } from '../core/network/advice.ts';
import type { Endpoint, ServedProvider } from './endpoint.ts';
import type { Failure } from './failure.ts';

const CLOUDS: Partial<Record<ServedProvider, { name: string; signIn: string; permission: string }>> = {
  bedrock: {
    name: 'AWS',
    signIn:
      'In a workflow, run aws-actions/configure-aws-credentials first. Elsewhere, set AWS_PROFILE or sign in again.',
    permission: 'bedrock:InvokeModelWithResponseStream',
  },
  vertex: {
    name: 'Google Cloud',
    signIn:
      'In a workflow, run google-github-actions/auth first. Elsewhere, set GOOGLE_APPLICATION_CREDENTIALS or run `gcloud auth application-default login`.',
    permission: 'aiplatform.endpoints.predict',
  },
};

/** The cause and the cure of a failure that ends the run. */
export function explain({ kind, detail }: Failure, endpoint: Endpoint, model: string): string {
  const { provider, baseUrl, key, region } = endpoint;
  const server = `The model server at ${new URL(baseUrl).host}`;
  const cloud = CLOUDS[provider];
  if (/anthropic-workspace-id/i.test(detail)) {
    return `${server} must be told the workspace (${detail}). Set ANTHROPIC_WORKSPACE_ID to one that the key may use.`;
  }
  if (cloud && kind === 'credentials') return `No ${cloud.name} credentials could be had (${detail}). ${cloud.signIn}`;
  if (cloud && kind === 'key') {
    const which = key ? `the token in ${key.source}` : `the ${cloud.name} credentials`;
    return `${server} refused ${which} (${detail}). Check for expiry, and for the permission ${cloud.permission} on ${model} in ${region}.`;
  }
  if (cloud && kind === 'not-found') {
    return `${server} does not serve ${model} in ${region} (${detail}). Set model to the id that ${cloud.name} lists for that region, and enable it there.`;
  }
  switch (kind) {
    case 'key':
      return key
        ? `${server} refused the API key (${detail}). Check the key in ${key.source}, and that it may use ${model}.`
        : `${server} wants an API key (${detail}). Set api-key.`;
    case 'quota':
      return `${server} says that the account's credit or quota is spent (${detail}). Add credit or raise its limit, then run again.`;
    case 'not-found':
      return `${server} does not serve ${model} at that address (${detail}). Check model and base-url.`;
    case 'unreachable':
      return `${server} cannot be reached (${detail}). ${networkAdvice(detail, 'node') ?? 'Check base-url, and that the server is running.'}`;
    case 'transient':
      return `${server} kept failing (${detail}). Run again later.`;
    default:
      return `${server} rejected the request (${detail}). Check that ${model} supports tool calls, and effort if that is set.`;
  }
}
