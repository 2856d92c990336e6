import { type AnsiCQuotedPart, forEachChild, type SyntaxNode, type Word } from 'unbash';

/**
 * Whether the parser passed over an expansion as if it were text. It does so for a list that is no array assignment,
 * as in `v=( $(a) )x` or `let v=( $(a) )`, where bash runs `a`.
 */
export function isMisread({ parts, text }: Word): boolean {
  const unread = parts?.map((part) => (part.type === 'Literal' ? part.text : ' ')).join('') ?? text;
  return /\$[({[]|[<>]\(|`/.test(unread.replace(/\\\n/g, '').replace(/\\./gs, ' ')) && /(?:^|=)\(/.test(text);
}

/**
 * A plain `sh` ends `$'…\'…'` at the escaped quote, so that what follows may be quoted for one shell only. And bash keeps
 * or drops an escaped line break depending on what surrounds the string.
 */
export function readsTwoWays({ text, pos }: AnsiCQuotedPart, source: string): boolean {
  const escapedQuote = text.slice(0, -1).indexOf("\\'");
  return text.includes('\\\n') || (escapedQuote >= 0 && /[;&|\n$`()<>]/.test(source.slice(pos + escapedQuote)));
}

/**
 * Bash 5.2 prints a substitution and parses that again, and in printing drops the first `;` after a here-document. Two
 * commands then run as one: `env -u; ls date` starts `date`.
 */
export function goesOnAfterHereDoc(script: SyntaxNode): boolean {
  let [hereDoc, goesOn] = [false, false];
  const visit = (node: SyntaxNode): void => {
    hereDoc ||= node.type === 'HereDoc';
    let statements = 0;
    forEachChild(node, (child) => {
      if (child.type === 'Statement' && ++statements > 1 && hereDoc) goesOn = true;
      visit(child);
    });
  };
  visit(script);
  return goesOn;
}
