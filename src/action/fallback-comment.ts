// Hands the progress comment's ending from the main step to the post step. It is too long for saved state.
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { unlessMissing } from '../core/errors.ts';
import type { FallbackComment } from '../intake/progress/progress-comment.ts';

const shape = z.object({ place: z.enum(['conversation', 'review', 'line']), id: z.number(), body: z.string() });
const fileIn = (scratch: string): string => join(scratch, 'last-word.json');

/** Synchronous, since the next moment may be this process's last. */
export function saveFallbackComment(scratch: string, fallbackComment: FallbackComment | undefined): void {
  const file = fileIn(scratch);
  if (!fallbackComment) return rmSync(file, { force: true });
  writeFileSync(`${file}.partial`, JSON.stringify(fallbackComment));
  renameSync(`${file}.partial`, file);
}

export async function readFallbackComment(scratch: string): Promise<FallbackComment | undefined> {
  const content = await unlessMissing(readFile(fileIn(scratch), 'utf8'));
  return content === undefined ? undefined : shape.parse(JSON.parse(content));
}
