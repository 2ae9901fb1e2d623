import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { PendingApproval } from '../../../electron/shell/windows/pending-approval.ts';
import { APPROVE_DELAY_MS } from '../../../shared/tasks/approve-delay.ts';

const LIFE_MS = 60_000;
let approval;

beforeEach(() => {
  vi.useFakeTimers();
  approval = new PendingApproval({ review: {}, expiresAt: Date.now() + LIFE_MS });
});
afterEach(() => vi.useRealTimers());

test('Approve counts only once the prompt has been on show for a moment', async () => {
  vi.advanceTimersByTime(5000);
  expect(() => approval.answer('approve')).toThrow('too quick');
  approval.present();
  vi.advanceTimersByTime(APPROVE_DELAY_MS - 1);
  expect(() => approval.answer('approve')).toThrow('too quick');
  vi.advanceTimersByTime(1);
  approval.answer('approve');
  await expect(approval.answered).resolves.toBe('approve');
});

test('Approve does not count after the prompt has expired', async () => {
  approval.present();
  vi.advanceTimersByTime(LIFE_MS);
  expect(() => approval.answer('approve')).toThrow('expired');
  approval.dismiss();
  await expect(approval.answered).resolves.toBe('reject');
});

test.each(['reject', 'coached'])('%s counts at once, and cannot be turned into an approval', async (answer) => {
  approval.present();
  approval.answer(answer);
  vi.advanceTimersByTime(APPROVE_DELAY_MS);
  expect(() => approval.answer('approve')).toThrow('already ended');
  await expect(approval.answered).resolves.toBe(answer);
});

test('a withdrawn prompt fails with the reason and takes no answer', async () => {
  approval.present();
  vi.advanceTimersByTime(APPROVE_DELAY_MS);
  approval.withdraw(new Error('Stopped'));
  expect(() => approval.answer('approve')).toThrow('already ended');
  await expect(approval.answered).rejects.toThrow('Stopped');
});
