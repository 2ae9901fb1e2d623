import type { ProfileField } from '../../../../shared/tasks/requests.ts';
import { entriesOf } from '../../../../shared/text/word-lists.ts';
import { phrases, type Phrases } from '../phrases.ts';
import lists from './banking.json' with { type: 'json' };

const PAY_WORDS = `pay|repay|settle|clear|payoff|paying|settling|clearing, take care of, payment of|to|for|on|towards|toward,
  pay|paying down`;
const RECHARGE_WORDS = 'recharge|recharging|topup|renew, top up';
const SEND_WORDS = 'send|give|move|put|shift|deposit|lend|return|sending|moving|switch';
const TRANSFER_WORDS = entriesOf(lists.transferWords).join('|');
const BUY_WORDS = 'buy|purchase|invest|buying';
const SELL_WORDS = 'sell|redeem|liquidate|encash|selling, cash out|in';

export const PAY = phrases(PAY_WORDS, 'payment');
export const PAY_IT = phrases('send|transfer|pay|return|give|clear|settle it|that, reimburse|repay him|her|them');
export const ENDING = phrases('cancel|stop|remove|delete|disable|off');
export const LIMIT = phrases('card|credit limit');
export const PAYING = phrases(...lists.paying, PAY_WORDS, RECHARGE_WORDS);
export const MOVING = phrases(SEND_WORDS, TRANSFER_WORDS, 'sent|moved|transferred|transfers|wired|money|funds|cash');
export const RECHARGE = phrases(RECHARGE_WORDS);
/** Verbs that are about money only when something else says so. */
export const SEND = phrases(SEND_WORDS);
export const TRANSFER = phrases(TRANSFER_WORDS);
export const BUY_ONLY = phrases(BUY_WORDS);
/** What else people send and move. */
export const NOT_MONEY = phrases('send a|an|the? text|sms|message|email|reminder|photo|photos');
export const MAKE = phrases('make|do|initiate|process|complete');
export const AMOUNT = phrases('amount|sum');
export const CONSUMER = phrases('consumer|customer|ca|connection|policy|subscriber|meter');
export const SELL = phrases(SELL_WORDS);
export const MONEY_VERB = phrases(
  ...[PAY_WORDS, RECHARGE_WORDS, SEND_WORDS, TRANSFER_WORDS, BUY_WORDS, SELL_WORDS],
  'payment',
);
export const PLAIN_VERB = phrases('pay|send|transfer|buy|sell|recharge');

export const CHANGE = phrases(...lists.change);
export const CHANGE_VERB = phrases('update|change|edit|modify|register');
export const ACTION = phrases(
  PAY_WORDS,
  RECHARGE_WORDS,
  SEND_WORDS,
  TRANSFER_WORDS,
  BUY_WORDS,
  SELL_WORDS,
  'add|update|change',
);
/** These start like a request and only qualify the one before. */
export const NOT_AN_OPENER = phrases(
  'which is|was, when ... is|gets|comes|arrives|drops, is due, upi id, pay it? from|using|with',
);
export const ASKING = phrases('show|check|list|tell|what|whats|how|when|which');
export const MY = phrases('my|our');
export const NEW = phrases('new');
export const ADD = phrases('add|register|create|save|new|adding|setup, set up');
export const SHOW = phrases(...lists.show);

export const BILL = phrases(...lists.bill);
export const CARD = phrases(`credit|master card|cards, card|cards|creditcard|cc|visa|mastercard|amex|rupay,
  american express, credit bill`);
export const OTHER_CARD = phrases('debit|gift|metro|sim|aadhaar|pan card');
export const GOLD = phrases('gold|digigold|egold');
/** Gold that a bank's digital gold page does not sell. */
export const OTHER_GOLD = phrases(...lists.otherGold);
export const RENT = phrases('rent, house|home|flat|room|shop|office|apartment rent');

export const ACCOUNT = phrases('account|accounts');
export const OWN_ACCOUNT = phrases('savings|saving|salary|checking|chequing|current|joint|nre|nro');
export const BEFORE_SOURCE = phrases('from|using|use|with|via|through, out of, debit|debiting my|from');
export const FROM = phrases('from, out of');
export const BETWEEN = phrases('between');
export const TO = phrases('to|into|towards|toward|onto');
export const BEFORE_RECIPIENT = phrases('back|off|out|over');
export const PRONOUN_PERSON = phrases('him|her|them');
export const IN = phrases('in|on');
export const FOR = phrases('for|as');
export const OF = phrases('of');
export const METHOD = phrases('via|by|using|through|with|over upi|neft|imps|rtgs|netbanking, via|by|using net banking');
export const NOTE = phrases(`with|add a|the? note|remark|remarks|memo|message|comment|description saying|as|of?,
  note|remark|remarks|memo|narration is|as|to?, note|remark|नोट mein|me|में likho|likhna|likh|daalo|लिखो|लिखना|लिख do|dena|दो|देना?`);
export const CONNECTION_NUMBER = phrases(`consumer|customer|ca|connection|policy|subscriber|meter|service|account,
  consumer|customer|ca|connection|policy|subscriber|meter|service|account|k|mobile|phone number|no|num|id is?,
  number|no, ending in|with?`);
export const CONNECTION = phrases('connection|meter');
export const PLACE = phrases('home|house|shop|office|flat|apartment|farm|factory|store|godown|clinic');
/** Describes the person whose name follows, or stands for them. */
export const RELATION = phrases(...lists.relation);
/** Follows a name out of respect, and is no part of it. */
export const HONORIFIC = phrases(...lists.honorific);
export const COMPANY = phrases('sons|co|company|brothers|bros|associates|ltd|limited|pvt|corp');
/** "Of" after these is inside a name: "Bank of Baroda". */
export const BEFORE_NAME_OF = phrases('bank|corporation|board|lic|department|university|institute|city');

export const PAYEE = phrases('payee|payees|beneficiary|beneficiaries|recipient');
export const IFSC = phrases('ifsc|ifs code? is?');
export const ACCOUNT_NUMBER = phrases('account number|no|num? is?');
export const BANK = phrases('bank|list|branch');
export const NAME = phrases('name is?, named|called, details');

const EMAIL_WORDS = 'email|mail|gmail address|id?, e mail address|id?';
const PHONE_WORDS = 'phone|mobile|cell|contact|telephone|cellphone|mob|ph phone? number|no|num?, number';
const ADDRESS_WORDS = 'address|addr';
export const PROFILE_FIELDS: Record<ProfileField, Phrases> = {
  email: phrases(EMAIL_WORDS),
  phone: phrases(PHONE_WORDS),
  address: phrases(ADDRESS_WORDS),
};
/** May stand between the verb and the field, or the field and its value. */
export const PROFILE_FILLER = phrases(...lists.profileFiller);
export const BEFORE_VALUE = phrases(...lists.beforeValue);
export const OLD_VALUE = phrases('old|previous|earlier|existing|from|remove');
export const AFTER_VALUE = phrases(`please|thanks|instead|asap|now|immediately, thank you, for me, right away|now,
  in|on my|the profile|account, with the bank`);

export const CURRENT_AS_NOW = phrases('current balance|bank|transactions|checking|savings|salary');
export const ALL_BUT = phrases(
  'all|everything|every ... except|excluding|but|under|below|besides|apart|other, except|under ... all',
);
/** The words of a mark, which name no biller. */
export const MARKING = phrases(...lists.marking);
export const BALANCE = phrases('balance|balances');
export const PAYMENT = phrases('payment|payments');
export const OWING = phrases(...lists.owing);

/** Says that a value replaces the one given before. */
export const REPLACING = phrases(...lists.replacing);
export const RELATIVE = phrases('by|more|less|extra|add|another|also|too|additional, as well');
/** May surround a short answer. */
export const ANSWER_FILLER = phrases(...lists.answerFiller);
export const EVERYTHING = phrases('all of? it?, everything');
export const NOTHING = phrases('no|none|nothing|skip|nope note?');
export const CHANGING = phrases('change|update|correct|switch|increase|reduce|decrease|lower|raise|make');
export const INSTEAD = phrases('instead, i mean|meant');
export const ONLY = phrases('only|just');
export const BILLER = phrases('biller');
export const SHOW_VERB = phrases('show|check|list|tell|view|see|display');
export const CHOOSING = phrases('choose|pick|select|take|think|lets, go with, make it');
/** The thing being paid for or chosen, which an answer may repeat. */
export const OBJECT = phrases(...lists.object);
export const VALUE_LEAD = phrases(`its, it is, it should be, should be, make it|that, use, i meant|mean,
  change|set|update it|that to`);
export const NAME_LEAD = phrases('its, it is, name is, the|his|her|their name is, call him|her|it');
export const ANY_FIELD = phrases(EMAIL_WORDS, PHONE_WORDS, ADDRESS_WORDS);

export const ACCOUNT_LABEL = phrases('account number|no|num|id? is?, account ending in|with?');
export const UPI_LABEL = phrases('upi id|address?, vpa');
export const UP = phrases('up');
/** Words that make a name a firm's, which sends bills, and not a person's. */
export const BUSINESS = phrases(...lists.business);

export const ROLL_OVER = phrases('rollover|roll, roll over');
export const MOVE_PLAN = phrases('move|transfer|consolidate');
/** A phrase cannot hold a word that starts with a digit, so the tokenizer spells "401(k)" as `plan401k`. */
export const RETIREMENT_PLAN = phrases(
  'plan401k|plan403b|plan457b, retirement|pension|employer|workplace plan|account|savings',
);
export const OTHER_TENDER = phrases('crypto|bitcoin|bitcoins|btc|ethereum|usdt|points|rewards|cashback');
export const RETIREMENT = phrases('ira|roth|retirement');
/** Says nothing about which plan is meant. */
export const ANY_PLAN = phrases(...lists.anyPlan);
export const PART = phrases('half|part|some|third|quarter|percent|hundred|thousand');

export const AT = phrases('at|in|on');
export const AFTER_BANK = phrases('account|accounts|netbanking|website|site, net banking');
/** A bank's name between these two says whose records to read: "check my ICICI balance". */
export const BEFORE_OWN_RECORDS = phrases('my|our|check|show|list|recent|latest|last|of|for');
export const OWN_RECORDS = phrases(...lists.ownRecords);
