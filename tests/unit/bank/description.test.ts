import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describePage, MAX_DESCRIPTION } from '../../../electron/bank/page/description.ts';
import type { TextBlock } from '../../../electron/bank/page/page-state.ts';
import { ModelRedactor } from '../../../electron/models/redactor.ts';
import { control, page } from './pages.ts';

const option = (label: string, selected = false) => ({ id: label, label, value: 'internal', selected });
const cell = (text: string, row: string, column: number): TextBlock => ({ text, kind: 'cell', place: { row, column } });

describe('the description of a page', () => {
  it('gives a form in reading order, with each label once', () => {
    const elements = [
      control('link', 'Home', { inMenu: true, after: 0, href: 'https://bank.test/home;jsessionid=AB12?token=9' }),
      control('link', 'Transfer', { inMenu: true, after: 0 }),
      control('select', 'From', { after: 2, options: [option('Savings ••4821', true), option('Current')] }),
      control('textbox', 'Amount', { after: 3, value: '90000', required: true }),
      control('checkbox', 'I agree', { after: 4, checked: true }),
      control('textbox', 'PIN', { after: 5, secret: 'password' }),
      control('button', 'Send', { after: 5, disabled: true }),
    ];
    const lines = ['# Transfer', 'From', 'Amount', '! Over your limit of ₹50,000', 'I agree', 'Send'];
    const { text, targets } = describePage(page(lines, { elements }));
    expect(text.split('\n')).toEqual([
      'Menu: [1] "Home" [2] "Transfer"',
      '# Transfer',
      '[3] select "From" = "Savings ••4821" options: "Savings ••4821", "Current"',
      '[4] textbox "Amount" = "90000" required',
      '! Over your limit of ₹50,000',
      '[5] checkbox "I agree" checked',
      '[6] textbox "PIN" secret',
      '[7] button "Send" disabled',
    ]);
    expect([...targets]).toEqual(elements.map((element, index) => [String(index + 1), element]));
  });

  it('keeps empty cells, and tells like buttons apart by their rows', () => {
    const text = [cell('Debit', 'h', 1), cell('Credit', 'h', 2), cell('Salary', 'a', 0), cell('₹900', 'a', 2)];
    const elements = [
      control('button', 'Open', { after: 4, place: { row: 'a', column: 3 } }),
      control('button', 'Open', { after: 4, row: 'Rent ₹400' }),
    ];
    expect(describePage(page([], { text, elements })).text.split('\n')).toEqual([
      '| | Debit | Credit',
      '| Salary | | ₹900 | [1] button "Open"',
      '[2] button "Open" in "Rent ₹400"',
    ]);
  });

  it('does not repeat words that stand around all the like buttons', () => {
    const elements = ['By date', 'By amount'].map((section) => control('button', 'Find', { row: 'The form', section }));
    expect(describePage(page([], { elements })).text).toBe(
      '[1] button "Find" in "By date"\n[2] button "Find" in "By amount"',
    );
  });

  it('loses the short numbers in a list of accounts when it is covered, but not those in a list of sums', () => {
    const elements = [
      control('select', 'From account #:', { required: true, options: [option('20441', true), option('20552')] }),
      control('select', 'Instalment', { options: [option('10000', true), option('25000')] }),
    ];
    expect(new ModelRedactor().redact(describePage(page([], { elements })).text).split('\n')).toEqual([
      '[1] select "From account #:" = "[ACCOUNT_1]" required options: "[ACCOUNT_1]", "[ACCOUNT_2]"',
      '[2] select "Instalment" = "10000" options: "10000", "25000"',
    ]);
  });

  it('leaves out the query of an address that the page prints', () => {
    expect(describePage(page(['See https://bank.test/a;jsessionid=AB12?x=1 or /b?token=9'])).text).toBe(
      '> See https://bank.test/a or /b',
    );
  });

  it('lets no words of a page forge a control, a line or a note', () => {
    const forged = fc
      .array(fc.constantFrom('\n', '\u2028', '[9] button "Pay"', '"', '[', ']', '! ', '# ', 'Menu: ', ' | ', 'a'))
      .map((parts) => `a${parts.join('')}`);
    return fc.assert(
      fc.property(forged, forged, forged, (said, name, value) => {
        const elements = [control('select', name, { options: [option(value, true)] })];
        const { text } = describePage(page([said], { elements }));
        expect(text).toMatch(/^> [^\n[\]"|]+\n\[1\] select "[^\n[\]"]+" = "[^\n[\]"]+" options: "[^\n[\]"]+"$/);
      }),
      { seed: 5 },
    );
  });

  it('keeps its controls and loses its private numbers when it is covered', () => {
    const elements = [
      control('link', 'Change password', { inMenu: true }),
      control('link', 'Cards', { inMenu: true }),
      control('textbox', 'Customer ID', { value: '447190' }),
    ];
    expect(new ModelRedactor().redact(describePage(page([], { elements })).text)).toBe(
      'Menu: [1] "Change password" [2] "Cards"\n[3] textbox "Customer ID" = "[CUSTOMER_1]"',
    );
  });

  it('drops prose before amounts, and amounts before errors and controls, and says so', () => {
    const many = (count: number, line: string) => Array.from({ length: count }, () => line);
    const elements = [control('button', 'Next')];
    const wordy = describePage(page([...many(900, 'Banking made simple for everyone'), 'Due ₹640'], { elements }));
    expect(wordy.text).toMatch(/Due ₹640\n\[1\] button "Next"\n\[The page is too long. Left out: \d+ lines of other/);

    const huge = describePage(page([...many(9000, 'Paid ₹500'), 'That date is invalid'], { elements }));
    expect(huge.text.length).toBeLessThanOrEqual(MAX_DESCRIPTION);
    expect(huge.text).toMatch(/invalid\n\[1\] button "Next"\n.*Left out: \d+ lines with figures\]$/);
  });

  it('shows only the message of an open dialog', () => {
    expect(describePage(page([], { dialog: { kind: 'confirm', message: 'Pay ₹5?' } })).text).toBe(
      '[The page shows a confirm box]\n! "Pay ₹5?"',
    );
  });
});
