import { PHRASES } from '../../bank-sandbox/wording/phrases.ts';

/** The pages that show records, by what FinPilot calls them. Any other question is about the task's own page. */
const RECORD_PAGES: [asked: RegExp, pages: string[]][] = [
  [/history|transactions|statement/i, ['Account Statement', 'Activity']],
  [/list of accounts|balance/i, ['Account Summary', 'Overview']],
  [/list of bills/i, ['Account Summary', 'Utility Payments']],
];

/** Which of the offered links a customer who knows the practice bank would open. */
export function linkToOpen(question: string, labels: string[], taskPage: string) {
  const aboutThePage = labels.reduce((text, label) => text.replaceAll(label, ''), question);
  const pages = RECORD_PAGES.find(([asked]) => asked.test(aboutThePage))?.[1] ?? [taskPage];
  const names = pages.flatMap((page) => [page, ...(PHRASES[page] ?? [])]);
  return labels.find((label) => names.includes(label)) ?? 'None of these';
}
