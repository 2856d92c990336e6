import { stat } from 'node:fs/promises';
import { Container } from './container.ts';
import { runArguments } from './flags.ts';
import type { ContainerSetup } from './sandbox.ts';

/** A container that starts while its worktree is still being checked out. It runs nothing until it is taken. */
export interface Prestarted {
  /** Returns it once, and only for the same setup that it was started with. Otherwise it is removed. */
  take(setup: ContainerSetup): Promise<Container | undefined>;
  close(): Promise<void>;
}

export async function prestart(setup: ContainerSetup): Promise<Prestarted> {
  const started = await fingerprint(setup);
  const container = new Container(setup.plan, setup.prelude);
  let offered = false;
  let taken = false;
  const close = async (): Promise<void> => {
    if (!taken) await container.remove();
  };
  return {
    close,
    async take(wanted) {
      if (offered) return undefined;
      offered = true;
      taken = (await fingerprint(wanted)) === started && container.alive;
      await close();
      return taken ? container : undefined;
    },
  };
}

/** A mount stays with the folder that it was made from, so one that has since been replaced must not pass. */
async function fingerprint({ plan, prelude }: ContainerSetup): Promise<string> {
  const inodes = await Promise.all(plan.mounts.map(async ({ source }) => (await stat(source)).ino));
  return JSON.stringify([runArguments(plan, ''), prelude, inodes]);
}
