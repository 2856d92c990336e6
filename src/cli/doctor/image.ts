import { messageOf } from '../../core/errors.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

/** The image that a run would use, if these cannot be had. */
export type ChooseImage = (unavailable: ReadonlySet<string>) => Promise<string>;

/** As in a run, an image that was only inferred gives way to the next. `obtain` resolves to an image's digest. */
export async function lookAtImage(choose: ChooseImage, obtain: (image: string) => Promise<string>): Promise<Finding[]> {
  const failures = new Map<string, string>();
  for (;;) {
    const image = await choose(new Set(failures.keys()));
    if (failures.has(image)) return [problem([...failures.values()].join(' '))];
    try {
      const found = ok(`${image} (${await obtain(image)})`);
      return [...[...failures.values()].map((text) => warning(`${text} A run goes on without it.`)), found];
    } catch (error) {
      failures.set(image, messageOf(error));
    }
  }
}
