import type { BlockContent, Nodes, PhrasingContent, Root, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown, gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { gfm } from 'micromark-extension-gfm';
import { defuseCode, defuseText } from './defuse.ts';
import { type MarkdownEscaper, shrinkToFit } from './escaper.ts';
import { verbatim } from './layout.ts';

/** The parser is quadratic in a paragraph's delimiters and recursive in nesting. Text beyond these bounds is not parsed. */
const MOST_DELIMITER_PAIRS = 1_500_000;
const DEEP_NESTING = /^(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){12}|^[ \t]{80}/m;
const DEEPEST_TREE = 24;

/** These are quadratic after an open bracket. Bare addresses are still found, by a pass over the finished tree. */
const WITHOUT_BARE_LINKS = { disable: { null: ['emailAutolink', 'protocolAutolink', 'wwwAutolink'] } };

/** A forge draws these fenced languages as pictures. */
const DRAWN = /^(mermaid|math|latex|geojson|topojson|stl|suggestion)$/i;

/**
 * A model's Markdown as a quotation of at most `most` characters. The tree is rebuilt from the nodes that are known to
 * be harmless, so what the parser did not recognise is escaped, and no heading can pass for one of our sections.
 */
export function quoteProse(text: string, md: MarkdownEscaper, most: number): string {
  return shrinkToFit(md.clean(text), most, (source) => {
    const tree = isCostly(source) ? undefined : parse(source);
    if (!tree || isDeeper(tree, DEEPEST_TREE)) return verbatim(source, md, most);
    const children = blocks(tree.children, md);
    const quoted = toMarkdown(
      { type: 'blockquote', children },
      { extensions: [gfmToMarkdown({ tablePipeAlign: false })], bullet: '-', unsafe: [{ character: '$' }] },
    ).trimEnd();
    // Printing a tree and parsing it again does not always give the same tree, so the result is checked too.
    return isInert(parse(quoted)) ? quoted : verbatim(source, md, most);
  });
}

function isCostly(source: string): boolean {
  const pairs = (paragraph: string): number => paragraph.replace(/[^*_~[\]<|`]/g, '').length ** 2;
  const cost = source.split(/\n[ \t]*\n/).reduce((sum, paragraph) => sum + pairs(paragraph), 0);
  return cost > MOST_DELIMITER_PAIRS || DEEP_NESTING.test(source);
}

function isDeeper(node: Nodes, levels: number): boolean {
  return levels === 0 || ('children' in node && node.children.some((child) => isDeeper(child, levels - 1)));
}

function parse(markdown: string): Root {
  return fromMarkdown(markdown, { extensions: [gfm(), WITHOUT_BARE_LINKS], mdastExtensions: [gfmFromMarkdown()] });
}

function blocks(nodes: readonly RootContent[], md: MarkdownEscaper): BlockContent[] {
  return nodes.flatMap((node): BlockContent[] => {
    switch (node.type) {
      case 'paragraph':
        return [{ type: 'paragraph', children: phrases(node.children, md) }];
      case 'heading':
        return [{ type: 'paragraph', children: [{ type: 'strong', children: phrases(node.children, md) }] }];
      case 'blockquote':
      case 'footnoteDefinition':
        return [{ type: 'blockquote', children: blocks(node.children, md) }];
      case 'list':
        return [{ ...node, children: node.children.map((item) => ({ ...item, children: blocks(item.children, md) })) }];
      case 'table': {
        const rows = node.children.map((row) => ({
          ...row,
          children: row.children.map((cell) => ({ ...cell, children: phrases(cell.children, md) })),
        }));
        return [{ ...node, children: rows }];
      }
      case 'code': {
        const lang = node.lang && /^[\w+#-]{1,20}$/.test(node.lang) && !DRAWN.test(node.lang) ? node.lang : 'text';
        return [{ type: 'code', lang, value: defuseCode(node.value, md.triggerPhrase) }];
      }
      case 'html':
        // A summary that follows a pull request template may keep the template's hints to its author.
        if (node.value.replace(/<!--[^]*?-->/g, '').trim() === '') return [];
        return [{ type: 'paragraph', children: [plain(node.value, md)] }];
      case 'definition':
        return [{ type: 'paragraph', children: [plain(`${node.label}: `, md), address(node.url, md)] }];
      default:
        return [];
    }
  });
}

function phrases(nodes: readonly PhrasingContent[], md: MarkdownEscaper): PhrasingContent[] {
  return nodes.flatMap((node): PhrasingContent[] => {
    switch (node.type) {
      case 'text':
      case 'html':
        return [plain(node.value, md)];
      case 'inlineCode':
        return [code(node.value, md)];
      case 'emphasis':
      case 'strong':
      case 'delete':
        return [{ type: node.type, children: phrases(node.children, md) }];
      case 'break':
        return [{ type: 'break' }];
      case 'link': {
        const [only] = node.children;
        // A link shows where it leads.
        if (node.children.length === 1 && only?.type === 'text' && node.url.endsWith(only.value))
          return [address(only.value, md)];
        return [...phrases(node.children, md), plain(' (', md), address(node.url, md), plain(')', md)];
      }
      case 'linkReference':
        return phrases(node.children, md);
      case 'image':
      case 'imageReference':
        return [plain(node.alt ? `(image: ${node.alt})` : '(image)', md)];
      case 'footnoteReference':
        return [plain(`(${node.label})`, md)];
    }
  });
}

// Cleaned again in each node, because character references can spell a secret or a hidden character.
function plain(text: string, md: MarkdownEscaper): PhrasingContent {
  return { type: 'text', value: defuseText(md.clean(text), md.triggerPhrase) };
}

function code(text: string, md: MarkdownEscaper): PhrasingContent {
  return { type: 'inlineCode', value: defuseCode(md.clean(text).replaceAll('\n', ' '), md.triggerPhrase) };
}

/** A link to an issue would leave a trace there, or close it. */
function address(url: string, md: MarkdownEscaper): PhrasingContent {
  const harmless = /^https?:\/\/[\w.:/?=&%#+~-]+$/.test(url) && !/\/(issues|pulls?)\/\d/i.test(url);
  if (!harmless || md.clean(url) !== url) return code(url, md);
  return { type: 'link', url, children: [{ type: 'text', value: url }] };
}

function isInert(node: Nodes): boolean {
  if (node.type === 'root' && node.children.some((child) => child.type !== 'blockquote')) return false;
  if (/^(html|heading|image|definition|footnote)/.test(node.type)) return false;
  if (node.type === 'link') return node.children.length === 1 && node.children[0]?.type === 'text';
  if (node.type === 'text') return !/@\w|#\d/.test(node.value);
  return !('children' in node) || node.children.every(isInert);
}
