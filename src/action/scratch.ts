import { join } from 'node:path';

/** The parts of a step's scratch folder, which the post step removes. */
export function scratchParts(scratch: string): Record<'runs' | 'repository', string> {
  return { runs: join(scratch, 'runs'), repository: join(scratch, 'repository.git') };
}
