import type { Fact, FactSource, StatedTool, ToolName } from '../facts.ts';
import type { Project } from './project.ts';

/** One row of the table in `toolchains.ts`. */
export interface Toolchain {
  /** What a workflow calls it. Undefined where system packages bring all that it needs. */
  readonly tool: ToolName | undefined;
  /** Its official image, without a tag. */
  readonly image: string;
  /** The programs that this image brings. */
  readonly programs: readonly string[];
  /** Its source files. The toolchain that has the most of them chooses the image. */
  readonly sources: RegExp;
  /** Matches the end of a path, from the slash on, where the folder before it may hold a project. */
  readonly manifest: RegExp;
  /** Whether this folder holds a project of this kind. */
  detects(project: Project): boolean;
  /** Tells which folders below the project, named from its own, its setup and checks already cover. */
  members?(project: Project): Promise<(folder: string) => boolean>;
  /** Whether it has tests or a build. A manifest that only brings a linter is not worth a toolchain. */
  hasChecks(project: Project): Promise<boolean>;
  /** Whether its files often only serve a project of another kind, so that their number proves nothing. */
  readonly oftenAuxiliary?: true;
  recipe(project: Project, choices: Choices): Promise<Recipe>;
}

/** What the settings leave to a recipe. */
export interface Choices {
  /** Whether the recipe's own image and setup are used, so that it may rely on both. */
  readonly automatic: boolean;
  /** What CI installs for this toolchain. Its version wins over version files where it names an official tag. */
  readonly stated?: Fact<StatedTool>;
}

/**
 * What `auto` means for one project. Scripts are POSIX sh and start in the project's folder. Text from the repository
 * enters a recipe only after it has matched a pattern that leaves no room for shell syntax.
 */
export interface Recipe {
  /** For the log, as in `Node 22 (pnpm)`. */
  readonly name: string;
  readonly tag: string;
  /** The program that an image must bring for `setup` to work. */
  readonly needs: string;
  /** The manifest. */
  readonly source: FactSource;
  /** Debian packages that the image needs as well. */
  readonly systemPackages: readonly string[];
  /**
   * Lines that only get the package manager and an empty environment ready. Run them before `setup`, or before other
   * install commands, in the same shell. With nothing to install they can be left out.
   */
  readonly bootstrap: readonly string[];
  /** The lines that follow `bootstrap`. Empty when there is nothing to install. */
  readonly setup: readonly string[];
  /** Lines that set variables for an inferred setup, from what its image has. */
  readonly setupExports?: readonly string[];
  /** Lines to run after a workflow's install commands. */
  readonly afterOtherInstall?: readonly string[];
  /** All that `bootstrap` and `setup` read, as paths from the repository's root. Undefined where it may be anything. */
  readonly inputs: readonly string[] | undefined;
  /** Offline steps that depend on the source, to run before the agent and before every check. Each stands alone. */
  readonly prepare: readonly string[];
  readonly verify: readonly string[];
  readonly programs: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** Added where there is no network, so that tools fail at once or use their cache. */
  readonly offlineEnv: Readonly<Record<string, string>>;
  readonly path: readonly string[];
  readonly ignore: readonly string[];
  readonly notes: readonly string[];
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}
