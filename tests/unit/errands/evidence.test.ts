import { describe, expect, test } from 'vitest';
import { passageWith, proves } from '../../../electron/tasks/errands/model/evidence.ts';
import { page } from '../bank/pages.ts';
import { field } from './bank-pages.ts';

describe('a quotation', () => {
  const state = page(['# Deposits', 'Request number', 'CB100234', 'Your request was not accepted.'], {
    tables: [{ title: 'Deposits', headings: ['Deposit', 'Amount'], rows: [['FD 1', '₹50,000']] }],
  });
  state.text.push({ kind: 'control', text: 'Order placed' });

  test('gives the page’s whole passage, so that a model cannot cut a “not” out of it', () => {
    expect(passageWith('ACCEPTED!', state)).toBe('Your request was not accepted.');
  });

  test('may be a table’s row, or a label with its value', () => {
    expect(passageWith('FD 1 | ₹50,000', state)).toBe('FD 1 · ₹50,000');
    expect(passageWith('Request number: CB100234', state)).toBe('Request number CB100234');
  });

  test.each([
    ['made up', 'Your request was accepted'],
    ['part of a word', 'CB1002'],
    ['too short to mean anything', 'was'],
    ['a button’s caption', 'Order placed'],
  ])('is not found if it is %s', (_, quote) => {
    expect(passageWith(quote, state)).toBeUndefined();
  });
});

describe('a passage after a press', () => {
  const before = page(['# Nominee', 'Earlier request SR555001 is closed.']);
  const sent = (value: string) => ({
    figures: {},
    lines: [],
    held: [{ field: field('textbox', 'Nominee'), label: 'Nominee', value }],
  });

  test.each(['Request SR555002 is registered.', 'Your nominee is now Priya Sharma.'])('“%s” is proof', (passage) => {
    expect(proves(passage, before, sent('Priya Sharma'))).toBe(true);
  });

  test.each([
    ['says only that it worked', 'Success!'],
    ['was there before', 'Earlier request SR555001 is closed.'],
    ['reports a failure', 'Request SR555002 failed.'],
    ['has another value', 'Your nominee is Rahul Mehta.'],
  ])('is no proof if it %s', (_, passage) => {
    expect(proves(passage, before, sent('Priya Sharma'))).toBe(false);
  });
});
