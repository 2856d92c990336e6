// What a model's name tells, in the spellings of the vendors, the clouds and the gateways.

/** `claude-opus-5`, `us.anthropic.claude-opus-5`, `anthropic/claude-opus-5` */
export function isClaude(model: string): boolean {
  return /(^|[./])claude-/.test(model);
}

/** Before 4.6, Claude has no adaptive thinking. */
export function isOlderClaude(model: string): boolean {
  return /claude-(v?[1-3]|4-[a-z]|[a-z]+-4(?![-.][6-9](?!\d)))/.test(model);
}

export function isOpenaiReasoner(model: string): boolean {
  return /^(gpt-([5-9]|\d\d(?!-turbo))|o\d)/.test(model);
}

/** A model that only its vendor and the clouds run, and whose thinking counts against the limit of its reply. */
export function isHostedReasoner(model: string): boolean {
  return isClaude(model) || isOpenaiReasoner(model.replace(/^openai\//, '')) || /(^|\/)gemini-/.test(model);
}
