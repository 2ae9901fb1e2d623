import { html } from 'hono/html';
import { BANK_NAME } from '../core/identity.ts';
import { inlineScript, literal } from '../pages/inline-script.ts';
import type { Markup } from '../pages/markup.ts';
import { createKit } from './browser/kit.ts';

const STYLE = `
  * { box-sizing: border-box; }
  :host { display: block; position: relative; }
  :host(gb-button) { display: inline-block; }
  :host(gb-field), :host(gb-facts), label { display: block; max-width: 460px; margin-bottom: 14px; }
  body { margin: 0; font: 14px/1.45 system-ui, sans-serif; color: #1e1b33; background: #f3f1fb; }
  body.frame { background: #fff; }
  .strip { margin: 0; padding: 2px; text-align: center; font-size: 12px; background: #ffe9a8; }
  header { padding: 10px 16px; background: #fff; }
  header b { font-size: 19px; color: #4b2fbf; }
  nav { display: flex; flex-wrap: wrap; align-items: center; gap: 0 18px; }
  a { color: #4b2fbf; font-weight: 600; text-decoration: none; }
  main { max-width: 920px; margin: auto; padding: 14px; }
  section { padding: 18px; background: #fff; border-radius: 14px; }
  h1 { margin: 0 0 12px; font-size: 20px; }
  h2 { margin: 14px 0 4px; font-size: 15px; }
  small, .caption, .head, .fact span { color: #5d5878; }
  .caption { margin-bottom: 4px; }
  input, [role=combobox] { width: 100%; padding: 9px 12px; font: inherit; border: 1px solid #b9b3d6; border-radius: 10px; }
  div[role=combobox], [role=option], li, button, canvas { cursor: pointer; }
  div[role=combobox] { background: no-repeat right 12px center
    url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='10' height='6'%3E%3Cpath d='M0 0l5 6 5-6'/%3E%3C/svg%3E"); }
  [role=listbox] { position: absolute; z-index: 1; width: 100%; max-height: 240px; padding: 4px; overflow: auto;
    background: #fff; border-radius: 10px; box-shadow: 0 4px 18px #1e1b3340; }
  [role=option], li { padding: 6px 10px; border-radius: 8px; overflow-wrap: anywhere; }
  [role=option]:hover, .active, .picked { background: #e9e4ff; }
  ul { display: grid; grid-template-columns: 1fr 1fr; gap: 6px; margin: 0; padding: 0; list-style: none; }
  li { position: relative; border: 1px solid #d9d5ec; }
  .picked { border-color: #4b2fbf; }
  .picked::after { content: '✓'; position: absolute; top: 6px; right: 10px; color: #4b2fbf; }
  button { padding: 10px 22px; font: inherit; font-weight: 600; color: #fff; background: #4b2fbf; border: 0; border-radius: 10px; }
  .quiet { padding: 8px; color: #5d5878; background: none; }
  .fact { display: flex; justify-content: space-between; gap: 16px; padding: 5px 0; border-bottom: 1px solid #eceaf6; }
  .fact b { text-align: right; }
  :host(gb-list) { overflow-x: auto; }
  .lines { display: table; width: 100%; font-size: 12px; }
  .line div:nth-child(2) { min-width: 80px; overflow-wrap: anywhere; }
  .line { display: table-row; }
  .line div { display: table-cell; padding: 6px 8px 6px 0; border-bottom: 1px solid #eceaf6; }
  .problem, .done, .notice { margin: 0 0 10px; padding: 8px 10px; border-radius: 10px; }
  .problem { color: #a01616; background: #fdecec; }
  .done { color: #17693f; background: #e9f6ee; }
  .notice { color: #6b4a00; background: #fff7df; }
  .scrim { position: fixed; inset: 0; z-index: 2; display: grid; place-items: center; overflow: auto; background: #1e1b3399; }
  iframe { display: block; width: min(420px, 80vw); height: 370px; border: 0; }`;

/** A page that `script` draws. The script finds a `Kit` in `kit`. */
export function scriptedPage(className: string, body: Markup, script: string): Markup {
  return html`<!doctype html>
    <html lang="en-IN">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${BANK_NAME}</title>
      </head>
      <body class="${className}">
        ${body} ${inlineScript(`{ const kit = (${String(createKit)})(${literal(STYLE)}); ${script} }`)}
      </body>
    </html>`;
}
