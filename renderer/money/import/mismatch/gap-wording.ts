import type { Gap } from '../../../../shared/books/books.ts';
import { t } from '../../../../shared/language.ts';
import { formatMoney, money } from '../../../../shared/money.ts';
import type { StatementAccount } from '../../../../shared/books/statements.ts';

/** A sentence for each gap. A total of one direction says which side is wrong, so it replaces the overall sum. */
export function gapSentences(gaps: Gap[], { kind, currency }: StatementAccount): string[] {
  const [out, into] = kind === 'card' || kind === 'loan' ? [t`charges`, t`credits`] : [t`money out`, t`money in`];
  const sided = gaps.filter(({ of }) => of !== 'all');
  const sentences = (sided.length > 0 ? sided : gaps).map(({ of, gapMinor }) => {
    const sum = formatMoney(money(Math.abs(gapMinor), currency));
    if (of === 'in') return gapMinor > 0 ? t`${sum} of ${into} is missing.` : t`${sum} too much is counted as ${into}.`;
    if (gapMinor < 0) return t`${sum} of ${out} is missing.`;
    return of === 'all'
      ? t`${sum} too much is counted as ${out}, or a credit is missing.`
      : t`${sum} too much is counted as ${out}.`;
  });
  return [...new Set(sentences)];
}
