import { warning } from '../core/events.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Task } from '../core/task.ts';
import { paragraphs } from '../report/lists.ts';
import type { EventJob } from './event-job.ts';
import type { Project } from './project.ts';
import { expiryWarning, type Readiness, requireReadiness, subjectRules } from './readiness.ts';

interface Planned {
  readonly job: EventJob;
  readonly project: Project;
  readonly target: { readonly branch: string };
  readonly addsToPull?: boolean;
  readonly author?: string;
  readonly publishesElsewhere?: boolean;
}

/** Throws where an event's work could not be published. A read-only run publishes none. */
export async function checkBeforePaying(work: Planned, settings: Settings): Promise<Readiness | undefined> {
  if (settings.readOnly) return undefined;
  const { job, project, target, addsToPull, publishesElsewhere } = work;
  const readiness = await requireReadiness(job.forge.until(job.host.signal), {
    branch: target.branch,
    existing: await project.branches(),
    account: job.account ?? work.author,
    settings,
    addsToPull,
    publishesElsewhere,
  });
  // A caller that names its App's account also makes that App's tokens.
  const expiry = job.account === undefined && expiryWarning(readiness.identity?.login ?? work.author, settings);
  if (expiry) job.host.emit(warning(expiry));
  return readiness;
}

/** The task, with what the forge asks of its commits. */
export function forForge(task: Task, readiness: Readiness | undefined, settings: Settings): Task {
  if (!readiness) return task;
  const text = paragraphs(task.text, ...subjectRules(readiness, settings));
  return { ...task, text, peoplesWords: task.peoplesWords ?? task.text, commitEmail: readiness.identity?.email };
}
