import { BREAK, defuseCode, defuseText, phrasePattern, withoutUnseen, withUnseenSpelled } from './defuse.ts';

export interface EscaperOptions {
  readonly triggerPhrase: string;
  /** Applied to every untrusted string, before it is cut. */
  readonly maskSecretsAndPatterns?: (text: string) => string;
}

/** Writes untrusted strings as Markdown that shows them and does nothing else. No result is much longer than `most`. */
export interface MarkdownEscaper {
  readonly triggerPhrase: string;
  /** Without hidden characters and secrets, but not yet Markdown. */
  clean(text: string): string;
  /** One line of running text. Spans in backticks stay code. */
  words(text: string, most?: number): string;
  /** A code span. */
  code(text: string, most?: number): string;
  /** A code span for a shell command, with a sign for each line break. */
  command(text: string, most?: number): string;
  /** A fenced block. */
  block(text: string, most: number, options?: { language?: string; keep?: 'start' | 'end' }): string;
}

export function createEscaper({
  triggerPhrase,
  maskSecretsAndPatterns = (text) => text,
}: EscaperOptions): MarkdownEscaper {
  // Masked twice: removing a hidden character can join the halves of a secret, and can also alter a whole one.
  const clean = (text: string): string => maskSecretsAndPatterns(withoutUnseen(maskSecretsAndPatterns(text)));
  const span = (text: string): string => codeSpan(defuseCode(text, triggerPhrase));
  // A bare address is escaped too, or it would run on into the backtick that opens the next code span.
  const escaped = (text: string): string =>
    defuseText(text, triggerPhrase).replace(/[\\`*_[\]<>&|~$#]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
  const code = (text: string, most = 200): string =>
    span(cut(withUnseenSpelled(maskSecretsAndPatterns(text)).replace(/[\n\t]/g, spelled), most));
  return {
    triggerPhrase,
    clean,
    code,
    command: (text, most) => code(maskSecretsAndPatterns(text).trim().replace(/\n\s*/g, ' ⏎ '), most),
    words(text, most = 300) {
      const line = clean(text).replace(/\s+/g, ' ').trim();
      const asCode = new RegExp(`(\`[^\`]+\`|${phrasePattern(triggerPhrase).source})`, 'iu');
      // Splitting at a group puts the matches at the odd places. An empty piece becomes a break that parts two spans.
      const piece = (part: string, index: number, all: string[]): string => {
        if (index % 2 === 1) return span(part.replaceAll('`', ''));
        return escaped(part) || (index > 0 && index < all.length - 1 ? BREAK : '');
      };
      return shrinkToFit(line, most, (part) => part.split(asCode).map(piece).join(''));
    },
    block(text, most, { language = 'text', keep = 'start' } = {}) {
      const shown = defuseCode(clean(text).trimEnd(), triggerPhrase).replace(/``(?=`)/g, `$&${BREAK}`);
      return `\`\`\`${language}\n${keep === 'end' ? cutStart(shown, most) : cut(shown, most)}\n\`\`\``;
    },
  };
}

/** Escaping makes text longer, so this cuts the source until the result fits. */
export function shrinkToFit(source: string, most: number, render: (text: string) => string): string {
  for (let length = most; ; ) {
    const result = render(cut(source, length));
    if (result.length <= most || length <= 1) return result;
    length = Math.floor(Math.min(length, source.length) * (most / result.length) * 0.95);
  }
}

export function cut(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, Math.max(0, most - 1)).replace(/\p{Cs}$/u, '')}…`;
}

function cutStart(text: string, most: number): string {
  return text.length <= most ? text : `…${text.slice(text.length - most + 1).replace(/^\p{Cs}/u, '')}`;
}

function spelled(whitespace: string): string {
  return whitespace === '\n' ? '\\n' : '\\t';
}

/** Parsers disagree on very long runs of backticks, so runs inside are parted. */
function codeSpan(text: string): string {
  if (text.trim() === '') return '`""`';
  if (!text.includes('`')) return `\`${text}\``;
  return `\`\` ${text.replace(/`(?=`)/g, `$&${BREAK}`)} \`\``;
}
