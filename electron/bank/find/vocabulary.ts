// Banking words, as patterns over lower-case text with its punctuation turned to spaces. No site's own wording belongs
// here unless any bank might use it.
import type { PageElement } from '../page/page-state.ts';

/** `strong` words name the thing, `weak` ones may, and `not` rules it out. */
export interface WordPatterns {
  strong: RegExp;
  weak?: RegExp;
  not?: RegExp;
}

function any(...phrases: string[]): RegExp {
  return new RegExp(`\\b(?:${phrases.join('|')})\\b`);
}

const ACCOUNT = '(?:account|acct|acc|a c)';
const NUMBER = '(?:number|no|num|id)';
const AGAIN = '(?:confirm|verify|re ?enter|re ?type|repeat|again)';
const PAYEE = '(?:payees?|beneficiar(?:y|ies)|recipients?|receiver)';

export const FIELDS = {
  payee: {
    strong: any(
      PAYEE,
      'billers?',
      'provider',
      'operator',
      'merchant',
      'company',
      'utility',
      'vendor',
      'organi[sz]ation',
      `(?:to|destination|credit|target|receiving) ${ACCOUNT}`,
      '(?:pay|send|transfer|remit|move|roll|money)(?: over)? (?:to|into)',
      'destination',
      '^(?:to|into)$',
      'who(?:m)?',
      'bill to pay',
      'holder',
      'in favou?r of',
      'credit to',
      'deposit (?:to|into)',
    ),
    weak: any('^to', 'name', 'bill', 'card', 'service', 'board', 'contact', 'party'),
    not: any(
      'nick ?name',
      'message',
      'note',
      'remarks?',
      'ifsc',
      'category',
      'type',
      'bank name',
      'address',
      'city',
      'state',
      'zip',
      'phone',
      'e ?mail',
      'amount',
      AGAIN,
      'last name',
      `(?<!${PAYEE} (?:s )?)user ?name`,
      'date',
    ),
  },
  connection: {
    strong: any(
      'consumer',
      'connection',
      'subscriber',
      'meter',
      `(?:customer|ca|k|service|relationship|policy|bill|biller reference|bp) ${NUMBER}`,
    ),
    not: any('type', 'amount', AGAIN, 'name$'),
  },
  source: {
    strong: any(
      '^from',
      `(?:from|source|debit|funding|paying|payment|settlement|your) ${ACCOUNT}`,
      '(?:pay|paid|transfer|debit|send|take|money|funds|withdraw) from',
      `${ACCOUNT} to (?:be )?(?:debit|charge)(?:ed|d)?`,
      'pay (?:using|with)',
      'source',
      'debit',
      'charge to',
      '(?:old|former|previous|existing|prior)(?: \\w+)* (?:plan|401 ?k)',
      'plan to (?:roll|move|transfer)',
      '(?:roll|move)(?: over)? (?:from|out of)',
    ),
    weak: any(ACCOUNT, 'plan', '401 ?k', 'credit to', 'deposit (?:to|into)'),
    not: any('date', 'amount', 'type'),
  },
  amount: {
    strong: any('amount', 'amt', 'how much', 'sum', 'rupees', 'you (?:pay|send)'),
    weak: any('value', 'inr', 'rs', 'usd', 'payment', 'total', 'worth'),
    not: any('min(?:imum)?', 'max(?:imum)?', 'in grams', 'date', 'note', 'reference', '(?<!and )(?:paise|cents)$'),
  },
  grams: { strong: any('gram\\w*', 'gms?', 'weight', 'wt'), weak: any('quantity', 'qty'), not: any('rupees or') },
  note: {
    strong: any('notes?', 'remarks?', 'narration', 'purpose', 'memo', 'description', 'message', 'comments?', 'reason'),
    weak: any('reference'),
  },
  accountNumber: {
    strong: any(`${ACCOUNT} ${NUMBER}`, 'iban'),
    weak: any(ACCOUNT),
    not: any(AGAIN, 'name', 'holder', 'type', 'from'),
  },
  accountNumberAgain: { strong: new RegExp(`\\b${AGAIN}\\b.*\\b${ACCOUNT}\\b|\\b${ACCOUNT}\\b.*\\b${AGAIN}\\b`) },
  ifsc: { strong: any('ifsc?', 'branch code', 'routing', 'sort code') },
  phone: {
    strong: any('phone', 'mobile', 'telephone', 'cell', `contact ${NUMBER}`, 'tel'),
    not: any('current', 'old', 'existing'),
  },
  email: { strong: any('e ?mail', 'mail id'), not: any('current', 'old', 'existing') },
  address: {
    strong: any('address', 'street', 'residence'),
    not: any('e ?mail', 'city', 'state', 'zip', 'old', 'existing'),
  },
  username: {
    strong: any('user ?(?:name|id)?', `(?:customer|login|client|member) ${NUMBER}`, 'login', 'uid'),
    weak: any('e ?mail'),
  },
} satisfies Record<string, WordPatterns>;
export type FieldMeaning = keyof typeof FIELDS;

/** The payee's box on a UPI form. */
export const UPI_ID_FIELD: WordPatterns = {
  strong: any('upi (?:id|address|handle)', 'vpa', 'virtual (?:payment )?address'),
  not: any('(?:your|my|own) (?:upi|vpa|virtual)', 'payer', 'from', 'new', 'create', AGAIN),
};

export type ControlMeaning = FieldMeaning | 'submit' | 'next' | 'confirm';

/** Tabs, radio buttons or options that put a form into one mode or another. */
export const SWITCHES = {
  buy: { strong: /^(?:i want to )?(?:buy|purchase)(?: (?:digital )?gold)?$/ },
  sell: { strong: /^(?:i want to )?(?:sell|sale|redeem)(?: (?:digital )?gold)?$/ },
  byMoney: { strong: /^(?:(?:buy |sell )?(?:in|by) )?(?:rupees|amount|value|inr|rs|money)\b/, not: any('grams?') },
  byWeight: { strong: /^(?:(?:buy |sell )?(?:in|by) )?(?:grams?|gms?|weight|quantity)\b/, not: any('rupees') },
  ownAccount: { strong: any(`(?:own|my|your|between)(?: other)? ${ACCOUNT}s?`, 'self') },
  otherPerson: {
    strong: any(PAYEE, 'someone else', 'third party', `other(?: bank)? ${ACCOUNT}s?`),
    not: any('add', 'new', 'my', 'own', 'manage'),
  },
  upi: {
    strong: /^(?:(?:pay |send |transfer )?(?:to|by|via|using) )?(?:bhim )?(?:upi|vpa)(?: id| transfer| payment)?$/,
  },
  phone: { strong: any('phone', 'mobile') },
  email: { strong: any('e ?mail') },
  address: { strong: any('address'), not: any('e ?mail') },
} satisfies Record<string, WordPatterns>;
export type SwitchMeaning = keyof typeof SWITCHES;

export const BUTTONS = {
  submit: {
    strong: any(
      'pay',
      'buy',
      'sell',
      'send',
      'transfer',
      'remit',
      'submit',
      'continue',
      'proceed',
      'review',
      'next',
      'save',
      'update',
      'confirm',
      'make payment',
      'purchase',
      'place order',
      'add',
      'register',
      'authori[sz]e',
      'invest',
      'roll ?over',
      'recharge',
      'preview',
      'initiate',
      'otp',
    ),
    weak: any('go', 'ok', 'done', 'apply', 'execute', 'process', 'complete', 'change', 'quote'),
    not: any(
      'cancel',
      'abort',
      'discard',
      'back',
      'reset',
      'clear',
      'close',
      'delete',
      'remove',
      'edit',
      '^request(?: money| payment)?$',
      'later',
      'draft',
      'search',
      'log ?out',
      'sign ?out',
      'schedule',
      'another',
    ),
  },
  confirm: {
    strong: any('confirm', 'authori[sz]e', 'approve', 'yes', 'pay', 'place order', 'submit', 'agree'),
    weak: any('buy', 'sell', 'send', 'transfer', 'proceed', 'continue', 'ok', 'save', 'complete'),
    not: any(
      'cancel',
      'abort',
      'discard',
      'not now',
      'close',
      'back',
      'edit',
      'no',
      'another',
      'again',
      'new',
      'more',
      'home',
      'dashboard',
      'change$',
      'bills',
    ),
  },
  /** Goes on to the rest of a form, before any amount. */
  next: {
    strong: any('next', 'continue', 'proceed', 'fetch', '(?:get|view|show|find) (?:my )?(?:bill|details)', 'look ?up'),
    weak: any('go', 'search', 'validate', 'verify'),
    not: any('cancel', 'back', 'pay', 'confirm'),
  },
  signIn: {
    strong: any('(?:sign|log) ?(?:in|on)'),
    weak: any('continue', 'submit', 'enter', 'proceed', 'next'),
    not: any('forgot', 'help', 'trouble'),
  },
  /** Shows a list for the account that was just chosen. */
  show: {
    strong: /^(?:show|view|go|display|get|apply|fetch|search|submit)\b/,
    not: any('download', 'csv', 'pdf', 'more'),
  },
} satisfies Record<string, WordPatterns>;
export type ButtonMeaning = keyof typeof BUTTONS;

const LEAVES = [
  '(?:log|sign) ?(?:out|off)',
  'download',
  'export',
  'about',
  'contact us',
  'help',
  'admin',
  'forgot',
  'terms',
  'privacy',
  'locations?',
];

/** Menu items that are never explored. */
export const OFF_LIMITS: WordPatterns = {
  strong: any(...LEAVES, 'exit', 'quit', 'leave', 'end (?:my )?session', 'lock', 'reset', 'clean', 'language'),
};

/** `strong` words lead to the page or head it. `weak` ones are menus that it may be under. */
export const PAGES = {
  accounts: {
    strong: any(
      'dashboard',
      'overview',
      `${ACCOUNT}s? summary`,
      'summary',
      `(?:my|your) ${ACCOUNT}s`,
      `^${ACCOUNT}s`,
      'balances?',
    ),
    weak: any('home', `my ${ACCOUNT}`, 'main', 'start', '^back', '^close$'),
    not: any(...LEAVES, 'open', 'new', 'bank accounts', 'between'),
  },
  bills: {
    strong: any('bills? due', 'due bills', 'upcoming bills', 'my bills', 'pending bills', 'dues'),
    weak: any('dashboard', 'overview', 'summary', 'home', 'bills?', 'bill ?pay(?:ments?)?', 'utilit(?:y|ies)'),
    not: any(...LEAVES),
  },
  history: {
    strong: any('transactions?', 'statements?', 'history', 'activity', 'passbook', 'movements', 'ledger', 'entries'),
    weak: any(`${ACCOUNT}s`, 'overview', 'summary', 'enquir(?:y|ies)', 'dashboard'),
    not: any(...LEAVES, 'new', 'find', 'search', 'open', 'limits?', 'request'),
  },
  billPay: {
    strong: any(
      'bill ?pay(?:ments?)?',
      'pay (?:a |your |my )?bills?',
      'bills?',
      'billers?',
      'utilit(?:y|ies)',
      'recharges?',
      'bbps',
      'bharat (?:connect|bill ?pay)',
    ),
    weak: any('payments?', 'pay', 'services', 'more', 'menu'),
    not: any(...LEAVES, 'add', 'history', 'manage'),
  },
  cardPay: {
    strong: any('card (?:bill|payment|dues)', 'pay (?:your |my )?(?:credit )?card'),
    weak: any(
      'bill ?pay(?:ments?)?',
      'bills?',
      'billers?',
      'utilit(?:y|ies)',
      'cards?',
      '^credit$',
      'payments?',
      'dues',
    ),
    not: any(...LEAVES, 'add', 'history', 'apply', 'block', 'debit', 'forex', 'prepaid'),
  },
  gold: {
    strong: any('gold', 'bullion', 'precious metals?'),
    weak: any('invest(?:ments?)?', 'wealth', 'services', 'more', 'menu'),
    not: any(...LEAVES, 'loan', 'card'),
  },
  transfer: {
    strong: any(
      'transfers?',
      'send (?:money|funds)',
      'move money',
      'remit(?:tances?)?',
      'pay (?:someone|anyone|a person|people)',
      'neft',
      'imps',
      'new (?:transaction|payment)',
    ),
    weak: any('payments?', 'pay', 'send', 'new', 'services', 'more', 'menu'),
    not: any(...LEAVES, 'history', 'limits?', 'add', `new ${ACCOUNT}`, `new ${PAYEE}`),
  },
  upi: {
    strong: any('(?:(?:by|via|using|with) )?(?:bhim )?upi(?: id)?'),
    weak: any('transfers?', 'send money', 'payments?', 'pay', 'menu'),
    not: any(
      ...LEAVES,
      'history',
      'limits?',
      'add',
      'new',
      'create',
      'manage',
      'pin',
      'mandates?',
      'auto ?pay',
      'collect',
      'requests?',
      'bills?',
    ),
  },
  addPayee: {
    strong: any(`(?:add|new|register|create) (?:a )?(?:new )?${PAYEE}`),
    weak: any('^add(?: new)?$', PAYEE, 'transfers?', 'send money', 'remit(?:tances?)?', 'payments?', 'menu'),
    not: any(...LEAVES, 'history'),
  },
  payees: {
    strong: any(
      `(?:(?:manage|view|my|saved|registered) |^)${PAYEE}(?: list)?$`,
      'transfers?',
      'send (?:money|funds)',
      'move money',
      'remit(?:tances?)?',
    ),
    weak: any(PAYEE, 'payments?', 'menu'),
    not: any(...LEAVES, 'history', 'add', 'new'),
  },
  rollover: {
    strong: any(
      'roll ?overs?',
      'roll (?:in|it|a|an|my|your)',
      'consolidate',
      '(?:move|transfer) (?:an? |my |your )?(?:old |former )?(?:401 ?k|plan|savings)',
    ),
    weak: any('move money', 'transfers?', 'retirement', 'manage', 'menu'),
    not: any(...LEAVES, 'history', 'learn'),
  },
  profile: {
    strong: any(
      'profile',
      '(?:contact|personal|my|your|customer) (?:details|info|information|particulars)',
      'particulars',
      'kyc',
      `(?:user|${ACCOUNT}) settings`,
    ),
    weak: any(
      'settings',
      `my ${ACCOUNT}`,
      'edit',
      '^(?:update|change)(?: details)?$',
      'preferences',
      'services?',
      'more',
      'menu',
    ),
    not: any(...LEAVES, 'password', 'picture', 'photo'),
  },
} satisfies Record<string, WordPatterns>;
export type PageMeaning = keyof typeof PAGES;

/** A route may name a page in two steps: first what it is about, and then what is done there. */
export const TWO_STEPS = {
  cardPay: [{ strong: any('cards?', '^credit$') }, { strong: any('pay', 'payment') }],
  addPayee: [{ strong: any(PAYEE) }, { strong: any('add', 'new') }],
  profile: [PAGES.profile, { strong: any('edit', 'update', 'change') }],
} satisfies Partial<Record<PageMeaning, [subject: WordPatterns, action: WordPatterns]>>;

/** Lower case, with camelCase split and all punctuation turned to single spaces. */
export function normalise(text: string): string {
  return text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .replaceAll('₹', ' rupees ')
    .replaceAll('#', ' number ')
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();
}

/** From 0 to 1. A strong word always beats a weak one; then the more of the text it covers, the better. */
export function fit(words: WordPatterns, text: string): number {
  const said = normalise(text);
  if (said === '' || said.length > 120 || words.not?.test(said)) return 0;
  const strong = words.strong.exec(said);
  const match = strong ?? words.weak?.exec(said);
  return match ? (strong ? 0.7 : 0.25) + (strong ? 0.3 : 0.2) * (match[0].length / said.length) : 0;
}

export const STRONG_FIT = 0.7;

/** How well the things that name a field fit the words. What a person sees counts for most. */
export function fieldFit(words: WordPatterns, element: PageElement): number {
  const { name, id, placeholder } = element.attributes;
  const seen = element.role === 'radio' ? element.section : element.label;
  if (words.not && seen !== '' && fit({ strong: words.not }, seen) > 0) return 0;
  const spoken = element.role === 'radio' ? '' : element.name;
  return Math.max(
    fit(words, seen),
    fit(words, spoken) * 0.9,
    fit(words, placeholder) * 0.8,
    fit(words, name) * 0.6,
    fit(words, id) * 0.55,
  );
}
