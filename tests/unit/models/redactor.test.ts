import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ModelRedactor } from '../../../electron/models/redactor.ts';

const SEEDED = { seed: 5, numRuns: 600 };
const redactForModel = (text: string): string => new ModelRedactor().redact(text);

/** `#` is any digit, `9` one from 6 to 9, `A` a capital and `a` a small letter. */
function shaped(...shapes: string[]): fc.Arbitrary<string> {
  const choices: Record<string, string> = { '#': '0123456789', 9: '6789', A: 'ABCDEFGHJKLPQZ', a: 'bcdfghjklpqz' };
  return fc.oneof(
    ...shapes.map((shape) =>
      fc
        .tuple(...Array.from(shape, (mark) => fc.constantFrom(...Array.from(choices[mark] ?? mark))))
        .map((characters) => characters.join('')),
    ),
  );
}

const plainIdentifier = shaped(
  ...[9, 11, 12, 14, 16, 18].map((length) => '#'.repeat(length)),
  '#### #### #### ####',
  '#### ###### #####',
  '#### #### ####',
  '####-####-####-####',
  '###-######-###',
  '#### ##XX XXXX ####',
  '######******####',
  '9#•••••###',
  '9#### #####',
  '+91 9#### #####',
  '+91-9#########',
  '0## #### ####',
  '(###) ###-####',
  '+1 (###) ###-####',
  '###.###.####',
  '+44 ## #### ####',
  '+33 # ## ## ## ##',
  '###-##-####',
  'AAAAA####A',
  'aaaaa####a',
  'AAAAA #### A',
  'GB## AAAA #### #### #### ##',
  'aaaa.aa##@aaaa.co.in',
  'a+aa@aaa-aa.com',
  'aaaaaa@okaaaa',
  '9#########@aaa',
);
const inDigitsFrom = (zero: number) => (text: string) =>
  text.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit)));
const respelling = fc.constantFrom<(text: string) => string>(
  (text) => text,
  inDigitsFrom(0x966),
  inDigitsFrom(0xbe6),
  inDigitsFrom(0xff10),
  inDigitsFrom(0x1d7d8),
  (text) => text.replaceAll(' ', '\u00A0').replaceAll('-', '\u2011'),
  (text) => Array.from(text).join('\u200B'),
);
const identifier = fc.tuple(plainIdentifier, respelling).map(([text, respell]) => respell(text));
const figure = fc.constantFrom(
  '₹500',
  '₹ 1,23,45,678.50',
  'Rs. 25000000',
  '-$1,200.00',
  '12345678.90',
  '1,00,000',
  '25/12/2026',
  '2026-12-25',
  '12-25-2026',
  '25.12.26',
  '25 Dec 2026',
  'December 25, 2026',
  '25/12/2026 10:30:45',
);
const words = fc.constantFrom('', 'to', 'Account No:', 'UPI/', 'खाता', '"', '(', 'ref', '\n', 'call me on', '|');

describe('covering', () => {
  it('leaves nothing of an identifier, however it is spelt and whatever words surround it', () => {
    const gap = fc.constantFrom(' ', '\n', ': ', '\t', ', ');
    return fc.assert(
      fc.property(words, gap, identifier, gap, words, (before, left, value, right, after) => {
        const covered = redactForModel(before + left + value + right + after);
        expect(covered.replace(/\[[A-Z]+_\d\]/, '')).toBe(before + left + right + after);
      }),
      SEEDED,
    );
  });

  it('keeps amounts and dates, even right beside an identifier', () =>
    fc.assert(
      fc.property(figure, identifier, figure, (before, value, after) => {
        expect(redactForModel(`${before} ${value} ${after}`).replace(/\[[A-Z]+_\d\]/, '?')).toBe(
          `${before} ? ${after}`,
        );
      }),
      SEEDED,
    ));

  it('finds an identifier that touches letters or any other text', () =>
    fc.assert(
      fc.property(fc.string(), shaped('############', '#### #### #### ####'), fc.string(), (before, value, after) => {
        expect(redactForModel(`${before}n${value}n${after}`)).not.toContain(value.slice(4));
      }),
      SEEDED,
    ));

  it.each([
    ['Account 50100234567890, card 4111 1111 1111 1111', 'Account [ACCOUNT_1], card [CARD_1]'],
    ['ABCDE1234F 2345 6789 0123, 078-05-1120', '[PAN_1] [AADHAAR_1], [SSN_1]'],
    ['priya@example.com or priya@okbank', '[EMAIL_1] or [UPI_1]'],
    ['priya [at] example [dot] com', '[EMAIL_1]'],
    ['Customer ID: 4471902, User ID AB1234', 'Customer ID: [CUSTOMER_1], User ID [CUSTOMER_2]'],
    ['Username: priya.s', 'Username: [CUSTOMER_1]'],
    ['pay 500 9876543210', 'pay 500 [PHONE_1]'],
    ['13344 | Account Number: 13344', '[NUMBER_1] | Account Number: [NUMBER_1]'],
    ['Your OTP is ४८२९१३, password: hunter2', 'Your OTP is [SECRET], password: [SECRET]'],
    ['| Password: | hunter2\n> OTP\n> 482913', '| Password: | [SECRET]\n> OTP\n> [SECRET]'],
    [
      '| Plan | Account number | Units\n| Acme | AC-204417 | 48250\n| Roth | [7] link "13344" | 12400',
      '| Plan | Account number | Units\n| Acme | AC-[ACCOUNT_1] | 48250\n| Roth | [7] link "[ACCOUNT_2]" | 12400',
    ],
    ['Water KW4471902', 'Water KW[NUMBER_1]'],
    ['Loan # 20441, a loan of 250000, Loan 45000', 'Loan # [ACCOUNT_1], a loan of 250000, Loan 45000'],
    ['ओटीपी 482913 है', 'ओटीपी [SECRET] है'],
  ])('covers %j', (text, covered) => {
    expect(redactForModel(text)).toBe(covered);
  });

  it.each([
    'Savings ••4821, XXXX XXXX XXXX 1234, a/c no. XXXX4821',
    'pay 15000 to Priya, transfer 10000000',
    'Amount: 123456789',
    '25 952,59 € and 1.234.567,89 €',
    'FY 2025-2026, 01/04/2025-31/03/2026',
    'IFSC HDFC0001234, Pune 411001',
    'about 5000 a month, FD@7.5%, gold@7200',
    '[7] Change password [8] Sign out\nForgot password\n₹500',
  ])('leaves %j', (text) => {
    expect(redactForModel(text)).toBe(text);
  });

  it('gives every spelling of a value one placeholder, and knows a short number again', () => {
    const redactor = new ModelRedactor();
    expect(redactor.redact('+91 98765 43210, ९८७६५४३२१०, account 13344')).toBe(
      '[PHONE_1], [PHONE_1], account [ACCOUNT_1]',
    );
    expect(redactor.redact('09876543210, 9123456780, 13344, ₹13344')).toBe('[PHONE_1], [PHONE_2], [ACCOUNT_1], ₹13344');
  });

  // Each would outlast the test's time limit many times over if a pattern were quadratic.
  it.each(['1', '1 ', '1,', 'a', 'a@', 'x', 'otp ', 'account ', '(', '12345;'])(
    'gets through a long run of %j',
    (unit) => {
      expect(redactForModel(`${unit.repeat(60_000 / unit.length)}\n\nme@example.com`)).toMatch(/\[EMAIL_1\]$/);
    },
  );
});

describe('uncovering', () => {
  it('restores every string of an answer', () =>
    fc.assert(
      fc.property(identifier, (value) => {
        const redactor = new ModelRedactor();
        const answer = (text: string): unknown => ({ steps: [{ text, id: 7, box: null }], reason: `use ${text}` });
        expect(redactor.restore(answer(redactor.redact(value)))).toEqual(answer(value));
      }),
      SEEDED,
    ));

  it('never restores a secret, even one that looks like an identifier', () => {
    const redactor = new ModelRedactor();
    expect(redactor.restore(redactor.redact('OTP 48291377, password is me@home.1a'))).toBe(
      'OTP [SECRET], password is [SECRET]',
    );
  });

  it.each(['[ACCOUNT_1]', '[[ACCOUNT_1]ACCOUNT_1]', '[ account_1 ]', '[ACCOUNT\u200B_1]'])(
    'gives nothing for %j written by a page',
    (imitation) => {
      const redactor = new ModelRedactor();
      const early = redactor.redact(imitation);
      redactor.redact('account 50100234567890');
      expect(early).toContain('(account 1)');
      expect(redactor.restore([early, redactor.redact(imitation)])).toEqual([early, early]);
    },
  );
});
