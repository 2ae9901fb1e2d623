// Every page is one form that posts to one address. Its fields are `SomethingFG.FIELD`, and its buttons `Action.NAME`.
import { html } from 'hono/html';
import { ACCOUNTS } from '../core/customer.ts';
import { ACCOUNT_PREFIX, codeAt } from '../pages/codes.ts';
import { readPosted } from '../pages/form-posts.ts';
import type { Markup, Option, Posted, Row } from '../pages/markup.ts';
import type { Visit } from '../server/counter.ts';

export const BASE = '/corp';
export const CONTROLLER = `${BASE}/Controller`;

export const ACCOUNT_CHOICES = ACCOUNTS.map(({ name, number }, index): Option => [
  codeAt(ACCOUNT_PREFIX, index),
  `${name} (INR) - ${number}`,
]);

export interface Postback {
  group: string;
  /** Empty when the page is first opened. */
  action: string;
  /** The row of a table that the action is for, as in `Action.PAY_BILL[U03]`. */
  row?: string;
  /** Without their group's name. */
  fields: Posted;
}

export async function readPostback(c: Visit): Promise<Postback> {
  const posted = await readPosted(c);
  const pressed = Object.keys(posted).find((name) => name.startsWith('Action.'));
  const [, action = '', row] = /^(?:Action\.)?(\w+)(?:\[(\w+)])?$/.exec(pressed ?? posted.__EVENT_ID__ ?? '') ?? [];
  const group = posted.FORMSGROUP_ID__ ?? '';
  const own = Object.entries(posted).filter(([name]) => name.startsWith(`${group}.`));
  const fields = Object.fromEntries(own.map(([name, value]) => [name.slice(group.length + 1), value]));
  return { group, action, row, fields };
}

export class FormGroup {
  readonly #name: string;
  readonly #fields: Posted;

  constructor(name: string, fields: Posted = {}) {
    this.#name = name;
    this.#fields = fields;
  }

  /** `action` is what the form asks for when a script sends it with no button pressed. */
  form(action: string, content: Markup, address = CONTROLLER): Markup {
    return html`<form method="post" action="${address}" name="${this.#name}" autocomplete="off">
      <input type="hidden" name="FORMSGROUP_ID__" value="${this.#name}" />
      <input type="hidden" name="__EVENT_ID__" value="${action}" />
      ${content}
    </form>`;
  }

  input(field: string, attributes: Markup = html`type="text"`): Markup {
    const id = this.#id(field);
    return html`<input ${attributes} id="${id}" name="${id}" value="${this.#fields[field]}" />`;
  }

  hidden(...fields: string[]): Markup {
    return html`${fields.map((field) => this.input(field, html`type="hidden"`))}`;
  }

  /** With `postsBack`, a change sends the form with that action. */
  select(field: string, options: Option[], postsBack?: string): Markup {
    const id = this.#id(field);
    const chosen = this.#fields[field];
    return html`<select id="${id}" name="${id}" ${postsBack && html`onchange="postBack('${postsBack}')"`}>
      ${options.map(([code, text]) => html`<option value="${code}" ${code === chosen && 'selected'}>${text}</option>`)}
    </select>`;
  }

  radio(field: string, [code, text]: Option): Markup {
    const checked = code === this.#fields[field] && 'checked';
    return html`<label><input type="radio" name="${this.#id(field)}" value="${code}" ${checked} /> ${text}</label>`;
  }

  row(label: string, field: string, control = this.input(field)): Markup {
    return html`<p class="formrow">
      <span class="querytextleft"><label for="${this.#id(field)}">${label}</label></span>
      <span class="querytextright">${control}</span>
    </p>`;
  }

  selectRow(label: string, field: string, options: Option[], postsBack?: string): Markup {
    return this.row(label, field, this.select(field, [['', 'Select'], ...options], postsBack));
  }

  #id(field: string): string {
    return `${this.#name}.${field}`;
  }
}

export function button(action: string, words: string, look = 'formbtn'): Markup {
  return html`<input type="submit" class="${look}" name="Action.${action}" value="${words}" />`;
}

export function buttonRow(...buttons: Markup[]): Markup {
  return html`<p class="buttonrow">${buttons}</p>`;
}

export function textRows(rows: [label: string, value: Row[1] | Markup][]): Markup {
  return html`${rows.map(
    ([label, value]) =>
      html`<p class="formrow">
        <span class="querytextleft">${label}:</span> <span class="querytextright">${value}</span>
      </p>`,
  )}`;
}

export function section(heading: string, content: Markup): Markup {
  return html`<div class="section">
    <h2>${heading}</h2>
    ${content}
  </div>`;
}

/** Columns whose headings end in "(INR)" are aligned as figures. */
export function listing(headings: string[], rows: (string | Markup)[][]): Markup {
  if (rows.length === 0) return html`<p class="note">No records found.</p>`;
  const look = (column: number): string => (headings[column]?.endsWith('(INR)') ? 'amount' : 'text');
  return html`<table class="listing">
    <tr>
      ${headings.map((heading, column) => html`<th class="${look(column)}">${heading}</th>`)}
    </tr>
    ${rows.map(
      (cells) =>
        html`<tr>
          ${cells.map((cell, column) => html`<td class="${look(column)}">${cell}</td>`)}
        </tr>`,
    )}
  </table>`;
}
