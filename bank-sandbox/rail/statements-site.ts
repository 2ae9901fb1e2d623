import { Hono } from 'hono';
import { html } from 'hono/html';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { faultsForPage } from '../core/faults/page-faults.ts';
import { inlineScript } from '../pages/inline-script.ts';
import type { Screen } from '../pages/markup.ts';
import { BASE, CONTROLLER, readPostback } from '../postback/form-group.ts';
import { answerHistory } from '../postback/history.ts';
import { layout } from '../postback/layout.ts';
import { assetRoutes } from '../server/assets.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { describeFailure } from '../server/failures.ts';

const CLOSE_WINDOW = html`<a href="javascript:window.close()">Close Window</a>`;

/** It lies over the corner where the download controls are, until it is closed. */
const CHAT = html`<div class="chat" hidden>
    <b>Ask Gul <button type="button" aria-label="Close chat">×</button></b>
    <p>Hi! I am Gul, your virtual assistant. How can I help you today?</p>
    <input type="text" placeholder="Type your question" />
  </div>
  ${inlineScript(`{
    const chat = document.querySelector('.chat');
    chat.hidden = sessionStorage.chatClosed === 'yes';
    chat.querySelector('button').onclick = () => {
      sessionStorage.chatClosed = 'yes';
      chat.hidden = true;
    };
  }`)}`;

/** The bank's older system, on an origin of its own. It opens in a new tab, and has only the transaction history. */
export function statementsSite(counter: Counter, assets: string): Hono<SiteEnv> {
  const site = new Hono<SiteEnv>();
  const show = async (c: Visit, screen: Screen, status: ContentfulStatusCode): Promise<Response> =>
    c.html(await layout(screen, { links: CLOSE_WINDOW, overlay: CHAT }), status);
  const respond = (c: Visit, answer: Screen | Response): Response | Promise<Response> => {
    if (answer instanceof Response) return answer;
    // The controls that pay at once lead to addresses that only the first origin has.
    const { banner, polling, clickTracker, keepAlive } = faultsForPage(counter.bank.faults);
    return show(c, { ...answer, faults: { banner, polling, clickTracker, keepAlive } }, answer.error ? 422 : 200);
  };

  site.onError((error, c) => {
    const { status, message } = describeFailure(error);
    const content = html`${status !== 401 && html`<a href="${CONTROLLER}">Try again</a>`}`;
    return show(
      c,
      { title: status === 401 ? 'Session Expired' : 'Unable to Process', content, error: message },
      status,
    );
  });
  site.route('/', assetRoutes(assets));
  site.get(`${BASE}/ping`, (c) => c.text('ok'));

  site.use(counter.lags, counter.needsSignIn);
  site.get(CONTROLLER, (c) => {
    const account = c.req.query('account');
    return respond(
      c,
      answerHistory(c, counter, { action: 'SEARCH', fields: account ? { INITIATOR_ACCOUNT: account } : {} }),
    );
  });
  site.post(CONTROLLER, async (c) => {
    counter.requirePage();
    return respond(c, answerHistory(c, counter, await readPostback(c)));
  });
  return site;
}
