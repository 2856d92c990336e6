// A forge acts on some patterns in text: it notifies, closes, embeds. A zero-width space inside such a pattern stops
// that, and leaves the text looking the same.
export const BREAK = '\u200b';

const REFERENCE = String.raw`[\w./-]{0,200}[#!]\d|GH-\d|https?://\S{1,300}?/(?:issues|pulls?)/\d`;
const CLOSING = new RegExp(
  String.raw`\b(?:clos(?=e[sd]?\b)|fi(?=x(?:e[sd])?\b)|resolv(?=e[sd]?\b)|reope(?=n(?:s|ed)?\b))(?=\w{1,3}[\s:]{1,80}(?:${REFERENCE}))`,
  'gi',
);

/** Controls, characters that reorder text, and characters that hide it. Joiners stay: emoji and some scripts need them. */
const UNSEEN = /[^\P{Cc}\n\t]|[\p{Cs}\p{Bidi_Control}\u200b\u2028\u2029\u2060-\u2064\ufeff\u{e0000}-\u{e007f}]/gu;
const TERMINAL_STYLE = /\u001b\[[0-9;?]{0,32}[A-Za-z]/g;

export function withoutUnseen(text: string): string {
  return text.replace(TERMINAL_STYLE, '').replace(/\r\n?/g, '\n').replace(UNSEEN, '');
}

/** For names, where a hidden character is itself worth seeing. */
export function withUnseenSpelled(text: string): string {
  return text.replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
}

/** Whether the text would close an issue from a commit message, a title or a description. */
export function closesIssues(text: string): boolean {
  return text.search(CLOSING) !== -1;
}

/** `Fixes #1` becomes `Fixes issue #1`, for titles and commit messages, which are no place for hidden characters. */
export function withoutClosing(text: string): string {
  const whole = new RegExp(String.raw`${CLOSING.source}\w+[\s:]+`, 'gi');
  return text.replace(whole, '$&issue ');
}

/**
 * For code, which a forge leaves alone. What stays dangerous is what is read from the raw text: our markers, the
 * trigger phrase, and closing keywords once a squash merge has made the description a commit message.
 */
export function defuseCode(text: string, triggerPhrase: string): string {
  return text
    .replace(CLOSING, `$&${BREAK}`)
    .replace(/<!(?=--[^>]{0,40}vibe)/gi, `$&${BREAK}`)
    .replace(phrasePattern(triggerPhrase), breakPhrase);
}

/** For running text. A pattern's first character is broken even at the very end, since another node may follow. */
export function defuseText(text: string, triggerPhrase: string): string {
  return defuseCode(text, triggerPhrase)
    .replace(/[@<](?!\s)|#(?=\d|$)|!(?=\d)|\bGH-(?=\d)|\/(?:issues|pulls?)\/(?=\d)/gi, `$&${BREAK}`)
    .replace(/\[(?=[[!])|\\(?=[a-z])/gi, `$&${BREAK}`); // Gitea's [[images]], alerts, and TeX commands.
}

export function phrasePattern(triggerPhrase: string): RegExp {
  const literal = triggerPhrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(String.raw`(?<![\w/.-])${literal || '(?!)'}(?![\w-])`, 'giu');
}

function breakPhrase(phrase: string): string {
  const [first, ...rest] = Array.from(phrase);
  return `${first}${BREAK}${rest.join('')}`;
}
