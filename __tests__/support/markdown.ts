import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { visit } from 'unist-util-visit';

const OWN_HTML = /^(<details><summary>Allowlist: [\d,]+ programs<\/summary>|<\/details>)$/;

/** All in a text that a forge would act on, or that could pass for structure: headings, HTML, mentions and the like. */
export function harmIn(markdown: string): string[] {
  const raw =
    /\b(close[sd]?|fix(e[sd])?|resolve[sd]?)[\s:]+([\w./-]*#\d+|GH-\d+|https?:\S+\/issues\/\d+)|<!--\s*vibe|(?<!\S)\/vibe(?!\S)/gi;
  const harm: string[] = markdown.match(raw) ?? [];
  visit(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }), (node, _, parent) => {
    if (node.type === 'heading') harm.push(markdown.slice(node.position?.start.offset, node.position?.end.offset));
    if (node.type === 'html' && !OWN_HTML.test(node.value)) harm.push(node.value);
    if (/^(image|footnote|definition)/.test(node.type)) harm.push(node.type);
    if (node.type === 'code' && node.lang === 'mermaid') harm.push(node.lang);
    if (node.type === 'link' && !/^(https?|mailto):(?!.*\/issues\/\d)/.test(node.url)) harm.push(node.url);
    if (node.type === 'text' && parent?.type !== 'link')
      harm.push(...(node.value.match(/@\w+|#\d+|\[\[|\[!\w+\]/g) ?? []));
  });
  return harm;
}
