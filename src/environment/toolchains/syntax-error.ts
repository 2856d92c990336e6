import { parse as parseToml, TomlError } from 'smol-toml';

export interface SyntaxProblem {
  readonly line: number;
  /** The parser's words, without the text that it quotes. */
  readonly reason: string;
}

export function tomlProblem(text: string): SyntaxProblem | undefined {
  try {
    parseToml(text);
    return undefined;
  } catch (error) {
    if (!(error instanceof TomlError)) return { line: 1, reason: 'it cannot be read' };
    return { line: error.line, reason: error.message.replace(/^Invalid TOML document: |\n.*/gs, '') };
  }
}

/** `JSON.parse` gives no position for an unexpected token, so this looks for the first line that it cannot get past. */
export function jsonProblem(text: string): SyntaxProblem | undefined {
  const message = jsonError(text);
  if (message === undefined) return undefined;
  const lines = text.trimEnd().split('\n');
  let [low, high] = [1, lines.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (failsBeforeEnd(`${lines.slice(0, middle).join('\n')}\n`)) high = middle;
    else low = middle + 1;
  }
  const quotesText = message.endsWith('is not valid JSON');
  return { line: low, reason: quotesText ? 'Unexpected token' : message.replace(/( in JSON)? at position.*/s, '') };
}

function failsBeforeEnd(text: string): boolean {
  const message = jsonError(text);
  if (message === undefined || message.startsWith('Unexpected end')) return false;
  return Number(/at position (\d+)/.exec(message)?.[1] ?? 0) < text.length;
}

function jsonError(text: string): string | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : '';
  }
}
