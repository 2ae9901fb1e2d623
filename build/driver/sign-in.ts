import type { Frame, Locator } from 'playwright-core';
import { bankAt } from './bank.ts';

/** What marks a sign-in page. The second of two stages no longer asks for the username. */
export function signInBoxes(frame: Frame): Locator {
  return frame.getByRole('textbox', { name: /Username|Captcha/i });
}

/** Signs in on any front end of the practice bank, from whichever stage it is at. It closes nothing that follows. */
export async function signInOn(frame: Frame): Promise<void> {
  const box = (name: string): Locator => frame.getByRole('textbox', { name });
  await signInBoxes(frame).first().waitFor();
  if (await box('Username').isVisible()) {
    await box('Username').fill('demo');
    const next = frame.getByRole('button', { name: 'Next', exact: true });
    await box('Password').or(next).first().waitFor();
    if (await next.isVisible()) await next.click();
  }
  await box('Password').fill('demo123');
  if (await box('Captcha').isVisible()) await box('Captcha').fill(String((await bankAt(frame.url()).state()).captcha));
  await frame.getByRole('button', { name: 'Sign in' }).click();
}
