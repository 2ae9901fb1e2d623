import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { partsOf, valueHeld, wholeFields } from '../../../electron/bank/find/boxes.ts';
import { sameValue } from '../../../electron/payment/figures.ts';
import { control, page } from './pages.ts';

const attributes = (more: object) => ({ name: '', id: '', placeholder: '', type: 'text', classes: '', ...more });
const boxes = (...labels: string[]) => labels.map((label, at) => control('textbox', label, { id: String(at) }));
const typed = (elements, text: string) => partsOf(elements[0], page([], { elements }), text)?.map(([, part]) => part);

function held(elements, values: string[]) {
  const filled = elements.map((box, at) => ({ ...box, value: values[at] ?? '' }));
  return valueHeld(filled[0], page([], { elements: filled }));
}

describe('an amount in two boxes', () => {
  test.each([
    ['1240.5', ['1240', '50']],
    ['1240.05', ['1240', '05']],
    ['1240', ['1240', '00']],
  ])('%s is typed as %j, whether the second box is named or only has room for two digits', (text, parts) => {
    const small = control('textbox', '.', { attributes: attributes({ maxLength: '2' }) });
    expect(typed(boxes('Amount', 'Paise'), text)).toEqual(parts);
    expect(typed([...boxes('Amount'), small], text)).toEqual(parts);
  });

  test('a remark beside the amount is no part of it', () => {
    expect(typed(boxes('Amount', 'Remark'), '1240.5')).toEqual(['1240.5']);
  });

  test.each([
    ['1240', '50', '1240.50'],
    ['1240', '', '1240.00'],
    ['1240.50', '00', ''],
    ['1240', '5', ''],
  ])('rupees %j with paise %j hold %j', (rupees, paise, whole) => {
    expect(held(boxes('Amount', 'Paise'), [rupees, paise])).toBe(whole);
  });
});

test('a box and its repeat are one field, which holds nothing unless they agree', () => {
  for (const form of [boxes('Account number', 'Account number'), boxes('Email', 'Re-enter email')]) {
    expect(wholeFields(form)).toHaveLength(1);
    expect(typed(form, '123456789')).toEqual(['123456789', '123456789']);
    expect(held(form, ['123456789', '123456780'])).toBe('');
  }
  expect(wholeFields(boxes('Amount', 'Amount'))).toHaveLength(2);
});

test.each([
  [['First name', 'Last name'], 'Anil Kumar Sen', ['Anil Kumar', 'Sen']],
  [['First name', 'Middle name', 'Surname'], 'Anil Kumar Sen', ['Anil', 'Kumar', 'Sen']],
  [['First name', 'Middle name', 'Surname'], 'Anil Sen', ['Anil', '', 'Sen']],
  [
    ['Address', 'City', 'State', 'PIN code'],
    '4, MG Road, Pune, Maharashtra 411001',
    ['4, MG Road', 'Pune', 'Maharashtra', '411001'],
  ],
  [
    ['Address line 1', 'Address line 2', 'Pincode', 'City'],
    '4 MG Road, Pune - 411 001',
    ['4 MG Road', '', '411001', 'Pune'],
  ],
  [['Street', 'City'], '4 MG Road, Pune, Maharashtra', ['4 MG Road', 'Pune, Maharashtra']],
  [['Address', 'City', 'State'], 'Flat 4, MG Road, Pune', undefined],
  [['Address', 'City', 'PIN code'], '4 MG Road, Pune', undefined],
  [['Address', 'Email address'], '4 MG Road, Pune', ['4 MG Road, Pune']],
])('%j take “%s” as %j', (labels, text, parts) => expect(typed(boxes(...labels), text)).toEqual(parts));

test('an address that is spread over boxes, in any order of them, reads back as the same address', () => {
  const piece = fc.stringMatching(/^[A-Z][a-z]{3,8}( \d{1,3})?$/);
  const others = fc.shuffledSubarray(['Address line 2', 'City', 'State', 'PIN code']);
  const property = fc.property(fc.array(piece, { minLength: 2, maxLength: 5 }), others, (pieces, labels) => {
    const address = `${pieces.join(', ')}, Kerala, 682001`;
    const form = boxes('Address', ...labels);
    const parts = typed(form, address);
    return (
      sameValue(held(form, parts), address) &&
      (!labels.includes('City') || /^[A-Z]/.test(parts[labels.indexOf('City') + 1]))
    );
  });
  fc.assert(property, { seed: 15, numRuns: 300 });
});
