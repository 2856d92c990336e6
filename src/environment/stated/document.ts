import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';

const LARGEST_FILE = 200_000;
/** Counted with every alias written out, so that a small file cannot grow without bound. */
const MOST_NODES = 20_000;
const MOST_TEXT = 1_000_000;
const DEEPEST = 40;

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };
export type Line = { readonly file: string; readonly line: number };
type Content = string | number | boolean | null | Value[] | Map<string, Value>;

/** A part of a YAML file, with its line. What is missing, or has another shape than was asked for, reads as empty. */
export class Value {
  readonly source: Line;
  readonly #content: Content;

  constructor(content: Content, source: Line) {
    this.#content = content;
    this.source = source;
  }

  get exists(): boolean {
    return this.#content !== null;
  }

  get text(): string {
    return typeof this.#content === 'object' ? '' : String(this.#content);
  }

  /** A single value counts as a list of one. */
  get list(): Value[] {
    if (Array.isArray(this.#content)) return this.#content;
    return this.exists ? [this] : [];
  }

  get entries(): [string, Value][] {
    return this.#content instanceof Map ? [...this.#content] : [];
  }

  get json(): Json {
    if (Array.isArray(this.#content)) return this.#content.map((item) => item.json);
    if (!(this.#content instanceof Map)) return this.#content;
    return Object.fromEntries(this.entries.map(([key, value]) => [key, value.json]));
  }

  get(key: string, ...further: string[]): Value {
    const found = (this.#content instanceof Map && this.#content.get(key)) || new Value(null, this.source);
    return further.reduce((parent, next) => parent.get(next), found);
  }
}

/** Throws if the text is malformed or too large. JSON is YAML too, once its comments are gone. */
export function parseValue(file: string, saved: string): Value {
  if (saved.length > LARGEST_FILE) throw new Error('it is too large');
  const text = saved.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const lineCounter = new LineCounter();
  const options = { lineCounter, prettyErrors: false, uniqueKeys: false };
  const document = parseDocument(file.endsWith('.json') ? withoutComments(text) : text, options);
  const [error] = document.errors;
  if (error)
    throw new Error(`line ${lineCounter.linePos(error.pos[0]).line} is malformed (${error.message.slice(0, 120)})`);

  // The parser's own look-up walks the whole document for each alias.
  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });

  let nodes = 0;
  let characters = 0;
  function convert(node: unknown, depth: number): Value {
    if (++nodes > MOST_NODES || depth > DEEPEST || characters > MOST_TEXT) throw new Error('it expands too far');
    if (isAlias(node)) return convert(targets.get(node), depth + 1);
    const isBlock = isScalar(node) && (node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED');
    const line = lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line + (isBlock ? 1 : 0);
    return new Value(contentOf(node, depth + 1), { file, line });
  }
  function contentOf(node: unknown, depth: number): Content {
    if (isSeq(node)) return node.items.map((item) => convert(item, depth));
    if (isMap(node)) {
      const pairs = node.items.map(({ key, value }) => [convert(key, depth).text, convert(value, depth)] as const);
      const merged = pairs.flatMap(([key, value]) => (key === '<<' ? value.list.flatMap((map) => map.entries) : []));
      return new Map([...merged, ...pairs.filter(([key]) => key !== '<<')]);
    }
    if (!isScalar(node) || node.value === null) return null;
    const { value, source = '' } = node;
    characters += source.length;
    // Whoever writes 3.10 does not mean 3.1.
    if (typeof value === 'number') return String(value) === source ? value : source;
    return typeof value === 'boolean' || typeof value === 'string' ? value : source;
  }
  return convert(document.contents, 0);
}

function withoutComments(text: string): string {
  const stringOrComment = /"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
  return text
    .replace(stringOrComment, (match) => (match.startsWith('"') ? match : match.replace(/[^\n]/g, '')))
    .replaceAll('\t', ' ');
}
