// Whoever approves a text sees it rendered. The model must not read more than they did.
import type { Nodes } from 'mdast';
import { LONGEST_BODY, nodesOf, type Span, spanOf } from './markdown.ts';

interface Edit {
  readonly span: Span;
  readonly text: string;
}

interface WholeText {
  readonly source: string;
  /** It loses each name at its first definition, because later ones are not rendered. */
  readonly referenced: Set<string>;
  readonly addresses: ReadonlyMap<string, string>;
  readonly showsImgTags: boolean;
}

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\uFFF9-\uFFFB]|[^\P{Cc}\n\t]/gu;

/** One joiner or selector after an emoji, or inside a word of a script that needs it, changes what is seen. */
const SHAPING =
  /(?<=\p{Emoji})\uFE0F|(?<=[\p{Extended_Pictographic}\p{Emoji_Modifier}]\uFE0F?)\u200D(?=\p{Extended_Pictographic})|(?<=[\p{scx=Arabic}\p{scx=Devanagari}\p{scx=Bengali}\p{scx=Malayalam}\p{scx=Sinhala}])[\u200C\u200D](?=\p{L})/uy;

const HTML_COMMENT = /<!--(?:-?>|[^]*?(?:--!?>|$))|<[?!][^>]*>?/g;
const HTML_TAG = /<(\/?[a-z][^\s/>]*)((?:"[^"]*"|'[^']*'|[^>])*)>?/gi;
const HTML_ATTRIBUTE = /([^\s/=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S*)))?/g;
/** In pixels, or in percent of the page. */
const SMALLEST_SIDE = 20;

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, (character, index: number) => {
    SHAPING.lastIndex = index;
    return SHAPING.test(text) ? character : '';
  });
}

/** Markdown without what rendering hides. Code keeps everything but its invisible characters. */
export function visibleText(markdown: string): string {
  const source = markdown
    .slice(0, LONGEST_BODY)
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n');
  const nodes = nodesOf(source);
  if (!nodes) return '[This text nests too deeply to be read.]';
  const referenced = new Set(nodes.flatMap(referenceIn));
  // A forge uses the first definition of a name.
  const addresses = new Map(
    nodes.flatMap((node) => (node.type === 'definition' ? [[node.identifier, node.url] as const] : [])).reverse(),
  );
  // In a `<picture>`, people may see a `<source>` and never the `<img>`.
  const whole = { source, referenced, addresses, showsImgTags: !/<source/i.test(source) };
  const edits = nodes.flatMap((node) => editsFor(node, whole)).sort((a, b) => a.span[0] - b.span[0]);
  let result = '';
  let position = 0;
  for (const { span, text } of edits) {
    if (span[0] >= position) result += source.slice(position, span[0]) + text;
    position = Math.max(position, span[1]);
  }
  // Only now: taking a character out before parsing could turn a hidden passage into a code block.
  return withoutInvisible(result + source.slice(position)).trim();
}

function referenceIn(node: Nodes): string[] {
  if (node.type === 'footnoteReference') return [`^${node.identifier}`];
  return node.type === 'linkReference' ? [node.identifier] : [];
}

function editsFor(node: Nodes, { source, referenced, addresses, showsImgTags }: WholeText): Edit[] {
  const span = spanOf(node);
  const [start, end] = span;
  const raw = (): string => source.slice(start, end);
  switch (node.type) {
    case 'html': {
      const unclosed = raw().lastIndexOf('<!--') > raw().lastIndexOf('-->');
      return [{ span: unclosed ? [start, source.length] : span, text: visibleHtml(raw(), showsImgTags) }];
    }
    case 'image':
      return [{ span, text: `![](${address(node.url)})` }];
    case 'imageReference':
      return [{ span, text: `![](${address(addresses.get(node.identifier) ?? '')})` }];
    case 'link': {
      const last = node.children.at(-1);
      if (!last) return [{ span, text: '' }];
      return source[start] === '[' ? [{ span: [spanOf(last)[1], end], text: `](${address(node.url)})` }] : [];
    }
    case 'linkReference':
      return node.children.length === 0 ? [{ span, text: '' }] : [];
    case 'definition':
      return [{ span, text: referenced.delete(node.identifier) ? `[${node.identifier}]: ${address(node.url)}` : '' }];
    case 'footnoteDefinition':
      return referenced.delete(`^${node.identifier}`) ? [] : [{ span, text: '' }];
    case 'code': {
      const [opening, fence] = /^( *(?:`{3,}|~{3,}))[^\n]*/.exec(raw()) ?? [];
      if (!node.lang || !opening) return [];
      return [
        {
          span: [start, start + opening.length],
          text: `${fence}${/^[\w+#.-]{1,20}$/.test(node.lang) ? node.lang : ''}`,
        },
      ];
    }
    case 'table':
      return node.children
        .flatMap((row) => row.children.slice(node.align?.length))
        .map((surplus) => ({ span: spanOf(surplus), text: '' }));
    case 'text':
      return [...raw().matchAll(/&#(x[\da-f]{1,6}|\d{1,7});/gi)]
        .filter(([, code]) => isInvisible(Number(`0${code}`)))
        .map(({ index, 0: entity }) => ({ span: [start + index, start + index + entity.length], text: '' }));
    default:
      return [];
  }
}

function visibleHtml(html: string, showsImgTags: boolean): string {
  return html.replace(HTML_COMMENT, '').replace(HTML_TAG, (_, name: string, attributes: string) => {
    const shown = showsImgTags && name.toLowerCase() === 'img' && shownAddress(attributes);
    return shown ? `<img src="${shown}">` : `<${name.slice(0, 40)}>`;
  });
}

/** The model sees an image at its full size, so one that people see as a dot, or not at all, has no address. */
function shownAddress(attributes: string): string | undefined {
  const pairs = Array.from(attributes.matchAll(HTML_ATTRIBUTE), ([, name = '', ...values]) => ({
    name: name.toLowerCase(),
    value: values.find(Boolean) ?? '',
  }));
  const hides = ({ name, value }: (typeof pairs)[number]): boolean =>
    ['hidden', 'style', 'srcset'].includes(name) ||
    (['width', 'height'].includes(name) && value !== 'auto' && !(Number.parseInt(value, 10) >= SMALLEST_SIDE));
  const source = pairs.find(({ name }) => name === 'src')?.value ?? '';
  return pairs.some(hides) || /[\s"<>]/.test(source) ? undefined : source;
}

/** A destination in angle brackets may hold whole sentences. */
function address(url: string): string {
  return /\s/.test(url) ? '' : url;
}

function isInvisible(codePoint: number): boolean {
  return codePoint <= 0x10ffff && withoutInvisible(String.fromCodePoint(codePoint)) === '';
}
