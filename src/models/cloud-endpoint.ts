// The region and the project of Claude on a cloud, from the variables that the cloud's own tools set.
import { VibeError } from '../core/errors.ts';
import { type Environment, variable } from '../core/settings/environment.ts';

export type Cloud = 'bedrock' | 'vertex';

const REGIONS = {
  bedrock: { variables: ['AWS_REGION', 'AWS_DEFAULT_REGION'], usual: 'us-east-1' },
  vertex: { variables: ['CLOUD_ML_REGION', 'GOOGLE_CLOUD_LOCATION'], usual: 'global' },
} as const;

/** The region decides where the code is sent, so it is never guessed, unless an address has decided that already. */
export function regionOf(cloud: Cloud, env: Environment, hasAddress: boolean): string {
  const { variables, usual } = REGIONS[cloud];
  const source = variables.find((name) => variable(env, name));
  const region = source ? variable(env, source) : hasAddress && usual;
  if (!region) {
    throw new VibeError('settings', `The provider ${cloud} needs a region. Set ${variables[0]}, such as ${usual}.`);
  }
  // It becomes part of the name of the host that gets the credentials.
  if (!/^[a-z][a-z\d-]*$/.test(region)) {
    throw new VibeError('settings', `${source} is not the name of a region. Set it to one such as ${usual}.`);
  }
  return region;
}

export function addressIn(cloud: Cloud, region: string): string {
  if (cloud === 'bedrock') return `https://bedrock-runtime.${region}.amazonaws.com`;
  if (region === 'global') return 'https://aiplatform.googleapis.com/v1';
  if (region === 'us' || region === 'eu') return `https://aiplatform.${region}.rep.googleapis.com/v1`;
  return `https://${region}-aiplatform.googleapis.com/v1`;
}

/** Google's default credentials can name the project themselves. A bare token cannot. */
export function googleProject(env: Environment, hasToken: boolean): string | undefined {
  const project = variable(env, 'ANTHROPIC_VERTEX_PROJECT_ID', 'GOOGLE_CLOUD_PROJECT', 'GCLOUD_PROJECT');
  if (project || !hasToken) return project;
  throw new VibeError('settings', 'The provider vertex needs a project. Set ANTHROPIC_VERTEX_PROJECT_ID to its id.');
}

/** Half of a key pair is a mistake. Passing over it would run with whichever other credentials the machine has. */
export function checkAwsKeyPair(env: Environment): void {
  const pair = ['AWS_ACCESS_KEY_ID', 'AWS_SECRET_ACCESS_KEY'];
  const missing = pair.filter((name) => !variable(env, name));
  if (missing.length !== 1) return;
  throw new VibeError('settings', `Only one of ${pair.join(' and ')} is set. Set ${missing[0]} too, or neither.`);
}
