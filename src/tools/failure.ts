/** A call that went wrong in a way the model can correct. It becomes an error result; with a rule, a denial. */
export class ToolFailure extends Error {
  override readonly name = 'ToolFailure';
  readonly rule: string | undefined;

  constructor(message: string, rule?: string) {
    super(message);
    this.rule = rule;
  }
}

export function refusal(rule: string, reason: string): ToolFailure {
  return new ToolFailure(reason, rule);
}
