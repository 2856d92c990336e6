/** A file that runs in the sandbox, kept as text because the Action is one bundle. Only `\${` needs its backslash. */
export function source(text: TemplateStringsArray): string {
  return text.raw.join('').replaceAll('\\${', '${').trimStart();
}
