import type { Page } from 'playwright-core';
import { Downloads } from '../../../electron/bank/page/downloads.ts';
import type { PageElement, PageState } from '../../../electron/bank/page/page-state.ts';
import type { BankSurface } from '../../../electron/bank/page/surface.ts';
import { Traffic } from '../../../electron/bank/page/traffic.ts';
import type { Locks } from '../../../electron/payment/kernel.ts';
import { localDate } from '../../../shared/dates.ts';
import { control, page } from '../bank/pages.ts';

export const ORIGIN = 'http://localhost:1';
export const FAULTS = ['none', 'lost-before', 'lost-after', 'page-retries', 'alters-amount', 'false-success'] as const;

const PAYEES = ['Priya Sharma', 'Rahul Mehta', 'Neha Rao', 'Neha Kulkarni'];
const ACTION_MS = 20;
const REPLY_MS = 200;

const elapse = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A careless bank that commits on the first submit and pays twice if asked twice. It outlives the app. */
export class MemoryBank {
  /** `task` is whichever task had the bank when the row was made. */
  readonly ledger: { payee: string; rupees: number; reference: string; date: string; task: string | undefined }[] = [];
  fault: (typeof FAULTS)[number] = 'none';
  /** Shown in place of every page, as a sign-in is. */
  instead: PageState | undefined;
  /** The rows of its list of bills: biller, due date and amount. With none it has no such page. */
  bills: string[][] | undefined;
  #requests = 0;

  /** A new view on the bank. Its `page()` is what `Attachment.to` would make of a real one. */
  view(locks: Locks, currentTask: () => string | undefined): BankSurface {
    const tab = { at: 'Accounts', payee: '', amount: '', result: [''] };
    const go = (at: string) => void Object.assign(tab, { at, payee: '', amount: '' });

    const send = () => {
      const { fault } = this;
      const rupees = Number(tab.amount) * (fault === 'alters-amount' ? 10 : 1);
      const body = JSON.stringify({ payee: tab.payee, amount: rupees });
      const id = ++this.#requests;
      if (locks.judge({ id, method: 'POST', url: `${ORIGIN}/transfer`, kind: 'data', body }) === 'refuse') return;
      const reference = `TXN${String(7000 + id)}`;
      const pays = fault !== 'lost-before' && fault !== 'false-success';
      if (pays)
        this.ledger.push({ payee: tab.payee, rupees, reference, date: localDate(new Date()), task: currentTask() });
      setTimeout(() => {
        const lost = fault.startsWith('lost');
        locks.responded(id, lost ? 'lost' : 200);
        const receipt = [
          '# Transfer successful',
          ...(pays ? [`Reference: ${reference}`, `Amount: ₹${String(rupees)}`] : []),
        ];
        Object.assign(tab, { at: 'Result', result: lost ? ['! Something went wrong'] : receipt });
      }, REPLY_MS);
    };
    const after = async (work: () => void) => {
      await elapse(ACTION_MS);
      work();
    };
    const handleOf = ({ name }: PageElement) => ({
      click: async ({ trial, signal }: { trial?: boolean; signal: AbortSignal }) => {
        await elapse(ACTION_MS);
        if (trial === true || signal.aborted) return;
        if (name !== 'Send') go(name);
        else for (let sends = this.fault === 'page-retries' ? 2 : 1; sends > 0; sends--) send();
      },
      fill: (text: string) => after(() => (tab.amount = text)),
      selectOption: ({ value }: { value: string }) => after(() => (tab.payee = value)),
      evaluate: () => Promise.resolve(),
      dispose: () => Promise.resolve(),
    });
    const attachment = {
      undisturbed: new AbortController().signal,
      perception: {
        read: () => Promise.resolve(this.instead ?? this.#draw(tab)),
        quiet: () => Promise.resolve(),
        originOf: () => Promise.resolve(ORIGIN),
        aim: () => Promise.resolve(undefined),
        grasp: (element: PageElement) => Promise.resolve(handleOf(element)),
      },
    };
    return {
      locks,
      traffic: new Traffic(),
      downloads: new Downloads(),
      alive: new AbortController().signal,
      tabs: [0],
      popUps: 0,
      showsNoPage: false,
      allows: (origin) => origin === ORIGIN,
      showTab: () => undefined,
      closeTab: () => undefined,
      closePopUp: () => undefined,
      keepPopUps: () => undefined,
      dropHeld: () => undefined,
      stopLoading: () => undefined,
      page: () => Promise.resolve(attachment as unknown as Page),
      load: () =>
        after(() => {
          go('Accounts');
        }),
      flagListeners: () => Promise.resolve(),
      forgetHistory: () => undefined,
      closeDialogBox: () => undefined,
    };
  }

  #draw(tab: { at: string; payee: string; amount: string; result: string[] }): PageState {
    const menu = ['Accounts', 'Transactions', 'Transfer', ...(this.bills ? ['Bills due'] : []), 'Sign out'].map(
      (name) => control('link', name, { inMenu: true, href: `${ORIGIN}/${name}` }),
    );
    const frame = { url: `${ORIGIN}/${tab.at}`, elements: menu };
    if (tab.at === 'Result') return page(tab.result, frame);
    if (tab.at === 'Bills due') {
      const table = { title: tab.at, headings: ['Biller', 'Due date', 'Amount due'], rows: this.bills ?? [] };
      return page(['# Bills due'], { ...frame, tables: [table] });
    }
    if (tab.at === 'Transfer') {
      const options = PAYEES.map((label) => ({ id: label, label, value: label, selected: label === tab.payee }));
      const form = [
        control('select', 'Payee', { form: 'pay', options }),
        control('textbox', 'Amount', { form: 'pay', value: tab.amount }),
        control('button', 'Send', { form: 'pay', submits: true }),
      ];
      return page(['# Transfer'], { ...frame, elements: [...menu, ...form] });
    }
    const balance = this.ledger.reduce((left, { rupees }) => left - rupees, 900_000);
    const rows = this.ledger.map(({ date, payee, reference, rupees }) => [
      date,
      `To ${payee}`,
      reference,
      `₹${String(rupees)}`,
    ]);
    const table =
      tab.at === 'Accounts'
        ? { headings: ['Account', 'Balance'], rows: [['Salary', `₹${String(balance)}`]] }
        : {
            headings: ['Date', 'Description', 'Reference', 'Debit'],
            rows: [['2020-01-01', 'Groceries', 'TXN1', '₹90'], ...rows],
          };
    return page([`# ${tab.at}`], { ...frame, tables: [{ title: tab.at, ...table }] });
  }
}
