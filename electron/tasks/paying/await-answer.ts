import { BankPage } from '../../bank/page/bank-page.ts';
import type { DownloadState, ExpectedDownload } from '../../bank/page/downloads.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { until } from '../../bank/page/waiting.ts';
import { readResponse, type BankResponse } from '../../bank/read/responses.ts';
import { denies } from '../../bank/read/sentences.ts';
import type { StepTraffic } from '../../payment/wire-lock.ts';

/** How long the bank gets to answer a request. */
const REPLY_MS = 25_000;
/** How long a page that has no request under way gets to show something, for those that work on a timer. */
const SHOW_MS = 5000;
/** "Being processed" may be followed by a poll and a last word. */
const PENDING_MS = 1500;
/** A page that turns into a download looks like a lost request until the file begins. */
const DOWNLOAD_START_MS = 1000;
const DOWNLOAD_MS = 120_000;

interface Seen {
  response: BankResponse;
  state: PageState;
}

export function wordsOn({ text }: PageState): string {
  return text.map((block) => block.text).join('\n');
}

/**
 * After a message box refused the payment, the page may claim success or show an earlier payment's receipt. If the two
 * disagree, neither is believed.
 */
function afterBox(box: BankResponse, page: BankResponse): BankResponse {
  if (page.kind === 'unrecognised') return page.message !== undefined && box.kind === 'refusal' ? page : box;
  if (page.kind !== 'receipt' || box.kind === 'receipt') return page;
  return { kind: 'unrecognised', message: 'message' in box ? box.message : undefined };
}

/**
 * Waits for what the page makes of an action. `isFinal` ends the wait early on a page that is not recognised. Undefined
 * if a request was never answered.
 */
export async function awaitAnswer(
  page: BankPage,
  before: PageState,
  traffic: () => StepTraffic,
  isFinal: (state: PageState) => boolean,
): Promise<Seen | undefined> {
  const { signal } = page;
  const start = Date.now();
  let [activity, quietSince] = ['', start];
  /** A message box is gone once it has been dismissed, so what it said is kept. */
  let boxed: BankResponse | undefined;
  const look = async (): Promise<Seen | 'silent' | undefined> => {
    if (!(await until(() => !traffic().waiting, { timeoutMs: REPLY_MS, everyMs: 5, signal }))) return 'silent';
    const state = await page.settled();
    const now = traffic();
    if (now.waiting) return undefined;
    // The page may be showing a countdown before it sends, so changing text counts as activity.
    const latest = now.left ? String(now.ended) : wordsOn(state);
    if (latest !== activity) [activity, quietSince] = [latest, Date.now()];
    const response = readResponse(before, state, page.knowledge.currency());
    if (state.dialog && response.kind !== 'confirm') {
      await page.answerDialog(false);
      if (response.kind !== 'unrecognised' || denies(state.dialog.message)) boxed = response;
      return undefined;
    }
    const seen = { response: boxed ? afterBox(boxed, response) : response, state };
    const blocked = now.blocked !== undefined && now.blocked.reason !== 'repeat';
    const quietMs = Date.now() - quietSince;
    if (now.failed || now.turnedAway || blocked || quietMs >= SHOW_MS || Date.now() - start >= REPLY_MS) return seen;
    if (seen.response.kind === 'unrecognised') return isFinal(state) ? seen : undefined;
    // A page may say that it is sending before it has sent anything.
    const early = seen.response.kind === 'receipt' && (!now.left || (seen.response.pending && quietMs < PENDING_MS));
    return early ? undefined : seen;
  };
  const seen = await until(look, { timeoutMs: 2 * REPLY_MS, everyMs: 40, signal });
  return seen === 'silent' ? undefined : seen;
}

/** Waits for the file that a press may have brought. */
export async function awaitDownload(
  { signal }: BankPage,
  file: ExpectedDownload,
  response: BankResponse | undefined,
): Promise<DownloadState> {
  if (response?.kind !== 'review' && response?.kind !== 'confirm' && response?.kind !== 'receipt')
    await until(() => file.state.kind !== 'none', { timeoutMs: DOWNLOAD_START_MS, everyMs: 20, signal });
  await until(() => file.state.kind !== 'started', { timeoutMs: DOWNLOAD_MS, everyMs: 20, signal });
  return file.state;
}
