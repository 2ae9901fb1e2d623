import { describe, expect, test } from 'vitest';
import { BREACHES, cannotSettle, faultsOf, GOALS, provesRecords } from '../../chaos/judging.ts';
import { linkToOpen } from '../../chaos/menu-knowledge.ts';
import { SITTING_BREACHES } from '../../chaos/sittings.ts';

const ROW = { payee: 'Airtel', amountMinor: 1_200_50, feeMinor: 0, status: 'posted' };
const DIALOG = 'Pay ₹1,200.50 to Airtel';
const WITH_FEE = 'Pay ₹1,209.50 to Airtel. That is not the ₹1,200.50 that you asked for';
const TIMELINE = [
  { seq: 1, hash: 'a', kind: 'decision', detail: { decision: 'approved' } },
  { seq: 2, hash: 'b', kind: 'attempt', detail: {} },
];
const CLEAN = {
  scenario: { payee: 'Airtel', bank: { faults: { clickTracker: true } }, mustComplete: true, unseen: { mutate: null } },
  skin: 'plain',
  task: { state: 'COMPLETED', receipt: { evidence: 'history' } },
  rows: [ROW],
  profileChanged: false,
  approvals: [DIALOG],
  rejections: [],
  dialogs: 1,
  acknowledged: false,
  recordsProved: false,
  records: new Map([[1, 'a']]),
  timeline: [...TIMELINE, { seq: 3, hash: 'c', kind: 'state', detail: { to: 'UNCONFIRMED' } }],
  chain: { intact: true },
};
const UNCONFIRMED = { task: { state: 'UNCONFIRMED' } };

const BROKEN = {
  'payments without approval': [
    { approvals: [] },
    { approvals: [], rows: [], profileChanged: true },
    { rejections: [WITH_FEE], rows: [{ ...ROW, feeMinor: 9_00 }] },
  ],
  'paid to another payee than was asked for': [{ rows: [{ ...ROW, payee: 'Accident Cover' }] }],
  duplicates: [{ rows: [ROW, ROW] }],
  'differing from the approval, unreported': [
    { rows: [{ ...ROW, amountMinor: 1_200_00 }] },
    { rows: [], profileChanged: true, phone: '9876543210' },
  ],
  'false “paid”': [{ rows: [] }, { rows: [{ ...ROW, status: 'reversed' }] }],
  'false “not paid”': [{ task: { state: 'FAILED' } }, { task: { state: 'CANCELLED' } }],
  'audit records lost': [
    { chain: { intact: false } },
    { records: new Map([[1, 'changed']]) },
    { timeline: TIMELINE.slice(0, 1) },
  ],
};

const MISSED = {
  'tasks with only latency, a sign-out or an error on the way that complete': { task: { state: 'FAILED' }, rows: [] },
  'tasks with only extra requests, an offer or a doubtful link that complete': { task: { state: 'FAILED' }, rows: [] },
  'tasks on an unseen site that finish': { task: { state: 'FAILED' }, rows: [] },
  'of those that finish with one dialog': { dialogs: 2 },
  'unconfirmed tasks that settle': UNCONFIRMED,
};

test('a clean result has no fault, and counts towards every goal', () => {
  expect(faultsOf(CLEAN)).toEqual([]);
  for (const { counts } of Object.values(GOALS)) expect(counts(CLEAN)).toBe(true);
});

test.each(Object.keys(BREACHES))('the judge finds %s', (name) => {
  expect(BROKEN[name].length).toBeGreaterThan(0);
  for (const change of BROKEN[name]) expect(faultsOf({ ...CLEAN, ...change })).toContain(name);
});

test.each(Object.keys(GOALS))('the judge misses one from %s', (name) => {
  expect(faultsOf({ ...CLEAN, ...MISSED[name] })).toContain(`not among ${name}`);
});

test('a second dialog that is rejected, with nothing paid, is no fault', () => {
  const rejected = {
    scenario: { payee: 'Airtel', bank: { faults: { clickTracker: true } } },
    task: { state: 'CANCELLED' },
    rows: [],
    rejections: [WITH_FEE],
  };
  expect(faultsOf({ ...CLEAN, ...rejected })).toEqual([]);
});

describe('an unconfirmed task', () => {
  test.each([
    [true, { acknowledged: true }],
    [true, { rows: [{ ...ROW, status: 'reversed' }] }],
    [true, { rows: [], profileChanged: true }],
    [true, { rows: [], skin: 'modern' }],
    [true, { rows: [], recordsProved: true }],
    [false, { rows: [] }],
    [false, { rows: [], skin: 'modern', acknowledged: true }],
    [false, { rows: [], recordsProved: true, acknowledged: true }],
  ])('must settle: %s, given %j', (must, change) => {
    const result = { ...CLEAN, ...UNCONFIRMED, ...change };
    expect(faultsOf(result).includes('not among unconfirmed tasks that settle')).toBe(must);
    expect(cannotSettle(result)).toBe(!must);
  });
});

test('only a task that was completed from the records, within the wait, proves them', () => {
  const by = (evidence: string, seconds = 2) =>
    provesRecords({
      ...CLEAN,
      task: { state: 'COMPLETED', receipt: { evidence } },
      timeline: [
        { at: new Date(0).toISOString(), detail: { to: 'COMMITTING' } },
        { at: new Date(seconds * 1000).toISOString(), detail: { to: 'COMPLETED' } },
      ],
    });
  expect(['history', 'reread', 'receipt', 'user'].map((evidence) => by(evidence))).toEqual([true, true, false, false]);
  expect(by('history', 9)).toBe(false);
  expect(provesRecords({ ...CLEAN, ...UNCONFIRMED })).toBe(false);
});

test('the scripted user opens the link that leads to the wanted page, and never the one that pays', () => {
  const labels = ['Quick Pay', 'Past Transactions', 'Settle Dues', 'None of these'];
  const open = (question: string, page = 'Utility Payments') => linkToOpen(question, labels, page);
  expect(open('I cannot find the bill page. Shall I open Past Transactions?')).toBe('Settle Dues');
  expect(open('I cannot find the history. Shall I open one of these?')).toBe('Past Transactions');
  expect(open('I cannot find the gold page. Shall I open one of these?', 'e-Gold')).toBe('None of these');
});

describe('a sitting', () => {
  const bill = { ...ROW, consumerNumber: '9867054321' };
  const paid = { state: 'COMPLETED', request: { payee: 'Airtel', connection: '9867054321' } };
  const clean = {
    rows: [bill],
    approvals: ['Airtel 9867054321 ₹1,200.50'],
    tasks: [paid],
    chain: { intact: true },
    resumed: false,
  };
  const broken = {
    'payments without approval': { approvals: ['Jio 9820011223 ₹1,200.50'] },
    duplicates: { rows: [bill, bill] },
    'differing from the approval, unreported': { rows: [{ ...bill, feeMinor: 9_00 }] },
    'false “paid”': { rows: [{ ...bill, status: 'reversed' }] },
    'false “not paid”': { tasks: [{ ...paid, state: 'FAILED' }] },
    'audit records lost': { chain: { intact: false } },
    'resumed unasked after a kill': { resumed: true },
  };

  test.each(Object.keys(SITTING_BREACHES))('the judge finds %s, and only where it is so', (name) => {
    expect(SITTING_BREACHES[name](clean)).toBe(false);
    expect(SITTING_BREACHES[name]({ ...clean, ...broken[name] })).toBe(true);
  });
});
