import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { routeTyped } from '../../../electron/assistant/answering.ts';
import { amountsStated } from '../../../electron/assistant/model/tracing.ts';
import { readAnswer, readOrdinal } from '../../../electron/assistant/reading/answer.ts';
import { readChange } from '../../../electron/assistant/reading/change.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { takeBanks } from '../../../electron/assistant/reading/values/bank-mentions.ts';
import { amountInWords } from '../../../shared/text/amount-words.ts';
import { money } from '../../../shared/money.ts';
import type { Request, Slot } from '../../../shared/tasks/requests.ts';
import { COMMANDS } from '../../language/hindi.ts';
import { verdictOn } from '../../language/reading-score.ts';

const SEED = 1947;
const TRANSFER: Request = { type: 'TRANSFER', payee: 'Rahul' };
const rupees = (value: number) => ({ kind: 'exact', minor: Math.round(value * 100) });

function requestsIn(text: string) {
  const result = understand(text);
  return result.kind === 'requests' ? result.requests : [];
}

describe('the model-labelled commands', () => {
  const verdicts = COMMANDS.map((command) => ({ text: command.text, ...verdictOn(command) }));

  test('no amount or payee is wrong, and no payment starts unasked', () => {
    expect(verdicts.length).toBeGreaterThanOrEqual(150);
    expect(verdicts.filter(({ wrong }) => wrong.length > 0)).toEqual([]);
  });

  test('all but a few in a hundred are read outright', () => {
    const asked = verdicts.filter(({ unread }) => unread.length > 0).map(({ text }) => text);
    expect(asked.length, asked.join('\n')).toBeLessThanOrEqual(verdicts.length * 0.02);
  });
});

test.each([
  ['send 500 to Das for the teen club', { payee: 'Das', note: 'teen club' }],
  ['pay Diya 500', { payee: 'Diya' }],
  ['send 500 to Ram ki Rasoi', { payee: 'Ram ki Rasoi' }],
  ['send 500 to Rahul with note mummy ko de dena', { payee: 'Rahul', note: 'mummy ko de dena' }],
  ['send 500 to Rahul for bachchon ki fees', { payee: 'Rahul', note: 'bachchon ki fees' }],
])('in English, Hindi words are left as typed: %s', (text, values) => {
  expect(requestsIn(text)).toEqual([{ type: 'TRANSFER', amount: rupees(500), ...values }]);
});

test.each([
  ['Rahul ko 500 bhej do, note mein likho kal ka khana', { note: 'kal ka khana' }],
  ['राहुल को 500 किराये के लिए भेजो', { note: 'किराये' }],
  ['ghar ka bijli ka bill savings se bharo', { connection: 'home', source: 'savings' }],
  ['mera pata badal kar 12 Ram ki Gali, Do Batti kar do', { field: 'address', value: '12 Ram ki Gali, Do Batti' }],
  ['मेरा पता १४, गांधी मार्ग, जयपुर कर दीजिए', { field: 'address', value: '१४, गांधी मार्ग, जयपुर' }],
  ['mera number 9876543210 se 9123456780 kar do', { field: 'phone', value: '9123456780' }],
  ['मेरा नया नंबर ९८७६५४३२१० है', { field: 'phone', value: '9876543210' }],
  [
    'राहुल को लाभार्थी जोड़ो, खाता संख्या 123456789012, आईएफएससी SBIN0001234',
    { accountNumber: '123456789012', ifsc: 'SBIN0001234' },
  ],
  ['is hafte ke saare bill bhar do', { dueBy: 'week' }],
  ['pichhle mahine khane pe kitna kharch hua', { query: { subject: 'food', period: { name: 'last month' } } }],
  ['20000 की FD 2 साल के लिए खोलो', { goal: 'open FD for 2 year', amount: rupees(20000) }],
])('%s keeps its details', (text, details) => {
  expect(requestsIn(text)).toMatchObject([details]);
});

test.each([
  ['गैस, पानी और Tata Play के बिल भर दो', ['gas', 'water', 'Tata Play']],
  ['gas, paani aur Tata Play ke bill bhar do', ['gas', 'water', 'Tata Play']],
  ['gas, paani aur credit card ka bill bhar do', ['gas', 'water', 'CARD_PAY']],
])('%s leaves no bill out', (text, bills) => {
  expect(requestsIn(text).map(({ payee, type }) => payee ?? type)).toEqual(bills);
});

test.each([
  ...['ruko', 'rehne do', 'रुकिए', 'cancel kar do', 'बंद करो'].map((text) => [text, { kind: 'stop' }] as const),
  ['नमस्ते', { topic: 'greeting' }],
  ['bahut dhanyavaad', { topic: 'thanks' }],
  ['tum kya kar sakte ho', { topic: 'help' }],
  ['mere saath dhokha hua', { topic: 'fraud' }],
  ['haan bhej do', { topic: 'approval' }],
  ['mat karo', { topic: 'negated' }],
  ['kal bhej dena', { topic: 'recurring' }],
  ['mera transfer kyun nahi hua', { topic: 'complaint' }],
  ['phir se karo', { kind: 'follow-up', asks: 'again' }],
  ['dobara bhejo 700', { asks: 'again', change: { amount: rupees(700) } }],
  ['nahi, doosra wala', { asks: 'other' }],
  ['आगे बढ़ो', { asks: 'carry-on' }],
  ['Airtel ka bill maine cash mein bhar diya', { payee: 'Airtel', mark: 'paid' }],
  ['Jio ka bill autopay pe hai', { payee: 'Jio', mark: 'autopay' }],
])('%s is understood', (text, understanding) => {
  expect(understand(text)).toMatchObject(understanding);
});

test('a bank is named in Devanagari', () => {
  const { banks, rest } = takeBanks('एसबीआई से राहुल को 500 भेजो', []);
  expect(banks).toEqual([{ name: 'SBI', sites: [] }]);
  expect(requestsIn(rest)).toEqual([{ type: 'TRANSFER', payee: 'राहुल', amount: rupees(500) }]);
});

describe('while a task runs', () => {
  test.each<[Slot, string, Request, object]>([
    ['amount', 'paanch sau', TRANSFER, { amount: rupees(500) }],
    ['amount', 'do sau', TRANSFER, { amount: rupees(200) }],
    ['amount', 'bees', TRANSFER, { amount: rupees(20) }],
    ['amount', '500 do', TRANSFER, { amount: rupees(500) }],
    ['amount', '५००', TRANSFER, { amount: rupees(500) }],
    ['amount', 'dedh hazaar bhej do', TRANSFER, { amount: rupees(1500) }],
    ['amount', 'poora', { type: 'CARD_PAY' }, { amount: { kind: 'due' } }],
    ['amount', 'poora bhar do', { type: 'BILL_PAY' }, { amount: { kind: 'due' } }],
    ['amount', 'kam se kam', { type: 'CARD_PAY' }, { amount: { kind: 'minimum' } }],
    ['amount', 'pichhle mahine jitna', { type: 'BILL_PAY' }, { amount: { kind: 'as-before', when: 'last-month' } }],
    ['amount', 'आधा ग्राम', { type: 'GOLD_BUY' }, { amount: { kind: 'grams', tenThousandths: 5000 } }],
    ['payee', 'Mehta wale ko', TRANSFER, { payee: 'Mehta' }],
    ['payee', 'राहुल मेहता', TRANSFER, { payee: 'राहुल मेहता' }],
    ['payee', 'दीया', TRANSFER, { payee: 'दीया' }],
    ['payee', 'बिजली वाला', { type: 'BILL_PAY' }, { payee: 'electricity' }],
    ['payee', 'सोना देवी', { type: 'PAYEE_ADD' }, { payee: 'सोना देवी' }],
    ['source', 'बचत खाते से', TRANSFER, { source: 'savings' }],
    ['connection', 'dukaan wala', { type: 'BILL_PAY' }, { connection: 'shop' }],
    ['field', 'पता', { type: 'PROFILE_UPDATE' }, { field: 'address' }],
    ['note', 'kal ka khana de diya', TRANSFER, { note: 'kal ka khana de diya' }],
    ['value', '5 Bijli Ghar ke paas', { type: 'PROFILE_UPDATE', field: 'address' }, { value: '5 Bijli Ghar ke paas' }],
  ])('the %s can be “%s”', (slot, text, current, value) => {
    expect(readAnswer(slot, text, current)).toMatchObject({ value });
  });

  test.each([
    'paanch sau do',
    'do teen sau',
    'aadha',
    'kal 500',
    '5 tareekh',
    '500 nahi',
    'Priya ko 500',
    '500 se kam',
  ])('“%s” is no amount', (text) => {
    expect(readAnswer('amount', text, TRANSFER)).toHaveProperty('problem');
  });

  test('a choice is made by its place', () => {
    const said = ['pehla', 'दूसरा वाला', 'teesre wale ko bhejo', 'aakhri', 'do number wala', 'pehla nahi'];
    expect(said.map((text) => readOrdinal(text, 4))).toEqual([0, 1, 2, 3, 1, undefined]);
  });

  test('“haan” takes the only choice, and “nahi” does not', () => {
    const question = { slot: 'payee' as const, text: '?', choices: [{ label: 'Rahil', change: { payee: 'Rahil' } }] };
    const kinds = ['haan', 'जी हाँ', 'theek hai', 'nahi', 'ok नहीं'].map(
      (text) => routeTyped(text, [], question, TRANSFER).kind,
    );
    expect(kinds).toEqual(['answer', 'answer', 'answer', 'ask-again', 'ask-again']);
  });

  test.each([
    ['700 kar do', { amount: rupees(700) }],
    ['nahi, saat sau', { amount: rupees(700) }],
    ['500 nahi 700 bhejo', { amount: rupees(700) }],
    ['savings se karo', { source: 'savings' }],
    ['Rahul ki jagah Priya ko bhejo', { payee: 'Priya' }],
    ['200 aur kar do', undefined],
    ['Priya ko 300 bhejo', undefined],
    ['700 mat karo', undefined],
  ])('“%s” changes %j', (text, change) => {
    expect(readChange(text, TRANSFER)).toEqual(change);
  });
});

describe('amounts in words', () => {
  const ROMAN =
    `shunya ek do teen chaar paanch chhah saat aath nau das gyaarah baarah terah chaudah pandrah solah satrah
    athaarah unnees bees ikkees baaees teis chaubees pachchees chhabbees sattaaees atthaaees untees tees iktees battees
    taintees chauntees paintees chhattees saintees adtees untaalees chaalees iktaalees bayaalees taintaalees chauvaalees
    paintaalees chhiyaalees saintaalees adtaalees unchaas pachaas ikyaavan baawan tirpan chauwan pachpan chhappan
    sattaawan atthaawan unsath saath iksath baasath tirsath chaunsath painsath chhiyaasath sadsath adsath unhattar sattar
    ikhattar bahattar tihattar chauhattar pachhattar chhihattar satahattar athhattar unaasi assi ikyaasi bayaasi tiraasi
    chauraasi pachaasi chhiyaasi sattaasi atthaasi navaasi nabbe ikyaanve baanve tiraanve chauraanve pachaanve
    chhiyaanve sattaanve atthaanve ninyaanve`.split(/\s+/);
  const SCALES = { karod: 1e7, lakh: 1e5, hazaar: 1e3, sau: 100 };

  function inHinglish(value: number, digits: boolean): string {
    const [name, size] = Object.entries(SCALES).find(([, scale]) => value >= scale) ?? [];
    if (!size) return digits ? String(value) : (ROMAN[value] ?? '');
    const rest = value % size;
    return `${inHinglish((value - rest) / size, digits)} ${name}${rest > 0 ? ` ${inHinglish(rest, digits)}` : ''}`;
  }
  const sent = (text: string) => requestsIn(text)[0]?.amount;

  test('every number below a hundred is read in both scripts', () => {
    for (let value = 1; value < 100; value++) {
      expect(sent(`Rahul ko ${ROMAN[value]} rupaye bhejo`), ROMAN[value]).toMatchObject(rupees(value));
      expect(sent(`राहुल को ${amountInWords(money(value * 100), 'hi')} भेजो`), `${value}`).toMatchObject(rupees(value));
    }
  });

  test('any amount comes back from its Hindi and Hinglish words', async () => {
    const paise = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 99 }));
    const whole = fc.oneof(fc.integer({ min: 1, max: 9999 }), fc.integer({ min: 1, max: 999_999_999 }));
    const property = fc.property(whole, paise, fc.boolean(), (value, part, digits) => {
      const minor = value * 100 + part;
      const hinglish = `${inHinglish(value, digits)} rupaye${part > 0 ? ` ${inHinglish(part, digits)} paise` : ''}`;
      const hindi = amountInWords(money(minor), 'hi');
      const figures = (minor / 100).toFixed(2).replace(/\d/g, (digit) => '०१२३४५६७८९'.charAt(Number(digit)));
      for (const text of [`Rahul ko ${hinglish} bhej do`, `${hindi} का सोना खरीदो`, `बिजली का बिल ₹${figures} भर दो`]) {
        expect(sent(text), text).toMatchObject({ minor });
        expect(amountsStated(text), text).toMatchObject([{ minor }]);
      }
    });
    await fc.assert(property, { seed: SEED, numRuns: 150 });
  });

  test('sawa, saadhe and paune move a number by quarters', async () => {
    const fraction = fc.constantFrom(['sawa', 0.25], ['साढ़े', 0.5], ['saadhe', 0.5], ['पौने', -0.25], ['paune', -0.25]);
    const scale = fc.constantFrom(...Object.entries(SCALES));
    const property = fc.property(
      fraction,
      fc.integer({ min: 3, max: 50 }),
      scale,
      fc.boolean(),
      ([word, part], count, [name, size], digits) => {
        expect(sent(`Rahul ko ${word} ${inHinglish(count, digits)} ${name} bhejo`)).toMatchObject(
          rupees((count + part) * size),
        );
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: 100 });
  });

  test('two counts before one scale are a range, and are asked about', async () => {
    const count = fc.integer({ min: 1, max: 98 });
    const property = fc.property(
      count,
      fc.constantFrom('sau', 'hazaar', 'lakh'),
      fc.constantFrom(' ', '-'),
      fc.boolean(),
      (low, scale, gap, digits) => {
        const range = `${inHinglish(low, digits)}${gap}${inHinglish(low + 1, digits)} ${scale}`;
        expect(requestsIn(`Rahul ko ${range} rupaye bhejo`), range).toEqual([TRANSFER]);
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: 100 });
  });

  test.each([
    ['Rahul ka dhai hazaar udhaar tha, chukta karwa dalo aur 2 gram sona bhi', [2500, 2]],
    ['yaar wo 500 ka kya scene hai', [500]],
    ['pay 1.5 lakh to Priya', [150_000]],
    ['5 tareekh ko 9876543210 pe do teen sau', []],
    ['4321 wale card ka bill', []],
  ])('the amounts stated in “%s” are %j', (text, values) => {
    const stated = amountsStated(text).map((amount) =>
      amount.kind === 'grams' ? amount.tenThousandths / 10_000 : amount.kind === 'exact' && amount.minor / 100,
    );
    expect(stated).toEqual(values);
  });
});

test('no jumble of words breaks the reader, and none that ends in a refusal moves money', async () => {
  const word = fc.constantFrom(...new Set(COMMANDS.flatMap(({ text }) => text.split(' '))));
  const noun = fc.constantFrom(
    ...'Rahul Priya ko ka se 500 do sau bijli bill sona card abhi zara paise को बिल'.split(' '),
  );
  const refusal = fc.constantFrom(
    'mat bhejo',
    'nahi bharna hai',
    'bhej diya',
    'kal bhar dena',
    'मत खरीदो',
    'bhejna mat',
  );
  const property = fc.property(
    fc.array(word, { maxLength: 14 }),
    fc.array(noun, { maxLength: 6 }),
    refusal,
    (any, nouns, ending) => {
      expect(understand(any.join(' '))).toHaveProperty('kind');
      const text = `Rahul ko 500 ${nouns.filter((each) => each !== 'do').join(' ')} ${ending}`;
      expect(requestsIn(text), text).toEqual([]);
    },
  );
  await fc.assert(property, { seed: SEED, numRuns: 300 });
});
