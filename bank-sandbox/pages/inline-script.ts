import { html, raw } from 'hono/html';
import type { Markup } from './markup.ts';

export function inlineScript(source: string): Markup {
  return html`${raw(`<script>${source}</script>`)}`;
}

/** A value as script source, in which no text can end the script element. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

export function pollingScript(path: string): string {
  return `
  clearInterval(window.poll);
  window.poll = setInterval(() => fetch('${path}').catch(() => {}), 200);`;
}
