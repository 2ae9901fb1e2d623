import { expect, test } from 'vitest';
import { settleValues } from '../../../electron/tasks/runner/missing-values.ts';
import workflow from '../../../electron/tasks/workflows/profile-update.ts';

test.each([
  ['USD', '(555) 010-7788', []],
  ['USD', '555', [expect.stringContaining('7 to 15 digits')]],
  ['INR', '(555) 010-7788', [expect.stringContaining('starts with 6, 7, 8 or 9')]],
])('at a bank in %s, the phone number %s is held to that bank’s rule', async (currency, value, questions) => {
  const request = { type: 'PROFILE_UPDATE', field: 'phone', value };
  const asked = [];
  async function ask({ text }) {
    asked.push(text);
    request.value = '9876543210';
  }
  await settleValues({ request, workflow, ask, page: { knowledge: { currency: () => currency } } });
  expect(asked).toEqual(questions);
});
