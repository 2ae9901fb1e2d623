import { expect, test } from 'vitest';
import { readOrder } from '../../../electron/assistant/reading/schedules/orders.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { nextDate, startFor } from '../../../electron/assistant/schedules/course.ts';
import { termsText } from '../../../electron/assistant/schedules/wording.ts';
import { understandAsJson } from '../../../electron/channels/understand-command.ts';
import { scheduleWith } from './schedule.ts';

/** A Wednesday. */
const NOW = { date: '2026-06-10', time: '08:00' };

function readBack(text: string) {
  const read = understand(text, NOW.date);
  if (read.kind !== 'reply' || !read.schedule) return undefined;
  const { timing, remindOnly } = read.schedule;
  const next = nextDate(scheduleWith(timing, startFor(timing, NOW)), NOW);
  return `${remindOnly ? '! ' : ''}${termsText(read.schedule)} > ${next ?? '?'}`.replace(/\s/g, ' ');
}

test.each([
  [
    'pay the electricity bill on the 5th of every month',
    'Pay the electricity bill, every month on the 5th > 2026-07-05',
  ],
  ['buy ₹500 of gold every Friday', 'Buy ₹500 of gold, every Friday > 2026-06-12'],
  [
    'send 2000 to Priya on the last day of each month',
    'Send ₹2,000 to Priya, every month on the last day > 2026-06-30',
  ],
  ['pay Airtel 599 every 3 months', 'Pay ₹599 to Airtel, every 3 months on the 10th > 2026-06-10'],
  ['send 5000 to Priya every year on 15 March', 'Send ₹5,000 to Priya, every year on 15 March > 2027-03-15'],
  ['send Priya 500 every 29 Feb', 'Send ₹500 to Priya, every year on 29 February > 2027-02-28'],
  ['Tomorrow at 6pm, pay Jio 299', 'Pay ₹299 to Jio, once, on 11 June 2026 at 6:00 pm > 2026-06-11'],
  ['pay Jio 299 today at 18:30', 'Pay ₹299 to Jio, once, on 10 June 2026 at 6:30 pm > 2026-06-10'],
  ['send 700 to Rahul on 5 January', 'Send ₹700 to Rahul, once, on 5 January 2027 > 2027-01-05'],
  ['send 700 to Rahul on Fridays', 'Send ₹700 to Rahul, every Friday > 2026-06-12'],
  ['send 700 to Rahul every other Monday', 'Send ₹700 to Rahul, every 2 weeks on Monday > 2026-06-15'],
  ["do this month's plan on the 2nd of every month", 'Do this month’s plan, every month on the 2nd > 2026-07-02'],
  ['remind me to pay Airtel on the 10th', '! Pay the Airtel bill, once, on 10 June 2026 > 2026-06-10'],
  ['remind me 3 days before my card bill is due', '! Pay the credit card, 3 days before it is due > ?'],
  ...[
    ['on the 5th till March', 'every month on the 5th, until 31 March 2027 > 2026-07-05'],
    ['on the 5th of every month for 6 months', 'every month on the 5th, until 31 December 2026 > 2026-07-05'],
    ['every Friday, 3 times', 'every Friday, until 2 July 2026 > 2026-06-12'],
    ['monthly from August to November', 'every month on the 1st, until 30 November 2026 > 2026-08-01'],
    ['on the first Monday of every month', 'every month on the first Monday > 2026-07-06'],
    ['on the last Friday of the month', 'every month on the last Friday > 2026-06-26'],
    ['on the 2nd Saturday of August', 'once, on 8 August 2026 > 2026-08-08'],
    ['after the 15th', 'once, on 16 June 2026 > 2026-06-16'],
    ['after the 30th of every month', 'every month on the 1st > 2026-07-01'],
  ].map(([when, read]) => [`send Priya 500 ${when}`, `Send ₹500 to Priya, ${read}`]),
  [
    'March tak har mahine ke pehle somvar ko Priya ko 500 bhejo',
    'Send ₹500 to Priya, every month on the first Monday, until 31 March 2027 > 2026-07-06',
  ],
  ['har mahine 5 tarikh ko bijli ka bill bhar do', 'Pay the electricity bill, every month on the 5th > 2026-07-05'],
  ['हर शुक्रवार 500 का सोना खरीदो', 'Buy ₹500 of gold, every Friday > 2026-06-12'],
  ['kal shaam 6 baje Rahul ko 500 bhej dena', 'Send ₹500 to Rahul, once, on 11 June 2026 at 6:00 pm > 2026-06-11'],
  ['10 tarikh ko Airtel ka bill bharne ki yaad dilana', '! Pay the Airtel bill, once, on 10 June 2026 > 2026-06-10'],
])('“%s” is a schedule, and no request', (text, expected) => {
  expect(readBack(text)).toBe(expected);
  expect(JSON.parse(understandAsJson(text))).toMatchObject({ requests: [], topic: 'recurring', schedule: {} });
});

test.each([
  "don't pay Airtel every month",
  'I paid Airtel 500 on 5 June',
  'kal Rahul ko 500 bheje the',
  'pay Jio and send Priya 500 on Monday',
  'send Priya 500 every month until Diwali',
  'send Priya 500 every month until March 2020',
  'send Priya 500 every month until 30 February',
  'send Priya 500 tomorrow until March',
  'send Priya 500 on 30 February',
  'send Priya 500 on the 32nd',
  'send Priya 500 tomorrow at 25:00',
  'send Priya 500 every 0 days',
  'send Priya 500 on the fifth Monday of every month',
  'send Priya 500 every second Friday',
  'send Priya 500 every weekday',
  'send Priya 500 on weekends',
  'send Priya 500 every month, half now and the rest on the 20th',
  'pay Jio and Airtel on Fridays',
  'send Priya 500 now and 500 to Rahul on Monday',
  'cancel the gold schedule',
  'change the Priya schedule to 700',
])('“%s” schedules nothing and pays nothing', (text) => {
  expect(readBack(text)).toBeUndefined();
  expect(understand(text, NOW.date).kind).not.toBe('requests');
});

test.each([
  'pay Airtel 500 today',
  'kal tak Airtel ka bill bhar do',
  '5 tareekh tak Jio ka bill bhar dena',
  'pay my monthly Jio bill',
  'pay Airtel 500 by tomorrow',
  'pay the Jio bill due on the 5th',
])('“%s” is still for now', (text) =>
  expect(understand(text, NOW.date)).toMatchObject({ kind: 'requests', requests: [{ type: 'BILL_PAY' }] }),
);

test.each([
  ['What are my schedules?', { asks: 'list' }],
  ['mere schedule dikhao', { asks: 'list' }],
  ['pause the gold schedule', { asks: 'pause', which: 'gold', named: true }],
  ['Cancel schedule 3', { asks: 'delete', which: '3', named: true }],
  ['move it to the 7th', { asks: 'change', which: '', to: 'the 7th', named: false }],
  ['make the gold schedule 700', { asks: 'change', which: 'gold', to: '700' }],
  ['end the gold schedule in March', { asks: 'change', which: 'gold', to: 'until March' }],
  ['skip this month', { asks: 'skip', which: '', period: { next: false, unit: 'month' } }],
])('“%s” is an order about schedules', (text, order) => expect(readOrder(text)).toMatchObject(order));
