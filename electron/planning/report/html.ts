import { html } from 'hono/html';
import { plainText } from '../../../shared/text.ts';
import type { Block, Passage, Report, ReportTable } from './document.ts';
import { drawn, type Markup } from './charts.ts';

/** What goes into the body of renderer/report.html, whose style sheet sets it for print. */
export async function toHtml({ practice, blocks }: Report): Promise<string> {
  return String(await html`<main class="${practice && 'practice'}">${blocks.map(blockOf)}</main>`);
}

function passageOf({ lead, text }: Passage): Markup {
  return html`${lead && html`<strong>${plainText(lead)}</strong> `}${plainText(text)}`;
}

function tableOf({ columns, rows }: ReportTable): Markup {
  const titles = columns.map(
    ({ title, numeric }) => html`<th scope="col" class="${numeric && 'numeric'}">${plainText(title)}</th>`,
  );
  const cellOf = (cell: string, index: number): Markup =>
    index === 0
      ? html`<th scope="row">${plainText(cell)}</th>`
      : html`<td class="${columns[index]?.numeric && 'numeric'}">${plainText(cell)}</td>`;
  // prettier-ignore
  return html`<table>
    <thead><tr>${titles}</tr></thead>
    <tbody>${rows.map(({ cells, total }) => html`<tr class="${total && 'total'}">${cells.map(cellOf)}</tr>`)}</tbody>
  </table>`;
}

function blockOf(block: Block): Markup | undefined {
  switch (block.kind) {
    case 'heading':
      return html`<h${block.level}>${plainText(block.text)}</h${block.level}>`;
    case 'paragraph':
    case 'notice':
      return html`<p class="${block.kind}">${passageOf(block)}</p>`;
    case 'list': {
      const tag = block.ordered ? 'ol' : 'ul';
      const items = block.items.map((item) => html`<li>${passageOf(item)}</li>`);
      return items.length === 0 ? undefined : html`<${tag}>${items}</${tag}>`;
    }
    case 'table':
      return tableOf(block);
    case 'figure':
      return html`<div class="figure">${drawn(block.chart, block.description)}${tableOf(block.table)}</div>`;
  }
}
