import { expect, test } from 'vitest';
import { problemWith } from '../../../shared/tasks/identifiers.ts';

test.each([
  ['phone', ['(555) 010-7788', '+44 7700 900123', '98765012'], ['12345', '1234567890123456', '555-CALL-NOW']],
  ['indianMobile', ['9876543210', '+91 98765-43210', '09876543210'], ['5876543210', '987654321', '+1 9876543210']],
  ['email', ['asha.rao+bank@example.co.in'], ['asha@', 'asha@example', 'a b@example.com']],
  ['address', ['12 MG Road, Pune 411001'], ['Pune', '411001 411001', 'a '.repeat(200)]],
  ['ifsc', ['HDFC0001234', 'sbin0ab1234'], ['HDFC1001234', 'HDFC000123', 'HDF00001234']],
  ['accountNumber', ['001234567', '41', '123456789012345678', 'ACC1001'], ['12 34', '1'.repeat(35), '12345678x']],
  ['name', ['A. K. D’Souza', 'प्रिया शर्मा', 'Rao & Sons'], ['12345', '<b>Priya</b>', 'Pri\u202Eya']],
] as const)('a well-formed %s passes and a malformed one gets a sentence', (kind, good, bad) => {
  for (const value of good) expect(problemWith(kind, value), value).toBeUndefined();
  for (const value of ['', ...bad]) expect(problemWith(kind, value), value).toMatch(/\.$/);
});
