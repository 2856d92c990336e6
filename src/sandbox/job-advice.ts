import type { Environment } from '../core/settings/environment.ts';

/** Why a job's engine is missing or sees other files, where the kind of job explains it, and what to do. */
export function jobAdvice(env: Environment): string | undefined {
  if (env.KUBERNETES_SERVICE_HOST || env.ACTIONS_RUNNER_CONTAINER_HOOKS)
    return "This runs in a Kubernetes pod. Give the pod a Docker daemon that mounts the runner's work folder at the same path (containerMode `dind` in Actions Runner Controller), or use a runner on a virtual machine.";
  // The runner mounts its work folder here in a job's container.
  if (env.GITHUB_WORKSPACE?.startsWith('/__w/'))
    return 'This job has `container:`, and the engine is outside that container. Remove `container:` from the job, and name its image in the input `image`.';
  return undefined;
}
