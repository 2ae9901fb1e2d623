import { describe, expect, it } from 'vitest';
import { newPassphraseProblems } from '../../../renderer/components/passphrase/passphrase.ts';
import { chainVerdict } from '../../../renderer/wording/chain.ts';
import { stepFacts } from '../../../renderer/wording/audit-trail.ts';
import { formatCountdown } from '../../../renderer/wording/time.ts';
import { record } from './fixtures.ts';

describe('the check of the record', () => {
  it('is called intact only when a cut tail would have shown', () => {
    expect(chainVerdict({ intact: true, records: 3, anchored: true }).headline).toMatch(/is intact/);
    const unanchored = chainVerdict({ intact: true, records: 3, anchored: false });
    expect(unanchored.headline).not.toMatch(/intact/);
    expect(unanchored.detail).toMatch(/cannot show whether the newest entries were removed/);
  });

  it.each([
    ['edited', /Entry 7 was changed/],
    ['gap', /missing at number 7/],
    ['cut', /newest entries have been removed/],
  ] as const)('names the damage when it finds “%s”', (problem, words) => {
    const { tone, detail } = chainVerdict({ intact: false, records: 9, seq: 7, problem });
    expect(tone).toBe('error');
    expect(detail).toMatch(words);
  });
});

it('counts down to 0:00 only when the time has run out', () => {
  expect([600_000, 65_000, 1, 0, -5000].map(formatCountdown)).toEqual(['10:00', '1:05', '0:01', '0:00', '0:00']);
});

it('gives a step’s method and time, and passes over details of another shape', () => {
  expect(stepFacts(record(1, 'step', { method: 'profile', ms: 1140.4 }))).toBe('profile · 1,140 ms');
  expect(stepFacts(record(1, 'step', { method: null, ms: 0 }))).toBe('0 ms');
  expect(stepFacts(record(1, 'state', { method: {}, ms: 'slow' }))).toBe('');
});

it('accepts a new passphrase only if it is long enough and typed the same twice', () => {
  expect(newPassphraseProblems('12345678', '12345678')).toBeNull();
  expect(newPassphraseProblems('1234567', '1234567')?.first).toMatch(/at least 8/);
  expect(newPassphraseProblems('🔑🔑🔑🔑', '🔑🔑🔑🔑')?.first).toMatch(/at least 8/);
  expect(newPassphraseProblems('a'.repeat(1025), 'a'.repeat(1025))?.first).toMatch(/at most/);
  expect(newPassphraseProblems('12345678', '12345678 ')?.again).toMatch(/not the same/);
});
