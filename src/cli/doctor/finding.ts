/** One line of `doctor`. A `problem` stops a run and makes the exit code 1; a `warning` may not matter. */
export interface Finding {
  readonly level: 'ok' | 'warning' | 'problem';
  /** For anything but `ok`, the cause and the cure. */
  readonly text: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warning = (text: string): Finding => ({ level: 'warning', text });
export const problem = (text: string): Finding => ({ level: 'problem', text });

/** Shows what `look` finds under a heading, or what it throws as a problem. Resolves to whether there was none. */
export type Examine = (subject: string, look: () => Promise<Finding | Finding[]>) => Promise<boolean>;
