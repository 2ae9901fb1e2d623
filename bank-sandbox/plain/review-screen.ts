import { html } from 'hono/html';
import type { Review } from '../core/bank.ts';
import { rs, type Posted, type Screen } from '../pages/markup.ts';
import { summaryRows } from '../pages/receipt.ts';
import type { Tables } from '../pages/tables.ts';
import type { OrderForm } from './forms.ts';

export function confirmPath({ path }: OrderForm): string {
  return `${path}/confirm`;
}

/** `carried` is what its button posts. */
export function reviewScreen(tables: Tables, form: OrderForm, { summary, order }: Review, carried: Posted): Screen {
  const content = html`${tables.facts(summaryRows(summary, order, rs))}
    ${tables.form(confirmPath(form), [], 'Confirm', carried)}
    <p><a href="${tables.base}/${form.path}">${tables.voice.say('Cancel')}</a></p>`;
  return { title: 'Review Details', content };
}
