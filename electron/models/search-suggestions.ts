import { ElementType, parseDocument } from 'htmlparser2';
import {
  ATTRIBUTES,
  isGoogleAddress,
  tagSchema,
  type SearchSuggestions,
  type SuggestionNode,
} from '../../shared/models/search-suggestions.ts';

/** Google's are about 5,000 characters long, and four elements deep. */
const MAX_HTML_LENGTH = 50_000;
const MAX_DEPTH = 12;

type ParsedNode = ReturnType<typeof parseDocument>['children'][number];

/** Keeps the styles, text, shapes and links to Google, and drops all else. Undefined if it is too long or has no link. */
export function readSearchSuggestions(html: string): SearchSuggestions | undefined {
  if (html.length > MAX_HTML_LENGTH) return undefined;
  const styles: string[] = [];
  const links: string[] = [];

  function read(node: ParsedNode, depth: number): SuggestionNode[] {
    if (node.type === ElementType.Text) return [node.data];
    if (!('attribs' in node) || depth > MAX_DEPTH) return [];
    if (node.name === 'style') styles.push(...node.children.flatMap((text) => ('data' in text ? text.data : [])));
    const tag = tagSchema.safeParse(node.name).data;
    const { href = '' } = node.attribs;
    if (!tag || (tag === 'a' && !isGoogleAddress(href))) return [];
    return [
      {
        tag,
        attributes: Object.fromEntries(Object.entries(node.attribs).filter(([name]) => ATTRIBUTES.includes(name))),
        ...(tag === 'a' && { link: links.push(href) - 1 }),
        children: node.children.flatMap((child) => read(child, depth + 1)),
      },
    ];
  }

  const nodes = parseDocument(html, { lowerCaseAttributeNames: false }).children.flatMap((node) => read(node, 1));
  return links.length > 0 ? { css: styles.join('\n'), nodes, links } : undefined;
}
