// Each function in this folder is sent to the browser as its own source, so it may use only its parameters.
import type { Row } from '../../pages/markup.ts';

type Child = Node | string;
type Answer<Data> = { ok: true; data: Data } | { ok: false; status: number; message: string };

export interface Kit {
  el: <Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    attributes?: Record<string, string>,
    ...children: Child[]
  ) => HTMLElementTagNameMap[Tag];
  /** A custom element with `shadow` in its open shadow root, and `light` children for its slots. */
  component: (tag: string, shadow: Child[], ...light: Child[]) => HTMLElement;
  button: (text: string, press: () => unknown, look?: string) => HTMLElement;
  facts: (rows: Row[]) => HTMLElement;
  ask: <Data>(path: string, body?: object) => Promise<Answer<Data>>;
}

export function createKit(style: string): Kit {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(style);
  document.adoptedStyleSheets = [sheet];

  const el: Kit['el'] = (tag, attributes = {}, ...children) => {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  };

  const component: Kit['component'] = (tag, shadow, ...light) => {
    if (!customElements.get(tag)) {
      customElements.define(
        tag,
        class extends HTMLElement {
          constructor() {
            super();
            this.attachShadow({ mode: 'open' }).adoptedStyleSheets = [sheet];
          }
        },
      );
    }
    const host = document.createElement(tag);
    host.shadowRoot?.append(...shadow);
    host.append(...light);
    return host;
  };

  return {
    el,
    component,
    button: (text, press, look = 'primary') => {
      const inner = el('button', { type: 'button', class: look }, el('slot'));
      inner.addEventListener('click', press);
      return component('gb-button', [inner], text);
    },
    facts: (rows) =>
      component(
        'gb-facts',
        rows.map(([label, value]) => el('div', { class: 'fact' }, el('span', {}, label), el('b', {}, value))),
      ),
    ask: async <Data>(path: string, body?: object): Promise<Answer<Data>> => {
      const headers = { 'Content-Type': 'application/json' };
      try {
        const reply = await fetch(path, body && { method: 'POST', headers, body: JSON.stringify(body) });
        const data = (await reply.json()) as Data & { message: string };
        return reply.ok ? { ok: true, data } : { ok: false, status: reply.status, message: data.message };
      } catch {
        return { ok: false, status: 0, message: 'We did not get a response. Check your connection.' };
      }
    },
  };
}
