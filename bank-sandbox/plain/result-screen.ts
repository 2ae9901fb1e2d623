import { html } from 'hono/html';
import type { Order, Receipt } from '../core/orders/orders.ts';
import type { Screen } from '../pages/markup.ts';
import { receiptRows } from '../pages/receipt.ts';
import type { Tables } from '../pages/tables.ts';

export function resultScreen(tables: Tables, receipt: Receipt, order: Order): Screen {
  const banner = receipt.pending
    ? html`<p role="status" class="notice">Your request is pending with the receiving bank.</p>`
    : html`<p role="status" class="success">Your request has been processed successfully.</p>`;
  const content = receipt.ref === null ? banner : html`${banner} ${tables.facts(receiptRows(receipt, order))}`;
  return { title: 'Acknowledgement', content };
}
