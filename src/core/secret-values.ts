// Which values are worth searching for, and in which forms.
import { unescape } from 'node:querystring';

/** Masking a short value or a plain word, such as a local server's placeholder key, would garble ordinary text. */
export function isOrdinary(value: string): boolean {
  return value.length < 8 || (/^(?:[A-Z]?[a-z]{1,12}|[A-Z]{1,12})$/.test(value) && !/[^aeiouy]{5}/i.test(value));
}

/** Words and numbers, joined as in a name, an address or a path. */
export function isPlainWords(value: string): boolean {
  const isWord = (word: string): boolean =>
    /^(?:(?:[A-Z]?[a-z]{1,15}){0,2}|[A-Z]{1,15})\d*$/.test(word) && !/[^aeiouy\d]{7}/i.test(word);
  return value.length <= 500 && value.split(/[-_.@/\s]+|:(?=\/\/|\d+(?:\/|$))/).every(isWord);
}

/** What to search for, of a variable in `setup-secrets`. A user name or an address in plain words gives nothing. */
export function secretsIn(name: string, value: string): string[] {
  const identifies = /(USER|NAME|LOGIN|MAIL|HOST|REGISTRY|URL|INDEX|ORG|OWNER|ACTOR|ACCOUNT|REGION|SCOPE)$/i.test(name);
  return isOrdinary(value.trim()) || (identifies && isPlainWords(value) && !/\/\/.*@/.test(value)) ? [] : [value];
}

/** Each one makes every scan slower. */
const MOST_PARTS = 16;

/** The credentials inside a secret that is an address, a header, a `user:password` pair, JSON or a settings file. */
export function partsOf(whole: string): string[] {
  // Every key and certificate has these lines.
  const secret = whole.replace(/-----(BEGIN|END)[A-Z\d ]{0,60}-----(\\n)?/g, ' ');
  const logins = [
    ...secret.matchAll(/(?:^|:\/\/)([^\s:/@]{0,200}):(?!\/\/)([^\s/]{1,500}?)(?:@([^\s/@]+)(?=[/\s"']|$)|$)/g),
  ].flatMap(([, name = '', raw = '', host]) => {
    const [user, password] = [unescape(name), unescape(raw)];
    // A password that is too plain to be searched for alone is still found in the forms that tools store.
    const stored = host
      ? [`${name}:${raw}@${host}`, `login ${user} password ${password}`, base64(`${user}:${password}`)]
      : [];
    return [raw, password, ...stored];
  });
  const named = [...secret.matchAll(/(?:pass(?:word|wd)?|token|secret|key|auth)["']?[\s:=]+["']?([^\s"'&,;]+)/gi)].map(
    ([, value = '']) => value,
  );
  const tokens = secret
    .replaceAll('\\n', ' ')
    .replace(/(?<=:\/\/|@)[\w.-]+(?=[:/]\d*\/|\/|$)/g, ' ')
    .split(/[\s:@/=,;"'{}[\]<>?&\\]+/)
    .filter((token) => token.length >= 10 && !isPlainWords(token));
  const decoded = tokens.map((token) => /^[\w.@-]+:([!-~]+)$/.exec(Buffer.from(token, 'base64').toString())?.[1] ?? '');
  const parts = new Set([...logins, ...named, ...decoded, ...tokens]);
  return [...parts].filter((part) => part !== whole && !isOrdinary(part)).slice(0, MOST_PARTS);
}

function base64(text: string): string {
  return Buffer.from(text).toString('base64');
}

export function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Inside a longer base64 text the secret can start at any of three offsets. Only the characters that the bytes
  // around it cannot influence are kept.
  const embedded = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  const urlSafe = embedded.map((text) => text.replaceAll('+', '-').replaceAll('/', '_'));
  const escaped = [encodeURIComponent(bytes.toString()), JSON.stringify(secret).slice(1, -1)];
  const hex = bytes.toString('hex');
  return [secret, ...escaped, hex, hex.toUpperCase(), base64(secret), ...embedded, ...urlSafe];
}
