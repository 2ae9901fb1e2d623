import { html } from 'hono/html';
import { PRACTICE_NOTICE } from '../core/identity.ts';
import type { Markup } from './markup.ts';

/** A page with the script and the styles that `vite.config.ts` builds under the name `bundle`. */
export function bundledPage(bundle: 'postback' | 'tiles' | 'rail', title: string, body: Markup): Markup {
  return html`<!doctype html>
    <html lang="en-IN">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="stylesheet" href="/assets/${bundle}.css" />
        <script type="module" src="/assets/${bundle}.js"></script>
      </head>
      <body>
        <p style="margin: 0; font: 12px/20px sans-serif; text-align: center; color: #4a3a00; background: #ffe9a8">
          ${PRACTICE_NOTICE}
        </p>
        ${body}
      </body>
    </html>`;
}
