import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { answerFileDialogs } from '../../fixtures/screens.ts';
import { expect } from '../../fixtures/app.ts';
import { testOn, type Scene } from '../../fixtures/scene.ts';

const test = testOn('modern');
const copied = ({ app }: Scene) => app.inMain(({ clipboard }) => clipboard.readText());

async function answer(scene: Scene, question: string) {
  const before = (await scene.task())?.id;
  await scene.app.say(question);
  await expect.poll(async () => (await scene.task())?.id).not.toBe(before);
  const { outcome } = await scene.ends();
  return outcome;
}

test('a receipt is copied and saved, and History tells the payment', async ({ scene, stage }) => {
  const { app } = scene;
  await app.say('Pay Adani Power 1234');
  await app.approve();
  await scene.ends();
  const [{ ref }] = await scene.paid();
  await app.conversation.getByRole('button', { name: 'Copy' }).click();
  await expect.poll(() => copied(scene)).toMatch(RegExp(`^Practice only[^]*₹1,234[^]*${ref}`));
  expect((await copied(scene)).replace(ref, '')).not.toMatch(/\d{6}/);

  await app.main.getByRole('button', { name: 'History' }).first().click();
  await app.main.getByRole('tab', { name: /Paid Adani Power.*₹1,234/ }).click();
  const detail = app.main.getByRole('tabpanel');
  await expect(detail.getByText(/^You approved: Pay ₹1,234/)).toBeVisible();
  await expect(detail.getByText('What the dialog showed')).toBeHidden();
  const save = async (button: string, name: string) => {
    const file = join(stage.home, name);
    await answerFileDialogs(app, file);
    await detail.getByRole('button', { name: button }).click();
    await detail.getByText(file).waitFor();
    return readFile(file);
  };
  const picture = decode(await save('Save picture', 'receipt.png'));
  expect(picture.height).toBeGreaterThan(picture.width / 2);
  expect(new Set(picture.data).size).toBeGreaterThan(100);
  expect((await save('Save PDF', 'receipt.pdf')).toString('latin1')).toMatch(/^%PDF/);
  await detail.getByText('Every step').click();
  await expect(detail.getByText('What the dialog showed')).toBeVisible();
  await app.main.getByRole('button', { name: 'Assistant' }).first().click();
});

for (const skin of ['modern', 'plain', 'legacy']) {
  testOn(skin)(`questions are answered from the ${skin} bank’s own pages`, { timeout: 120_000 }, async ({ scene }) => {
    expect(await answer(scene, 'has my salary come?')).toMatch(/₹1,48,500 came in on/);
    expect(await answer(scene, 'has Priya’s 4000 arrived?')).toMatch(/I found nothing for “Priya, ₹4,000”/);
    expect(await answer(scene, 'anything pending or failed?')).toMatch(/marks nothing as pending/);
    expect(await answer(scene, 'my payees')).toMatch(/You have 4 saved payees/);
    expect(await answer(scene, 'my gold')).toMatch(/^You hold/);
    expect(await answer(scene, 'gold rate today')).toMatch(/^The rate to buy is ₹12,450.*pays ₹12,100/);
    await answer(scene, 'Priya never got the money I sent');
    await scene.app.conversation.getByRole('article', { name: 'Draft' }).last().getByRole('button').click();
    await expect.poll(() => copied(scene)).toMatch(/Priya Sharma[^]*Reference: \w+/i);
    const [, reference] = /Reference: (\w+)/.exec(await copied(scene));
    expect(await answer(scene, `status of ${reference}`)).toMatch(/left your account on/);
    expect(await scene.paid()).toEqual([]);
  });
}
