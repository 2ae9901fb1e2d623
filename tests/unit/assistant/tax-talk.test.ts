import { expect, test } from 'vitest';
import { readTaxQuestion } from '../../../electron/assistant/reading/tax/question.ts';
import { Taxpayers } from '../../../electron/planning/tax/taxpayers.ts';
import { BLANK_EARNER } from '../../../shared/plan/inputs.ts';
import { Household } from '../tasks/household.ts';

/** "wife 68: salary 1240000", for each person. */
function read(text: string) {
  return readTaxQuestion(text, { names: ['Asha Rao'], today: '2026-06-10' })
    ?.people.map(({ who, age, amounts }) => {
      const figures = amounts.map(({ item, minor }) => ` ${item} ${minor / 100}`).join(',');
      return `${who.relation ?? who.name ?? who.kind}${age ? ` ${age}` : ''}:${figures}`;
    })
    .join(' | ');
}

test.each([
  ['My wife earns 12.4 lakh, old or new?', 'wife: salary 1240000'],
  ['my father is 68 and gets a pension of 50,000 a month. How much tax does he pay?', 'father 68: pension 600000'],
  ['I earn 24 lakh and my wife 12.4 lakh. Which regime?', 'self: salary 2400000 | wife: salary 1240000'],
  ['me 18L, wife 9L. old or new regime?', 'self: salary 1800000 | wife: salary 900000'],
  ['my wife and I earn 12 and 18 lakh, old or new', 'wife: salary 1200000 | self: salary 1800000'],
  ['my husband and I both earn 15 lakh, which regime', 'husband: salary 1500000 | self: salary 1500000'],
  ['Which regime is better for my husband? He makes 1.5L each month', 'husband: salary 1800000'],
  ['Salary 18 LPA, 80C 1.5L, 80D 25k. old vs new?', 'anyone: salary 1800000, savings 150000, health 25000'],
  ['I earn 18L 80C 1.5L NPS 50k which regime', 'self: salary 1800000, savings 150000, nps 50000'],
  ['Priya earns 16 lakh, what’s her tax?', 'Priya: salary 1600000'],
  ['Which regime for asha?', 'Asha:'],
  ['Tell me the tax on 16 lakh for my wife', 'wife: salary 1600000'],
  ['Is the new regime better for my 65 year old mother with 8 lakh pension?', 'mother 65: pension 800000'],
  ['I make 22L and pay 50k health insurance for my parents, which regime', 'self: salary 2200000, parentsHealth 50000'],
  ['I’m a freelancer making 20 lakh a year, how much tax do I owe?', 'self: freelance 2000000'],
  ['how much tax would I pay on 17 lakh if my employer puts 1 lakh in NPS', 'self: salary 1700000, employerNps 100000'],
  ['das lakh ki salary pe kitna tax banta hai', 'anyone: salary 1000000'],
  ['meri biwi ki salary 14 lakh hai, purana ya naya regime?', 'wife: salary 1400000'],
  ['मेरी सैलरी 18 लाख और मेरी पत्नी की सैलरी 12 लाख है, कितना टैक्स लगेगा?', 'self: salary 1800000 | wife: salary 1200000'],
  ['I earn 12.75 lakh. is my tax zero?', 'self: salary 1275000'],
  ['old or new regime?', 'everyone:'],
  ['How much tax did I pay last year?', undefined],
  ['how much income tax have I paid this year', undefined],
  ['how much tax was deducted from my salary', undefined],
  ['what are the income tax slabs', undefined],
  ['when did my tax refund come', undefined],
  ['Pay income tax of 20000', undefined],
  ['should I buy an old or new car', undefined],
  ['do I pay tax if I send 5 lakh to my wife', undefined],
  ['how do I file my income tax return', undefined],
])('%s', (text, expected) => expect(read(text)).toBe(expected));

async function ask(home: Household, text: string) {
  await home.say(text);
  const { text: said, card } = home.assistant.state.messages.at(-1);
  return { said, rows: card?.table?.rows, from: card?.points?.map((point) => point.text).join('\n') };
}

test('with no plan, it answers for the person meant, asks for what it lacks, and goes on from there', async () => {
  using home = new Household();
  expect(await ask(home, 'My wife earns 12.4 lakh, old or new?')).toMatchObject({
    said: expect.stringContaining('For your wife, the tax for FY 2026-27 is nil.'),
    rows: [['Your wife', '₹0', '₹1,76,280']],
    from: expect.stringContaining('a gross salary of ₹12,40,000'),
  });
  expect((await ask(home, 'what if she earns 15 lakh?')).rows).toEqual([['Your wife', '₹97,500', '₹2,57,400']]);
  expect((await ask(home, 'with 1.5 lakh in PPF')).rows).toEqual([['Your wife', '₹97,500', '₹2,10,600']]);
  expect((await ask(home, 'and my father?')).said).toContain('I have no income figure for your father');
  expect((await ask(home, '50,000 a month')).from).toContain('I took the age as under 60');
  expect((await ask(home, 'he is 68')).rows).toEqual([['Your father', '₹0', '₹20,800']]);
  expect((await ask(home, 'we earn 30 lakh together, which regime?')).said).toContain('Each person is taxed alone');
  expect((await ask(home, 'I earn 5000 crore, old or new')).said).toContain('up to ₹1,000 crore');
  expect((await ask(home, 'tax on 15 lakh in AY 2024-25')).said).toContain('not for 2023-24');
  expect([home.planner.current, home.store.taxSheets.all('practice')]).toEqual([undefined, []]);
});

test('with a plan, a name gets that earner’s figures, a relation never gets the asker’s, and nothing changes', async () => {
  using home = new Household();
  const earner = (name: string, lakh: number) => ({ ...BLANK_EARNER, name, grossSalaryMinor: lakh * 1_00_000_00 });
  home.planner.start('blank');
  home.planner.change({
    household: { name: 'Vikram', age: 40, earners: [earner('Vikram', 24), earner('Asha Rao', 15)] },
  });
  new Taxpayers(home).save('Asha Rao', '2026-27', { other80cMinor: 1_50_000_00 });
  const stored = () => [home.planner.current, home.store.taxSheets.all('practice')];
  const before = stored();

  const [vikram, asha] = [
    ['Vikram', '₹2,92,500', '₹5,38,200'],
    ['Asha Rao', '₹97,500', '₹2,10,600'],
  ];
  expect((await ask(home, 'old or new regime?')).rows).toEqual([vikram, asha]);
  expect((await ask(home, 'which regime for me?')).rows).toEqual([vikram]);
  expect(await ask(home, 'What is Asha’s income tax?')).toMatchObject({
    rows: [asha],
    from: expect.stringContaining('From the saved figures'),
  });
  expect((await ask(home, 'Asha earns 16 lakh, old or new?')).rows).toEqual([['Asha Rao', '₹1,13,100', '₹2,41,800']]);
  expect((await ask(home, 'My wife earns 12.4 lakh, old or new?')).rows).toEqual([['Your wife', '₹0', '₹1,76,280']]);
  expect((await ask(home, 'tax on my bonus of 1 lakh')).from).toContain('raises the tax by ₹27,300');
  expect((await ask(home, 'which regime for my brother?')).rows).toBeUndefined();
  expect(stored()).toEqual(before);
});
