import { isField, isPressable, type PageElement, type PageState } from '../page/page-state.ts';
import { formFor, matchButton } from './matching.ts';
import { BUTTONS, fieldFit, FIELDS, fit, STRONG_FIT } from './vocabulary.ts';

// Sign-ins and codes are told by controls alone, so that they can be told during a hand-over, when no text or value is read.

export function otpField(page: PageState): PageElement | undefined {
  return page.elements.find((element) => element.secret === 'otp' && !element.disabled);
}

/** A password or code that the bank wants before it will go on. */
export function secretField(page: PageState): PageElement | undefined {
  return otpField(page) ?? page.elements.find((element) => element.secret !== null && !element.disabled);
}

function offersSignOut(page: PageState): boolean {
  const names = page.elements.filter(isPressable).flatMap(({ name, holds = [] }) => [name, ...holds]);
  return names.some((name) => /\b(log|sign) ?(out|off)\b/i.test(name));
}

export interface SignInForm {
  username: PageElement | undefined;
  password: PageElement | undefined;
  button: PageElement | undefined;
  /** A captcha or the like, which only the user can answer. */
  hasMore: boolean;
}

/** The form of any stage of signing in: the user name alone, the password, or the code after it. */
export function signInForm(page: PageState): SignInForm | undefined {
  // A site of one page may keep its sign-in form on show beside the forms that it has unlocked.
  if (offersSignOut(page) || formFor('transfer', page)?.titled) return undefined;
  const named = (element: PageElement): boolean =>
    element.role === 'textbox' && !element.secret && fieldFit(FIELDS.username, element) > 0;
  const secrets = page.elements.filter((element) => element.secret !== null);
  for (const anchor of [...secrets, ...page.elements.filter(named)]) {
    const form = page.elements.filter((element) => element.form === anchor.form && element.frame === anchor.frame);
    const [button] = matchButton('signIn', form);
    const titled = [button?.name ?? '', anchor.section].some((text) => fit(BUTTONS.signIn, text) >= STRONG_FIT);
    const texts = form.filter((element) => isField(element) && element.role !== 'checkbox' && !element.secret);
    const unpriced = !page.elements.some(
      (element) => element.role === 'textbox' && fieldFit(FIELDS.amount, element) >= STRONG_FIT,
    );
    const hasMenu = page.elements.some((element) => element.inMenu);
    const byItsSecret = anchor.secret !== null && texts.length <= 2 && (texts.some(named) || !hasMenu);
    const byNameAlone = texts.length === 1 && button && fieldFit(FIELDS.username, anchor) >= STRONG_FIT && !hasMenu;
    if (!titled && !(unpriced && (byItsSecret || byNameAlone))) continue;
    const username = texts.find(named) ?? texts[0];
    const password = form.find((element) => element.secret === 'password');
    return {
      username,
      password,
      button,
      hasMore: texts.length > 1 || form.some((element) => element.secret === 'otp'),
    };
  }
  return undefined;
}

/** A page that shows nothing but a way to the sign-in page, as after a time-out or on a bank's front page. */
export function signInLink(page: PageState): PageElement | undefined {
  if (offersSignOut(page) || signInForm(page) || formFor('transfer', page)?.titled) return undefined;
  return page.elements.find(
    (element) => isPressable(element) && !element.submits && fit(BUTTONS.signIn, element.name) >= 0.8,
  );
}

/** Whether a link has led from the signed-in pages out to the bank's public site. */
export function isOutside(from: PageState, now: PageState): boolean {
  return offersSignOut(from) && signInLink(now) !== undefined;
}

/** Whether a form has an amount in it, or a review is waiting. */
export function isMidPayment(page: PageState): boolean {
  const priced = (field: PageElement): boolean =>
    field.role === 'textbox' && /[1-9]/.test(field.value) && fieldFit(FIELDS.amount, field) >= STRONG_FIT;
  return (
    page.elements.some(priced) || matchButton('confirm', page.elements).some(({ name }) => /^confirm\b/i.test(name))
  );
}
