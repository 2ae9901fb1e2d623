import { expect, test } from 'vitest';
import { isClearlyNew, readFormAnswer } from '../../../electron/assistant/form-answers.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';

const CHOICES = [{ label: 'Family support' }, { label: 'Rent' }, { label: 'Family gift' }];
const isNew = (text: string) => isClearlyNew(text, understand(text).requests ?? []);

test.each(['rent', '500', 'electricity bill', 'rent payment', 'payment for rent', 'transfer', 'no', '12 Main St'])(
  '“%s” is the answer, as typed',
  (text) => {
    expect(isNew(text)).toBe(false);
    expect(readFormAnswer(text, [])).toEqual({ answer: text });
  },
);

test.each(['pay Airtel 300', 'please show my balance', 'roll over my 401k'])('“%s” is a new request', (text) => {
  expect(isNew(text)).toBe(true);
});

test('with choices on offer, an answer is one of them by name or place', () => {
  expect(readFormAnswer('rent', CHOICES)).toEqual({ answer: 'Rent' });
  expect(readFormAnswer('the last one', CHOICES)).toEqual({ answer: 'Family gift' });
  expect(readFormAnswer('family', CHOICES)).toHaveProperty('problem');
  expect(readFormAnswer('travel', CHOICES)).toHaveProperty('problem');
});
