import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { SVG_TAGS, type SearchSuggestions, type SuggestionNode } from '../../../shared/models/search-suggestions.ts';

interface Props {
  suggestions: SearchSuggestions;
  onOpen: (link: number) => void;
}

/**
 * Google's search suggestions in Google's own styles. The shadow root keeps those styles off the rest of the page, the
 * outer box clips whatever they draw, and the page's content security policy stops them from loading anything.
 */
export function GoogleSuggestions({ suggestions, onOpen }: Props): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  const open = useEffectEvent(onOpen);

  useEffect(() => {
    if (!host.current || host.current.shadowRoot) return;
    const root = host.current.attachShadow({ mode: 'open' });
    const sheet = new CSSStyleSheet();
    // Google's styles may hide the focus ring.
    sheet.replaceSync(`a:focus-visible { outline: 2px solid !important; outline-offset: -2px; }\n${suggestions.css}`);
    root.adoptedStyleSheets = [sheet];
    root.append(...suggestions.nodes.map((node) => build(node, (link) => open(link))));
  }, [suggestions]);

  return (
    <div className="google-suggestions" role="group" aria-label={t`Google Search suggestions`}>
      <div ref={host} />
    </div>
  );
}

function build(node: SuggestionNode, open: Props['onOpen']): Element | string {
  if (typeof node === 'string') return node;
  const { tag, attributes, link, children } = node;
  const element = SVG_TAGS.some((svgTag) => svgTag === tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.map((child) => build(child, open)));
  if (link !== undefined) {
    // The real address stays out of the page, since Chromium may connect to a link's host when it is hovered over.
    element.setAttribute('href', '#');
    element.addEventListener('click', (event) => {
      event.preventDefault();
      open(link);
    });
  }
  return element;
}
