import { repositoryRoot } from '../../../build/paths.ts';
import { answerFileDialogs } from '../../fixtures/screens.ts';
import { expect, test } from '../../fixtures/app.ts';
import { ask } from '../../fixtures/bridge.ts';

const STATEMENTS = ['Acct_Statement_XX5678_14m.txt', 'SBI_14m.xls', 'CreditCardStatement_14m.csv'];

test('every tab of Money and Plan is in Hindi, and fits the smallest window', async ({ app }) => {
  const { main } = app;
  const dialog = main.getByRole('dialog');
  const screen = main.getByRole('main');
  const show = (name: string) => main.getByRole('navigation').getByRole('button', { name }).click();
  const press = (name: string) => main.getByRole('button', { name, exact: true }).first().click();
  const tooWide: string[] = [];
  async function open(tab: string, text: string) {
    await main.getByRole('tab', { name: tab }).first().click();
    await expect(screen).toContainText(text);
    if (await screen.evaluate((element) => element.scrollWidth > element.clientWidth)) tooWide.push(tab);
  }

  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1024, 700));
  await show('Settings');
  await main.getByRole('radio', { name: 'हिन्दी' }).click();
  await show('हिसाब');
  for (const file of STATEMENTS) {
    await answerFileDialogs(app, `${repositoryRoot}/tests/fixtures/household/${file}`);
    await press('इंपोर्ट करें');
    await dialog.getByRole('button', { name: 'इंपोर्ट करें' }).click();
    await dialog.getByRole('button', { name: 'हो गया' }).click();
  }

  await open('एक नज़र में', 'किराया');
  await open('बजट', 'आपका बजट, एक क्लिक में');
  await press('मेरा बजट सुझाएँ');
  await open('बजट', 'अगले 60 दिन');
  await open('बिल', 'इस महीने के बिल');
  await open('शेड्यूल', 'कुछ शेड्यूल नहीं है');
  await open('लेन-देन', 'सभी श्रेणियाँ');
  await open('रुझान', 'नवंबर 2026');
  await open('कुल संपत्ति', 'बैंक और नकद');
  await open('खाते', 'मेरी योजना में शामिल करें');

  await show('योजना');
  await main.getByRole('button', { name: /^मेरे स्टेटमेंट से भरें/ }).click();
  await open('घर-परिवार', 'जो सिर्फ़ आप बता सकते हैं');
  const { debts } = (await ask(app, 'plan:current')).state.inputs.household;
  await ask(app, 'plan:change', {
    household: {
      age: 36,
      debts: [
        { ...debts[0], balanceMinor: 1_36_767_00, aprPercent: 43, minimumMinor: 6840_00 },
        { ...debts[1], kind: 'home', balanceMinor: 48_00_000_00, aprPercent: 8.5 },
      ],
    },
    goals: [{ kind: 'custom', name: 'Car', months: 36, targetMinor: 12_00_000_00 }],
  });
  for (const step of ['household', 'goals', 'diagnosis', 'design', 'implementation'])
    await ask(app, 'plan:clear', { step });
  // A name that the user gave stays as it is, though the catalogue has Hindi for the word.
  await open('लक्ष्य', 'Car');
  await open('आकलन', 'तीन सवाल');
  await open('रूपरेखा', 'अगर ऐसा हो');
  await open('अमल', 'चार्टर्ड अकाउंटेंट');
  await open('सारांश', 'कॉपी रखें');
  await open('यह महीना', 'की योजना');
  await press('टैक्स');
  await expect(screen).toContainText('सालाना आँकड़े');
  expect(tooWide).toEqual([]);
}, 180_000);
