import { describe, expect, test } from 'vitest';
import { matchChoice } from '../../../electron/bank/find/choices.ts';
import { sameName } from '../../../shared/text/names.ts';

const match = (said: string, ...labels: string[]) => {
  const found = matchChoice(
    said,
    labels.map((label) => ({ label })),
  );
  if (found.kind === 'one') return found.choice.label;
  return found.kind === 'unsure' ? found.choices.map(({ label }) => label) : undefined;
};

describe('a name in one script, against a list in the other', () => {
  test.each(
    `राहुल Rahul, प्रिया Priya, पूजा Pooja, पूजा Puja, दीपक Deepak, विकास Vikas, लक्ष्मी Lakshmi, लक्ष्मी Laxmi, संजय Sanjay,
    कृष्ण Krishna, ज़ोया Zoya, फ़ातिमा Fatima, सोनिया Sonia, अंजलि Anjali, गौरव Gaurav, श्वेता Shweta, मम्मी Mummy, पापा Papa,
    सिंह Singh, चौधरी Chaudhary, अग्रवाल Agarwal, मेहता Mehta, गुप्ता Gupta, कमला Kamla, ऋतु Ritu, सिद्धार्थ Siddharth,
    धर्मेंद्र Dharmendra, अय्यर Ayyar, रेड्डी Reddy, ख़ान Khan, अक्षय Akshay, नेहा Neha, वर्मा Verma`
      .split(',')
      .map((pair) => pair.trim().split(' ')),
  )('%s is %s', (said = '', name = '') => {
    expect(match(said, 'Imran Qureshi', `${name} Nair - XX4821`)).toBe(`${name} Nair - XX4821`);
    expect(match(name, 'इमरान कुरैशी', `${said} नायर`)).toBe(`${said} नायर`);
  });

  test.each(
    'राहुल Rahil, अमित Amita, राज Raja, सुनील Sonal, रीना Rani, समीर Sumir, कमल Kamla, मोहन Mohini'
      .split(', ')
      .map((pair) => pair.split(' ')),
  )('%s is near %s, which is offered and not chosen', (said = '', name = '') => {
    expect(match(said, 'Imran Qureshi', `${name} Nair`)).toEqual([`${name} Nair`]);
  });

  test('two that sound the same are a question, which a surname settles', () => {
    const list = ['Rahul Mehta', 'Rahul Shah', 'Priya Shah'];
    expect(match('राहुल', ...list)).toEqual(['Rahul Mehta', 'Rahul Shah']);
    expect(match('श्री राहुल मेहता जी', ...list)).toBe('Rahul Mehta');
    expect(match('पूजा', 'Pooja Rao', 'Puja Sen')).toEqual(['Pooja Rao', 'Puja Sen']);
  });

  test('a name that is not listed matches nothing', () => {
    expect(match('सुरेश', 'Rahul Mehta', 'Priya Sharma')).toBeUndefined();
    expect([sameName('राहुल', 'Rahul Mehta'), sameName('राहिल', 'Rahul Mehta')]).toEqual([true, false]);
  });
});
