// The tour's lesson: what a user does to show FinPilot a fixed deposit on the `legacy` front end.
import type { Locator } from 'playwright-core';
import type { DrivenApp } from '../driver/app.ts';
import type { Narrator } from './narrator.ts';

export async function teachDeposit(
  app: DrivenApp,
  narrator: Narrator,
  show: (moment: string) => Promise<void>,
): Promise<void> {
  const hears = (words: RegExp): Promise<void> =>
    narrator.until(`a message like ${String(words)}`, (news) => news.some((message) => words.test(message)));

  /** FinPilot's purple frame is the page's only animation. A gesture made before it appears is not recorded. */
  const watched = async (selector: string): Promise<Locator> => {
    const control = await app.findInBank(selector);
    await (
      await (await control.elementHandle()).ownerFrame()
    )?.waitForFunction('document.documentElement.getAnimations().length > 0');
    return control;
  };

  // `selectOption` makes events that no user made, which a lesson ignores, so this goes by the arrow keys.
  const select = async (selector: string, words: RegExp): Promise<void> => {
    const list = await watched(selector);
    const place = (await list.locator('option').allTextContents()).findIndex((text) => words.test(text));
    const from = await list.evaluate((element: HTMLSelectElement) => element.selectedIndex);
    for (let moves = Math.abs(place - from); moves > 0; moves--) {
      await list.press(place > from ? 'ArrowDown' : 'ArrowUp');
    }
  };

  await app.say('Let me show you how to open a fixed deposit of 6000 for 1 year');
  await hears(/purple frame/);
  await (await watched('[href*=TD060], [onclick*=TD060]')).click();
  await select('select[name=fld3]:has-text("year")', /1 year/);
  const amount = await watched('[name=fld2]');
  await amount.click();
  await amount.pressSequentially('6000');
  await select('[name=fld4]', /Quarterly/);
  await select('[name=fld5]', /Credit/);
  await (await watched('[name=fld6]')).click();
  console.log('  Filled in the form, as the user would.');
  await show('lesson');

  await app.choose(/point/);
  await hears(/only points/);
  await app.clickInBank('[onclick*=doTxn]');
  for (const question of [/You gave “Quarterly”/, /You gave “Credit/]) {
    await hears(question);
    await app.choose('Always this');
  }
  await app.conversation.getByRole('button', { name: 'Try it' }).waitFor();
  await show('steps');
}
