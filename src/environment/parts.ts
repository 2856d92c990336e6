import type { Recipe } from './toolchains/toolchain.ts';
import type { Detected } from './toolchains/toolchains.ts';

/** One project of the repository, with what its manifests say. */
export type Part = Detected & { readonly recipe: Recipe };

export function nameOf({ recipe, project }: Part): string {
  return project.folder ? `${recipe.name} in ${project.folder}/` : recipe.name;
}
