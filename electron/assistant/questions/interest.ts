// Interest paid. A card's is in its transactions, and a loan's in its statement or else in its schedule.
import type { Days } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { phrase } from '../../../shared/text.ts';
import { Worth } from '../../books/worth/net-worth.ts';
import { daysText } from '../../tasks/wording.ts';
import type { Finding, Inquiry } from './inquiry.ts';
import { Tally } from './tally.ts';
import { moneyButton, sumText } from './wording.ts';
import { unlistedLoansText } from './worth.ts';

/** `answer` gives the rest of the question, such as an average, from a tally. */
export async function interestPaid(
  inquiry: Inquiry,
  days: Days,
  answer: (tally: Tally) => Promise<Finding>,
): Promise<Finding> {
  const { store, books, mode, query, named, people, subjects } = inquiry;
  const isOfLoans =
    named.length > 0 && named.every(({ terms }) => terms.some((term) => subjects.categoriesOf(term).includes('loans')));
  if (query.accounts && !isOfLoans) return answer(await Tally.of(inquiry));
  const loans = (await new Worth(store, books).loanInterest(mode, days)).filter(
    ({ item }) => people.length === 0 || people.includes(item.owner),
  );
  const told = (some: typeof loans): string[] =>
    some.map(({ item, interestMinor }) =>
      item.from === 'account'
        ? t`Interest on ${item.name} came to ${sumText(inquiry, interestMinor)} (${daysText(days)}).`
        : t`By its schedule, interest on ${item.name} came to ${sumText(inquiry, interestMinor)} (${daysText(days)}), counted from its first known balance.`,
    );
  const unlisted = await unlistedLoansText(
    inquiry,
    loans.map(({ item }) => item),
  );
  const suggestions = unlisted ? [moneyButton()] : undefined;
  if (isOfLoans) {
    const none = t`I cannot tell: a bank’s statement shows each EMI, but not how much of it is interest.`;
    const cards = query.accounts && (await answer(await Tally.of({ ...inquiry, named: [] }))).text;
    return { text: phrase(cards, loans.length === 0 && none, ...told(loans), unlisted), suggestions };
  }
  const finding = await answer(await Tally.of(inquiry));
  const typed = told(loans.filter(({ item }) => item.from !== 'account'));
  return named.length > 0
    ? finding
    : {
        ...finding,
        text: phrase(finding.text, typed.length > 0 && t`That is without these loans.`, ...typed, unlisted),
      };
}
