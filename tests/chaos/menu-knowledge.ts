import { PHRASES } from '../../bank-sandbox/wording/phrases.ts';

/** The pages that show records, by what FinPilot calls them. Any other question is about the task's own page. */
const RECORD_PAGES: [asked: RegExp, pages: string[]][] = [
  [/history|transactions|statement/i, ['Account Statement', 'Activity']],
  [/list of accounts|balance/i, ['Account Summary', 'Overview']],
  [/list of bills/i, ['Account Summary', 'Utility Payments']],
];

/** What `postback`, `tiles` and `rail` call a page, or the link that leads towards it. */
const AT_THE_PORTALS: Record<string, string[]> = {
  'Account Statement': ['View Transactions', 'Transactions', 'Bank Accounts', 'Account Statements'],
  'Account Summary': ['Home', 'Dashboard'],
  'Utility Payments': ['Pay Bills', 'Bills Due'],
  'Card Payment': ['Pay Credit Card Bill', 'Credit Cards'],
  'Funds Transfer': ['Transfer to Other Bank Account', 'Send Money'],
  'Own Transfer': ['Transfer to Own Account', 'Send Money'],
  'Contact Details': ['My Profile', 'Update Contact Details', 'Update Details'],
};
/** The older front ends have one page where the portals have two. */
const SHARES_A_PAGE_WITH = { 'Card Payment': 'Utility Payments', 'Own Transfer': 'Funds Transfer' };

/** Which of the offered links a customer who knows the practice bank would open. */
export function linkToOpen(question: string, labels: string[], taskPage: string) {
  const aboutThePage = labels.reduce((text, label) => text.replaceAll(label, ''), question);
  const pages = RECORD_PAGES.find(([asked]) => asked.test(aboutThePage))?.[1] ?? [taskPage];
  const names = pages.flatMap((page) => {
    const usual = SHARES_A_PAGE_WITH[page] ?? page;
    return [usual, ...(PHRASES[usual] ?? []), ...(AT_THE_PORTALS[page] ?? [])];
  });
  return labels.find((label) => names.includes(label)) ?? 'None of these';
}
