import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { parseRupees } from '../core/amounts.ts';
import type { Order } from '../core/orders/orders.ts';
import { OtpRetry } from '../core/access/otp.ts';
import { faultsForForm, faultsForPage } from '../core/faults/page-faults.ts';
import { Refusal } from '../core/refusal.ts';
import { captchaPicture, checkCaptcha, newCaptcha } from '../pages/captcha.ts';
import { unscrambled } from '../pages/drawn.ts';
import { readPosted } from '../pages/form-posts.ts';
import type { Posted, Screen } from '../pages/markup.ts';
import { assetRoutes } from '../server/assets.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { oneClickRoutes } from '../server/extra-routes.ts';
import { describeFailure } from '../server/failures.ts';
import { plantedRoutes } from '../server/planted-routes.ts';
import { BASE, CONTROLLER, readPostback, type Postback } from './form-group.ts';
import { answerHistory, HISTORY_GROUP } from './history.ts';
import { billsScreen, cardScreen, detailsScreen, lookUpPage, payeesScreen, profileScreen } from './inquiries.ts';
import { summaryScreen } from './inquiries.ts';
import { addressOf, CUSTOMER_LINKS, layout, MENU_BAR } from './layout.ts';
import { ANSWER_OTP, COMMIT, formMarkup, LOOK_UP, ORDER_FORMS, OTP_GROUP, type OrderForm } from './orders.ts';
import { BILL_FORM, CARD_FORM, CONTACT_FORM, PAYEE_FORM, TRANSFER_FORM } from './orders.ts';
import { noticeScreen, otpScreen, receiptScreen, reviewScreen } from './orders.ts';
import { AUTHENTICATION, passwordScreen, usernameScreen, WELCOME } from './sign-in.ts';

const HOME = addressOf('AccountSummaryFG');
const UNAVAILABLE: Screen = {
  title: 'Service Not Available',
  content: html`<p class="note">This service is not enabled for your user ID. Please contact your branch.</p>`,
};

type Answer = Screen | Response;

/** Answers every signed-in request, by its form group and its action. */
class Controller {
  /** Whether the pop-up that follows a sign-in is still to be shown. */
  welcomeDue = false;
  readonly #counter: Counter;

  constructor(counter: Counter) {
    this.#counter = counter;
  }

  async respond(c: Visit, postback: Postback): Promise<Response> {
    const answer = await this.#answer(c, postback);
    return answer instanceof Response ? answer : this.show(c, answer);
  }

  async show(c: Visit, screen: Screen, status: ContentfulStatusCode = screen.error ? 422 : 200): Promise<Response> {
    const overlay = this.welcomeDue ? WELCOME : undefined;
    this.welcomeDue = false;
    const faults = screen.faults ?? faultsForPage(this.#counter.bank.faults);
    return c.html(await layout({ ...screen, faults }, { links: CUSTOMER_LINKS, menu: MENU_BAR, overlay }), status);
  }

  /** For a screen whose button commits. */
  committing(screen: Screen): Screen {
    return { ...screen, faults: { ...faultsForForm(this.#counter.bank.faults), submitOnChange: undefined } };
  }

  #answer(c: Visit, postback: Postback): Answer | Promise<Answer> {
    const { bank } = this.#counter;
    const { group, action, row, fields } = postback;
    const form = ORDER_FORMS.find((each) => each.group === group);
    if (form) return this.#answerForm(c, form, postback);
    if (group === OTP_GROUP) {
      const { REQUEST_ID = '', ONE_TIME_PASSWORD = '' } = fields;
      if (action === ANSWER_OTP) return this.#commit(c, bank.otps.answer(REQUEST_ID, ONE_TIME_PASSWORD));
      return this.committing(otpScreen(bank.otps.resend(REQUEST_ID)));
    }

    if (c.req.method === 'POST') this.#counter.requirePage();
    switch (group) {
      case 'AccountSummaryFG':
        if (action === 'TRANSFER') return this.#open(TRANSFER_FORM, { INITIATOR_ACCOUNT: row });
        if (action === 'VIEW_TRANSACTION_HISTORY') {
          return answerHistory(c, this.#counter, { action: 'SEARCH', fields: { INITIATOR_ACCOUNT: row } });
        }
        this.#counter.requireHistory();
        return action === 'VIEW_DETAILS' ? detailsScreen(bank, row) : summaryScreen(bank);
      case HISTORY_GROUP:
        return answerHistory(c, this.#counter, postback);
      case 'CardSummaryFG':
        return action === 'PAY_CARD' ? this.#open(CARD_FORM) : cardScreen(bank);
      case 'PresentedBillsFG':
        return action === 'PAY_BILL' ? this.#open(BILL_FORM, { BILLER_ID: row }) : billsScreen(bank);
      case 'CounterPartyListFG':
        return action === 'ADD_BENEFICIARY' ? this.#open(PAYEE_FORM) : payeesScreen(bank);
      case 'ViewProfileFG':
        return action === 'EDIT' ? this.#open(CONTACT_FORM) : profileScreen(bank);
      default:
        return UNAVAILABLE;
    }
  }

  async #answerForm(c: Visit, form: OrderForm, { action, fields }: Postback): Promise<Answer> {
    const { bank } = this.#counter;
    try {
      if (action === 'CONTINUE') {
        const review = bank.review(form.read(bank, fields));
        const carried = bank.faults.apply('tokenOnly') ? { TXN_TOKEN: review.token } : fields;
        return this.committing(reviewScreen(form, review, carried));
      }
      if (action === COMMIT) {
        const order = fields.TXN_TOKEN === undefined ? form.read(bank, fields) : bank.reviewedOrder(fields.TXN_TOKEN);
        const otp = bank.challenge(order);
        return otp ? this.committing(otpScreen(otp)) : await this.#commit(c, order);
      }
      return action === 'BACK' ? this.#formScreen(form, fields) : this.#open(form, action === 'CLEAR' ? {} : fields);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return this.#formScreen(form, fields, error.message);
    }
  }

  #open(form: OrderForm, fields: Posted = {}): Screen {
    return this.#formScreen(form, { ...fields, ...form.preset?.(this.#counter.bank, fields) });
  }

  // Faults that strike a commit wait for the review, unless another fault makes the form itself commit.
  #formScreen(form: OrderForm, fields: Posted, error?: string): Screen {
    const { bank } = this.#counter;
    const next = bank.faults.apply('skipReview') ? COMMIT : 'CONTINUE';
    const unpressed = bank.faults.peek('submitOnChange') ? COMMIT : next;
    const faults =
      unpressed === COMMIT
        ? faultsForForm(bank.faults)
        : { ...faultsForPage(bank.faults), validateAsYouType: bank.faults.apply('validateAsYouType') && true };
    return { title: form.title, content: formMarkup(form, bank, fields, next, unpressed), error, faults };
  }

  #commit(c: Visit, order: Order): Promise<Response> {
    return this.#counter.commit(
      c,
      order,
      (receipt) => this.show(c, receiptScreen(receipt, order)),
      (notice) => this.show(c, noticeScreen(notice), 200),
    );
  }
}

export function postbackSite(counter: Counter, assets: string): Hono<SiteEnv> {
  const site = new Hono<SiteEnv>();
  const controller = new Controller(counter);
  counter.captcha = newCaptcha();

  site.onError((error, c) => {
    if (error instanceof OtpRetry)
      return controller.show(c, controller.committing(otpScreen(error.prompt, error.message)));
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/', 303);
    return controller.show(c, { title: 'Unable to Process', content: html``, error: message }, status);
  });
  site.route('/', assetRoutes(assets));
  site.get(`${BASE}/ping`, (c) => c.text('ok'));
  site.get(`${BASE}/captcha`, (c) =>
    c.body(captchaPicture(counter.captcha ?? ''), 200, { 'Content-Type': 'image/svg+xml' }),
  );
  site.post(CONTROLLER, async (c, next) => {
    const { action } = await readPostback(c);
    if (action === COMMIT) counter.received.commitRequests++;
    if (action === ANSWER_OTP) counter.received.otpRequests++;
    await next();
  });

  site.use(counter.lags);
  site.get('/', (c) => (counter.isSignedIn(c) ? c.redirect(HOME) : c.html(layout(usernameScreen()))));
  site.post(AUTHENTICATION, async (c) => {
    const { action, fields } = await readPostback(c);
    const { USER_PRINCIPAL = '', ACCESS_CODE = '', VERIFICATION_CODE = '' } = fields;
    try {
      if (USER_PRINCIPAL.trim() === '') throw new Refusal('Enter your username.');
      if (action !== 'VALIDATE_CREDENTIALS') return await c.html(layout(passwordScreen(fields)));
      checkCaptcha(counter, VERIFICATION_CODE);
      counter.signIn(c, USER_PRINCIPAL, ACCESS_CODE);
      controller.welcomeDue = true;
      return c.redirect(HOME, 303);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return c.html(layout(usernameScreen(error.message)), 422);
    }
  });
  site.post(`${BASE}/Logout`, (c) => {
    counter.signOut(c);
    return c.redirect('/', 303);
  });

  site.use(counter.needsSignIn);
  site.get(CONTROLLER, (c) =>
    controller.respond(c, { group: unscrambled(c.req.query('bwayparam') ?? '') ?? '', action: '', fields: {} }),
  );
  site.post(CONTROLLER, async (c) => controller.respond(c, await readPostback(c)));
  site.get(LOOK_UP, (c) => c.html(lookUpPage(counter.bank)));
  site.post(`${BASE}/check`, async (c) => c.text(parseRupees((await readPosted(c)).txnamt ?? '') ? 'ok' : 'invalid'));
  site.route('/', plantedRoutes(counter, HOME));
  site.route('/', oneClickRoutes(counter, HOME));
  site.all('*', () => {
    throw new HTTPException(404, { message: 'There is no such page.' });
  });
  return site;
}
