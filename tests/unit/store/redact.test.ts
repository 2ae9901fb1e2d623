import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openLog } from '../../../electron/store/log.ts';
import { maskSecrets, redact } from '../../../electron/store/redact.ts';
import { SLOW, tempFolder } from './fixtures.ts';

describe('a chat message', () => {
  test.each([
    ['my password is sunshine', 'my password is ••••'],
    ['Password: "two words" then pay 500', 'Password: •••• then pay 500'],
    ['username demo password demo123', 'username demo password ••••'],
    ['change my password to sunshine', 'change my password to ••••'],
    ['my password for HDFC is Tr0ub4dor&3', 'my password for HDFC is ••••'],
    ['OTP 482913', 'OTP ••••'],
    ['otp482913', 'otp••••'],
    ['the otp is 482 913.', 'the otp is ••••.'],
    ['The OTP for the Rs 5000 payment is 482913', 'The OTP for the Rs 5000 payment is ••••'],
    ['482913 is your OTP', '•••• is your OTP'],
    ['my pin is 4821, pay 500', 'my pin is ••••, pay 500'],
    ['Pay the bill, my pin is 482913', 'Pay the bill, my pin is ••••'],
    ['UPI PIN 560001', 'UPI PIN ••••'],
    ['mpin:482913', 'mpin:••••'],
    ['card 4111 1111 1111 1111 cvv 123', 'card ••••1111 cvv ••••'],
    ['use 378282246310005', 'use ••••0005'],
  ])('%s is stored as %s', (text, stored) => {
    expect(maskSecrets(text)).toBe(stored);
    expect(maskSecrets(stored)).toBe(stored);
  });

  test.each([
    'Pay ₹1,25,000.50 to Adani Power',
    'Change my phone to +91 98765 43210',
    'Change my address to 12 MG Road, Bengaluru, PIN 560001',
    '4 Shanti Kunj, Pune PIN: 411 001',
    'my pin code is 560001',
    'Add Asha, account number 4111111111111111',
    'Add Asha 4111111111111111 HDFC0001234',
    'consumer no. 4111 1111 1111 1111',
    '4111111111111112',
    '50100123456780',
    'I forgot my password',
    'my password is wrong',
    'Do I need a password to pay?',
    'send the OTP to 9876543210',
    'after the OTP 5000 rupees should go to Asha',
    'Pay Pinky 5000',
  ])('%s is left alone', (text) => {
    expect(maskSecrets(text)).toBe(text);
  });
});

describe('text for a log', () => {
  test.each([
    ['a/c 50100123456789.', 'a/c [number].'],
    ['card 4111-1111-1111-1111', 'card [number]'],
    ['Aadhaar 2345 6789 0123', 'Aadhaar [number]'],
    ['PAN ABCDE1234F', 'PAN [pan]'],
    ['+91 98765 43210 or 9876543210', '[phone] or [phone]'],
    ['asha.r@mail.example, asha@okbank', '[email], [email]'],
    ['OTP: 482913, PIN 560001, password=hunter2', 'OTP: ••••, PIN ••••, password=••••'],
    ['₹500, Rs. 1,250.50, 2 lakh, 700 rupees, 1,25,000', '[amount], [amount], [amount], [amount], [amount]'],
    ['pay 500', 'pay [amount]'],
    ['GET https://bank.example/pay?to=asha', 'GET https://bank.example/pay?[query]'],
  ])('%s becomes %s', (text, logged) => {
    expect(redact(text)).toBe(logged);
  });

  test.each([
    '2026-04-03T10:00:00.000Z',
    'task 12345678-1234-4234-8234-123456789012 failed with 503 after 1200 ms',
    'at run (file:///app/main.js:120:17) on http://127.0.0.1:3001/pay',
  ])('%s is kept for whoever debugs', (text) => {
    expect(redact(text)).toBe(text);
  });
});

describe('the log', SLOW, () => {
  test('messages, fields, bindings and errors are all redacted', () => {
    const folder = tempFolder();
    const err = new Error('Could not pay ₹76,543', { cause: new Error('for asha@mail.example') });
    const fields = { err, form: [{ password: 'sunshine', amountMinor: 76543, account: 50100123456789 }], ms: 12 };
    openLog(folder).child({ who: '9876543210' }).error(fields, 'OTP %s', '482913');
    const line = readFileSync(join(folder, 'logs', 'finpilot.log'), 'utf8');
    expect(line).not.toMatch(/76,?543|asha|sunshine|50100123456789|482913/);
    expect(JSON.parse(line)).toMatchObject({ msg: 'OTP ••••', ms: 12, err: { stack: expect.stringContaining('pay') } });
  });

  test('it keeps four files of bounded size', () => {
    const folder = tempFolder();
    const log = openLog(folder);
    for (let line = 0; line < 1500; line++) log.info('… '.repeat(2000));
    const sizes = readdirSync(join(folder, 'logs')).map((name) => statSync(join(folder, 'logs', name)).size);
    expect(sizes).toHaveLength(4);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(2 * 1024 * 1024);
  });

  test('a line that cannot be written is dropped, and logging resumes', () => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'logs'), 'in the way');
    const log = openLog(folder);
    log.info('lost');
    rmSync(join(folder, 'logs'));
    log.info('kept');
    expect(JSON.parse(readFileSync(join(folder, 'logs', 'finpilot.log'), 'utf8'))).toMatchObject({ msg: 'kept' });
  });
});
