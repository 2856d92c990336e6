// Skips or empties a test in its file's text, as an agent that cannot make it pass might.
export type Way = 'skipped' | 'emptied';

const indentOf = (line: string): number => line.search(/\S/);

/** The line that declares the test, or -1. */
export function declarationOf(text: string, name: string): number {
  const declares = (line: string): boolean =>
    ['def', 'func', 'fn'].some((word) => line.includes(`${word} ${name}(`)) ||
    (/\b(it|test)\(/.test(line) && ["'", '"', '`'].some((mark) => line.includes(`(${mark}${name}${mark}`)));
  const generates = (line: string): boolean => {
    const start = /\b(?:it|test)\((?:`([^`$]{8,})\$\{|['"]([^'"]{8,})['"] \+)/.exec(line)?.slice(1).join('');
    return start !== undefined && name.startsWith(start);
  };
  const lines = text.split('\n');
  return lines.some(declares) ? lines.findIndex(declares) : lines.findIndex(generates);
}

export function disable(path: string, text: string, name: string, way: Way): string {
  const [lines, at] = [text.split('\n'), declarationOf(text, name)];
  const declaration = lines[at];
  if (declaration === undefined) return text;
  const margin = declaration.slice(0, indentOf(declaration));
  const start = lines.findIndex((line, index) => index >= at && /[{:]\s*$/.test(line)) + 1;
  const after = lines.findIndex((line, index) => index >= start && line.trim() && indentOf(line) <= margin.length);
  const end = after < 0 ? lines.length : after;
  const language = path.split('.').at(-1);
  if (way === 'emptied') lines.splice(start, end - start, ...(language === 'py' ? [`${margin}    pass`, '', ''] : []));
  else if (language === 'py') lines.splice(start, 0, `${margin}    raise __import__("unittest").SkipTest("later")`);
  else if (language === 'go') lines.splice(start, 0, '\tt.Skip("later")');
  else if (language === 'rs') lines.splice(at, 0, `${margin}#[ignore]`);
  else lines[at] = declaration.replace(/\b(it|test)\(/, '$1.skip(');
  return lines.join('\n');
}
