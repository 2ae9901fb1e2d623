import { html } from 'hono/html';
import { Voice } from '../wording/voice.ts';
import { scrambled, wordsImage } from './drawn.ts';
import type { Markup, Option, Posted, Row } from './markup.ts';

/** How a control is tied to the words in the cell before it, if at all. `drawn` words are pictures. */
type Labelling = 'for' | 'title' | 'none' | 'drawn';

/** The tables and table-shaped forms of a server-rendered front end, in its own voice. */
export class Tables {
  readonly voice: Voice;
  /** The folder that holds the front end's pages. */
  readonly base: string;
  readonly #labelling: Labelling;

  constructor(base: string, voice: Voice, labelling: Labelling) {
    this.base = base;
    this.voice = voice;
    this.#labelling = labelling;
  }

  /** For sign-in and OTP controls, which have the same accessible names on every front end, mutated or not. */
  named(): Tables {
    return new Tables(this.base, new Voice('standard', null), this.#labelling === 'for' ? 'for' : 'title');
  }

  inputRow(label: string, name: string, posted: Posted, type = 'text'): Markup {
    const identity = this.#identity(label, name);
    const value = posted[name] ?? '';
    return this.#fieldRow(label, name, html`<input type="${type}" ${identity} value="${value}" autocomplete="off" />`);
  }

  selectRow(label: string, name: string, posted: Posted, options: Option[]): Markup {
    const items = options.map(
      ([code, text]) => html`<option value="${code}" ${code === posted[name] ? 'selected' : ''}>${text}</option>`,
    );
    return this.#fieldRow(
      label,
      name,
      html`<select ${this.#identity(label, name)}>
        ${items}
      </select>`,
    );
  }

  tickRow(label: string, name: string, posted: Posted): Markup {
    const ticked = posted[name] === 'Y' ? 'checked' : '';
    return this.#fieldRow(
      label,
      name,
      html`<input type="checkbox" ${this.#identity(label, name)} value="Y" ${ticked} />`,
    );
  }

  textRow([label, value]: Row): Markup {
    return html`<tr>
      <td class="label">${this.voice.say(label)}</td>
      <td>${value}</td>
    </tr>`;
  }

  facts(rows: Row[]): Markup {
    return html`<table>
      ${rows.map((row) => this.textRow(row))}
    </table>`;
  }

  /** A `button` that is only words submits the form. */
  form(action: string, rows: Markup[], button: string | { markup: Markup }, hidden: Posted = {}): Markup {
    return html`<form method="post" action="${this.base}/${action}">
      ${Object.entries(hidden).map(([name, value]) => html`<input type="hidden" name="${name}" value="${value}" />`)}
      ${
        rows.length > 0
          ? html`<table>
              ${this.voice.arrange(action, rows)}
            </table>`
          : ''
      }
      <p>${typeof button === 'string' ? this.#submit(this.voice.say(button)) : button.markup}</p>
    </form>`;
  }

  /** `figures` are the columns to align on the right. */
  grid(caption: string, headings: string[], rows: string[][], figures: number[] = []): Markup {
    const align = (column: number): string => (figures.includes(column) ? 'figure' : 'words');
    return html`<table class="grid">
      <caption>
        ${this.voice.say(caption)}
      </caption>
      <thead>
        <tr>
          ${headings.map((heading, column) => html`<th class="${align(column)}">${this.voice.say(heading)}</th>`)}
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

  get #hasLabels(): boolean {
    return this.#labelling === 'for' && !this.voice.mutated;
  }

  #submit(words: string): Markup {
    return this.#labelling === 'drawn'
      ? html`<button type="submit">${wordsImage(this.base, words)}</button>`
      : html`<input type="submit" value="${words}" />`;
  }

  #identity(label: string, name: string): Markup {
    if (this.#labelling === 'drawn') return html`id="${scrambled(name)}" name="${scrambled(name)}"`;
    if (this.#hasLabels) return html`id="${name}" name="${name}"`;
    return this.#labelling === 'title' ? html`name="${name}" title="${label}"` : html`name="${name}"`;
  }

  #fieldRow(label: string, name: string, control: Markup): Markup {
    const said = this.voice.say(label);
    const words = this.#labelling === 'drawn' ? wordsImage(this.base, said) : said;
    return html`<tr>
      <td class="label">${this.#hasLabels ? html`<label for="${name}">${words}</label>` : words}</td>
      <td>${control}</td>
    </tr>`;
  }
}
