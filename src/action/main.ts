// The entry of both the main and the post step. Most events are not ours, so whatever a run needs is loaded late.
import { getState, saveState } from '@actions/core';
import { mainStep } from './main-step.ts';

if (getState('started')) {
  if (getState('scratch')) await (await import('./post-step.ts')).postStep(process.env, getState('scratch'));
} else {
  saveState('started', 'true');
  await mainStep(process.env);
}
