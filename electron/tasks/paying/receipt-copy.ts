// A payment's receipt as it may be given to someone else: no whole account number, and no balance.
import { html } from 'hono/html';
import { bankText } from '../../../shared/banks/bank-text.ts';
import { spokenLocale, t } from '../../../shared/language.ts';
import { maskAccounts } from '../../../shared/privacy/masking.ts';
import { formatMoney } from '../../../shared/money.ts';
import type { Line, Receipt, Task } from '../../../shared/tasks/tasks.ts';
import { plainText } from '../../../shared/text.ts';
import { withoutBalance } from '../../../shared/text/names.ts';

const MAX_LINES = 30;
const MAX_VALUE = 200;
const STARTS_WITH_SUM = /^(?:[₹$€£]|[A-Z]{3}\s|[A-Z]{1,2}\$)?[\d,.]+(?:\s|$)/;
/** A balance may stand beside an account with no currency. */
const BARE_BALANCE =
  /\s*[-–—·|([,]?\s*(?:(?:avl|available|bal(?:ance)?)\W{0,3}){0,2}-?\b\d[\d,]*\.\d\d\b(?:\s*[CD]r\b)?[)\]]?/gi;

export interface ReceiptCopy {
  title: string;
  amount: string;
  /** What a reader must know before anything else. */
  warnings: string[];
  lines: Line[];
  footer: string;
}

function proofText(evidence: Receipt['evidence']): string {
  if (evidence === 'user') return t`Made by FinPilot on the payer’s word. It is not issued by the bank.`;
  return evidence === 'receipt'
    ? t`Made by FinPilot from the bank’s confirmation. It is not issued by the bank.`
    : t`Made by FinPilot from the bank’s records. It is not issued by the bank.`;
}

/** A payment that was later reversed has no receipt. */
export function receiptCopy({ state, receipt, request, siteName }: Task): ReceiptCopy {
  if (state !== 'COMPLETED' || !receipt?.amount) throw new Error(t`This payment has no receipt now. History says why.`);
  const { title, mode, at, amount, reference, evidence, discrepancy } = receipt;
  const safe = (text: string): string => maskAccounts(plainText(text), reference).slice(0, MAX_VALUE);
  const own = receipt.lines.slice(0, MAX_LINES).flatMap(({ label, value }) => {
    const keepsSums = STARTS_WITH_SUM.test(value) && !/^\d{4}/.test(value);
    const bare = keepsSums || value === request.note ? value : withoutBalance(value).replace(BARE_BALANCE, '');
    return value === reference ? [] : [{ label: safe(label), value: safe(bare) }];
  });
  const when = new Date(at).toLocaleString(spokenLocale(), { dateStyle: 'medium', timeStyle: 'short' });
  return {
    title: safe(title),
    amount: formatMoney(amount),
    warnings: [
      mode === 'practice' && t`Practice only. No real money moved.`,
      evidence === 'user' && t`Not confirmed by the bank.`,
      discrepancy !== undefined && t`The bank’s record differs from what the payer approved.`,
    ].filter((warning) => warning !== false),
    lines: [
      { label: t`Date`, value: when },
      ...(reference ? [{ label: t`Reference`, value: plainText(reference).slice(0, MAX_VALUE) }] : []),
      ...own,
      { label: t`Bank`, value: plainText(bankText(siteName)).slice(0, MAX_VALUE) },
    ],
    footer: proofText(evidence),
  };
}

export function receiptText({ title, amount, warnings, lines, footer }: ReceiptCopy): string {
  return [...warnings, `${title}: ${amount}`, ...lines.map(({ label, value }) => `${label}: ${value}`), footer].join(
    '\n',
  );
}

/** What goes into the body of renderer/receipt.html. */
export async function receiptHtml({ title, amount, warnings, lines, footer }: ReceiptCopy): Promise<string> {
  const rows = lines.map(
    ({ label, value }) =>
      html`<div>
        <dt><bdi>${label}</bdi></dt>
        <dd><bdi>${value}</bdi></dd>
      </div>`,
  );
  const page = html`<main lang="${spokenLocale()}">
    ${warnings.map((warning) => html`<p class="warning">${warning}</p>`)}
    <p class="kind">${t`Receipt`}</p>
    <h1><bdi>${title}</bdi></h1>
    <p class="amount">${amount}</p>
    <dl>${rows}</dl>
    <footer>${footer}</footer>
  </main>`;
  return String(await page);
}
