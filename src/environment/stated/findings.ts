import type { ServiceSpec } from '../../core/services.ts';
import type { Fact, StatedEnvironment, StatedTool, Step } from '../facts.ts';
import type { CommandKind } from './classify.ts';
import type { Line } from './document.ts';
import { isKnown, UNKNOWN } from './expressions.ts';

const MOST_NOTES = 40;
/** They describe the runner's own folders, interpreters and network. */
const RUNNER_VARIABLE =
  /^(PATH|HOME|GOPATH|GOBIN|CARGO_HOME|VIRTUAL_ENV|UV_(SYSTEM_PYTHON|PYTHON\w*|CACHE_DIR|PROJECT_ENVIRONMENT)|POETRY_VIRTUALENVS_\w+|RUSTC_WRAPPER|GOPROXY|MAVEN_ARGS)$/;

export interface FoundStep extends Fact<Step> {
  readonly kind: Exclude<CommandKind, 'other'>;
  readonly source: Line;
}

/** Collects the facts of one source, in the order in which it states them. */
export class Findings {
  job?: Fact<string>;
  image?: Fact<string>;
  downloadsArtifact = false;
  readonly tools = new Map<string, Fact<StatedTool>>();
  readonly systemPackages = new Map<string, Fact<string>>();
  readonly services = new Map<string, Fact<ServiceSpec>>();
  readonly env = new Map<string, Fact<readonly [string, string]>>();
  readonly steps: FoundStep[] = [];
  /** The package managers that a step installs. */
  readonly managers = new Set<string>();
  /** The commands that add a further source of system packages. */
  readonly packageSources: string[] = [];
  readonly #notes = new Set<string>();
  readonly #skippedTests = new Set<string>();
  readonly #onlyForTests = new Set<string>();

  get hasTests(): boolean {
    return this.steps.some(({ kind }) => kind === 'test');
  }

  note({ file, line }: Line, text: string): void {
    this.#notes.add(`${file}:${line}: ${text}`);
  }

  passOver(source: Line, what: string, reason?: string, kind?: CommandKind): void {
    const text = `Passed over \`${shortened(what)}\`${reason ? `: ${reason}` : ''}.`;
    this.note(source, text);
    if (kind === 'test') this.#skippedTests.add(`${source.file}:${source.line}: ${text}`);
  }

  addStep(kind: FoundStep['kind'], script: string, folder: string, source: Line): void {
    const isRepeated = this.steps.some(({ value }) => value.script === script && value.folder === folder);
    if (!isRepeated) this.steps.push({ kind, value: { script, folder }, source });
  }

  addService(value: ServiceSpec, source: Line): void {
    if (!this.services.has(value.name)) this.services.set(value.name, { value, source });
  }

  addPackage(value: string, source: Line): void {
    if (!this.systemPackages.has(value)) this.systemPackages.set(value, { value, source });
  }

  /** Whether the variable can be set in the sandbox. One that cannot is named. */
  accepts(name: string, value: string, source: Line): boolean {
    if (!isKnown(value))
      this.note(source, `Dropped ${shortened(name)}: its value needs a secret, the event or another step.`);
    else if (RUNNER_VARIABLE.test(name) || !/^[A-Za-z_]\w*$/.test(name))
      this.note(source, `Dropped ${shortened(name)}: it does not apply to the sandbox.`);
    else return true;
    return false;
  }

  setVariable(name: string, value: string, source: Line): void {
    if (this.accepts(name, value, source)) this.env.set(name, { value: [name, value], source });
    else this.env.delete(name);
  }

  setTestVariable(name: string, value: string, source: Line): void {
    this.setVariable(name, value, source);
    this.#onlyForTests.add(name);
  }

  finish(): StatedEnvironment {
    const lastTest = this.steps.findLastIndex(({ kind }) => kind === 'test');
    const needed = lastTest < 0 ? this.steps : this.steps.slice(0, lastTest + 1);
    for (const { source, value } of this.steps.slice(needed.length))
      this.passOver(source, value.script, 'it comes after the tests');
    const of = (wanted: CommandKind) =>
      needed.filter(({ kind }) => kind === wanted).map(({ value, source }) => ({ value, source }));
    return {
      ...(this.job && { job: this.job }),
      ...(this.image && { image: this.image }),
      tools: [...this.tools.values()],
      systemPackages: [...this.systemPackages.values()],
      services: [...this.services.values()],
      env: [...this.env.values()],
      ...(this.#onlyForTests.size > 0 && { onlyForTests: [...this.#onlyForTests] }),
      ...(this.#skippedTests.size > 0 && { skippedTests: [...this.#skippedTests].slice(0, MOST_NOTES) }),
      setup: of('install'),
      prepare: of('build'),
      verify: of('test'),
      notes: [...this.#notes].slice(0, MOST_NOTES),
    };
  }
}

function shortened(text: string): string {
  const line = text
    .replaceAll(UNKNOWN, '…')
    .replace(/[\s\p{C}`]+/gu, ' ')
    .trim();
  return line.length > 70 ? `${line.slice(0, 69)}…` : line;
}
