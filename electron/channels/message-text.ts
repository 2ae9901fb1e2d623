import type { RemoteMessage } from '../../shared/app/channels.ts';
import type { Card, MessageTable } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import { formatMoney } from '../../shared/money.ts';
import type { Receipt } from '../../shared/tasks/tasks.ts';
import { plainText } from '../../shared/text.ts';

function tableLines({ rows }: MessageTable): string[] {
  return rows.map((cells) => cells.filter(Boolean).join(' · '));
}

function receiptLines({ title, amount, mode, lines, discrepancy }: Receipt): string[] {
  return [
    [title, amount && formatMoney(amount), mode === 'practice' ? t`Practice` : t`Real`].filter(Boolean).join(' · '),
    ...lines.map(({ label, value, differs }) => `${label}: ${value}${differs ? ` (${differs})` : ''}`),
    discrepancy ?? '',
  ];
}

function cardLines(card: Card | undefined): string[] {
  if (card?.kind === 'receipt') return receiptLines(card.receipt);
  if (card?.kind === 'draft') return card.text.split('\n');
  if (card?.kind === 'table') return tableLines(card.table);
  if (card?.kind === 'plan' || card?.kind === 'taught') return card.steps.map((step) => `• ${step}`);
  if (card?.kind !== 'question') return [];
  return card.choices.map(({ label, detail }) => `• ${label}${detail ? ` (${detail})` : ''}`);
}

/**
 * A message and its card as plain lines, with nothing in them that could drive a terminal. A receipt's reference is
 * kept apart, so that it survives when long numbers are hidden or the text is cut.
 */
export function messageText({ text, card }: RemoteMessage): { body: string; reference: string | undefined } {
  const reference = card?.kind === 'receipt' ? card.receipt.reference : undefined;
  return {
    body: [...text.split('\n'), ...cardLines(card)].map(plainText).filter(Boolean).join('\n'),
    reference: reference && referenceLine(reference),
  };
}

export function referenceLine(reference: string): string {
  return t`Reference: ${plainText(reference).slice(0, 100)}`;
}
