import { expect, test } from 'vitest';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { takeBanks } from '../../../electron/assistant/reading/values/bank-mentions.ts';
import { named, siteAt } from '../../../shared/banks/sites.ts';

const SBI = siteAt('retail.onlinesbi.sbi');
const HDFC = siteAt('netbanking.hdfcbank.com');
const ICICI = named(siteAt('one.example'), 'ICICI Bank');
const PARA = siteAt('parabank.example');
const LOCAL = siteAt('http://127.0.0.1:4001');
const SITES = [SBI, HDFC, ICICI, PARA, LOCAL];

test.each([
  ['pay my Adani Power bill of 500 from SBI', SBI, 'pay my Adani Power bill of 500'],
  ['From State Bank of India, send Priya 500', SBI, 'send Priya 500'],
  ['pay Airtel 300 using my HDFC savings account', HDFC, 'pay Airtel 300 using my savings account'],
  ['pay Airtel from my HDFC Bank account', HDFC, 'pay Airtel'],
  ['send Priya 500 from my HDFC account 4821', HDFC, 'send Priya 500 from my account 4821'],
  ['transfer $25 to account 12456 at ParaBank', PARA, 'transfer $25 to account 12456'],
  ['check my ICICI balance', ICICI, 'check my balance'],
  ['show my balance at 127.0.0.1:4001', LOCAL, 'show my balance'],
  ['pay my HDFC credit card from SBI', SBI, 'pay my HDFC credit card'],
  ['pay Airtel 300 from Axis Bank', undefined, 'pay Airtel 300'],
])('“%s” names a bank, and asks for the same without it', (text, site, plain) => {
  const { banks, rest } = takeBanks(text, SITES);
  expect(banks.map(({ sites }) => sites)).toEqual([site ? [site] : []]);
  expect(understand(plain).kind).toBe('requests');
  expect(understand(rest)).toEqual(understand(plain));
});

test.each([
  'pay the minimum on my HDFC credit card',
  'pay Airtel using my Axis card',
  'pay my SBI Life premium',
  'move 500 to my HDFC savings account',
  'send 500 to Priya at Axis Bank',
  'add payee Priya at HDFC, account 123456789012',
  'send Priya 500 with the note from SBI',
  'change my address to 4 Park Lane in SBI Colony, Pune',
  'pay Airtel from savings via netbanking',
  'transfer 25 from 127 to 12456',
])('“%s” names no bank to work at', (text) => {
  expect(takeBanks(text, SITES)).toEqual({ banks: [], rest: text });
});
