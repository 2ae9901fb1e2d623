import { html } from 'hono/html';
import { groupedRupees } from '../core/amounts.ts';
import { lastFour } from '../core/identity.ts';

export type Markup = ReturnType<typeof html>;
/** A form's fields as they were posted. */
export type Posted = Partial<Record<string, string>>;
export type Option = [code: string, text: string];
export type Row = [label: string, value: string];

export function rs(minor: number): string {
  return `Rs. ${groupedRupees(minor)}`;
}

export function accountText(name: string, number: string): string {
  return `${name} - XX${lastFour(number)}`;
}

function fieldRow(label: string, name: string, control: Markup): Markup {
  return html`<tr>
    <td class="label"><label for="${name}">${label}</label></td>
    <td>${control}</td>
  </tr>`;
}

export function inputRow(label: string, name: string, posted: Posted, type = 'text'): Markup {
  const value = posted[name] ?? '';
  return fieldRow(
    label,
    name,
    html`<input type="${type}" id="${name}" name="${name}" value="${value}" autocomplete="off" />`,
  );
}

export function selectRow(label: string, name: string, posted: Posted, options: Option[]): Markup {
  const items = options.map(
    ([code, text]) => html`<option value="${code}" ${code === posted[name] ? 'selected' : ''}>${text}</option>`,
  );
  return fieldRow(
    label,
    name,
    html`<select id="${name}" name="${name}">
      ${items}
    </select>`,
  );
}

export function textRow([label, value]: Row): Markup {
  return html`<tr>
    <td class="label">${label}</td>
    <td>${value}</td>
  </tr>`;
}

export function form(action: string, rows: Markup[], button: string, hidden: Record<string, string> = {}): Markup {
  return html`<form method="post" action="/netbanking/${action}">
    ${Object.entries(hidden).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`)}
    ${
      rows.length > 0
        ? html`<table>
            ${rows}
          </table>`
        : ''
    }
    <p><input type="submit" value="${button}" /></p>
  </form>`;
}

/** `figures` are the columns to align on the right. */
export function grid(caption: string, headings: string[], rows: string[][], figures: number[] = []): Markup {
  const align = (column: number): string => (figures.includes(column) ? 'figure' : 'words');
  return html`<table class="grid">
    <caption>
      ${caption}
    </caption>
    <thead>
      <tr>
        ${headings.map((heading, column) => html`<th class="${align(column)}">${heading}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        (cells) =>
          html`<tr>
            ${cells.map((cell, column) => html`<td class="${align(column)}">${cell}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
