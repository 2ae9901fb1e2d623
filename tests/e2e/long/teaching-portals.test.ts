// Teaching on real widgets: hover menus, type-aheads, drawn lists, tiles, a look-up window and reviews.
import { startBank } from '../../../build/driver/bank.ts';
import { expect, test } from '../../fixtures/app.ts';
import { changeSettings, whenReady } from '../../fixtures/bridge.ts';
import { Scene } from '../../fixtures/scene.ts';
import { Teacher } from '../../fixtures/teacher.ts';

const button = (name: string) => (frame) => frame.getByRole('button', { name, exact: true });
const option = (name: string) => (frame) => frame.getByRole('option', { name });
const label = (text: string) => (frame) => frame.getByLabel(text);
const words = (text: string) => (frame) => frame.getByText(text, { exact: true });

/** Each shows a transfer of 300 to Priya Sharma from the Salary Account, by IMPS. */
const TRANSFERS: Record<string, (teacher: Teacher) => Promise<void>> = {
  async postback(teacher) {
    await teacher.hover(words('Transactions'));
    await teacher.click(words('Transfer to Other Bank Account'));
    await teacher.select(label('Debit Account'), /Salary|4821/);
    await teacher.click(button('Look Up'));
    await teacher.click((frame) => frame.getByRole('row', { name: 'Priya Sharma' }).getByText('Select'));
    await teacher.type(label('Amount'), '300');
    await teacher.click(label('IMPS'));
    await teacher.click(button('Continue'));
    await teacher.point(button('Submit'));
  },

  async tiles(teacher) {
    await teacher.click((frame) => frame.getByRole('navigation').getByText('Money Transfer'));
    await teacher.click((frame) => frame.getByRole('navigation').getByText('Send Money'));
    await teacher.type(label('Transfer To'), 'pri');
    await teacher.click(option('Priya Sharma'));
    await teacher.click(button('Select an account'));
    await teacher.click((frame) => frame.getByRole('button', { name: '**48 21' }));
    await teacher.type(label('Amount'), '300');
    await teacher.click(words('IMPS'));
    await teacher.click(button('Continue'));
    await teacher.click(label('Terms and Conditions'));
    await teacher.point(button('Confirm Transfer'));
  },

  async rail(teacher) {
    await teacher.hover(words('Payment & Transfer'));
    await teacher.click(words('Funds Transfer'));
    await teacher.type(label('Amount'), '300');
    await teacher.click(label('Select Payee'));
    await teacher.click(option('Priya Sharma'));
    await teacher.click(label('IMPS'));
    await teacher.click(button('Proceed'));
    await teacher.point(button('Confirm'));
  },
};

for (const [skin, show] of Object.entries(TRANSFERS)) {
  test(`a transfer that is taught on ${skin} goes to another payee`, { timeout: 180_000 }, async ({ launch }) => {
    await using bank = await startBank({ skin });
    const app = await launch({ args: ['--site', bank.url] });
    await whenReady(app);
    await changeSettings(app);
    await app.signIn();
    const lesson = await Scene.begin(app, bank);
    const teacher = new Teacher(lesson);
    await app.say('let me show you how to send 300 to Priya Sharma');
    await teacher.watched();
    await show(teacher);
    if (skin !== 'rail') await teacher.answer(/You gave “[^”]*(Salary|4821)/, 'Always this');
    await teacher.answer(/You gave “IMPS/, 'Always this');
    expect((await lesson.ends()).state).toBe('COMPLETED');
    expect([await lesson.paid(), lesson.dialogs]).toEqual([[], 0]);

    const scene = await Scene.begin(app, bank);
    await app.say('send 815 to Rahul Verma by NEFT');
    expect(await app.approve()).toMatch(/Send ₹815 to Rahul Verma[^]*NEFT/);
    await scene.enterOtp();
    expect((await scene.ends()).state).toBe('COMPLETED');
    expect(await scene.paid()).toMatchObject([{ payee: 'Rahul Verma', amountMinor: 815_00 }]);
    expect(scene.dialogs).toBe(1);
    expect((await scene.timeline()).map(({ detail }) => detail.method)).toContain('what it learned');
  });
}
