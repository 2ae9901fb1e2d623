import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Books } from '../../../electron/books/books.ts';
import { reviewQueue } from '../../../electron/books/categories/corrections/review.ts';
import { BANK, CARD, open, OTHER, REAL, row } from './open-books.ts';

let reference = 512_300_000_000;
/** As HDFC prints it. */
const whole = (name, id, note = 'UPI') => `UPI-${name}-${id}-YESB0YBLUPI-${++reference}-${note}`;
/** As SBI prints it, with the name and the id cut short. */
const cut = (name, id) => `TO TRANSFER-UPI/DR/${++reference}/${name.slice(0, 8)}/YESB/${id.slice(0, 10)}/UPI--`;
const wire = (from, note = '') => `NEFT CR-CITI0000002-${from}-ANITA RAO-CITIN${++reference} ${note}`;
const monthly = (describe, amounts) => amounts.map((rupees, month) => row(1 + month * 30, describe(month), rupees));

async function booksWith(...accounts) {
  const opened = open();
  for (const [at, rows] of accounts.entries())
    await opened.add(
      [BANK, OTHER, CARD][at],
      rows.toSorted((a, b) => a.date.localeCompare(b.date)),
    );
  const shown = async (field = 'category') => (await opened.all()).map((each) => each[field]);
  const idOf = async (rupees) => (await opened.all()).find(({ amountMinor }) => amountMinor === rupees * 100).id;
  const queue = async (skipped = []) => reviewQueue(await opened.books.snapshot('real'), skipped);
  return { ...opened, shown, idOf, queue };
}

describe('one merchant at every bank', () => {
  test('goes by its best name, which tells of the rows that were cut short', async () => {
    const { all } = await booksWith(
      [row(1, whole('NEW ANAND MEDICALS', 'anandstore22@ybl'), -300)],
      [row(2, cut('NEW ANAND MEDICALS', 'anandstore22@ybl'), -120)],
    );
    expect((await all()).map(({ merchant, category, guess }) => [merchant, category, guess])).toEqual(
      Array(2).fill(['New Anand Medicals', 'health', undefined]),
    );
  });

  test.each([
    ['a whole id under two names', [whole('VELU M', 'q123456789@ybl'), whole('VELU TYRE WORKS', 'q123456789@ybl')], 1],
    [
      'a name that breaks off, with no id',
      ['POS 416021XXXXXX1234 KAVERI HANDLO', 'POS 416021XXXXXX1234 KAVERI HANDLOOMS'],
      1,
    ],
    [
      'a QR stand’s id cut short',
      [whole('ZORBA CRAFTS', 'paytmqr281005@paytm'), cut('ZORBA CRAFTS', 'paytmqr281005@paytm')],
      1,
    ],
    [
      'an id at one bank and a name at another',
      ['UPI/512399990001/UPI/zorbacrafts.ady/YES BANK', 'UPI/P2M/512399990002/ZORBA CRAFTS HOUSE/UPI/YES BANK'],
      1,
    ],
    ['a gateway’s own id', [whole('ZORBA CRAFTS', 'razorpay@icici'), whole('MINT LEAF', 'razorpay@icici')], 2],
    ['two people with like names', [whole('SURESH KUMAR', 'sk1@oksbi'), 'UPI/SURESH KUMAR GUPTA/512399999999/UPI'], 2],
    [
      'a cut id under another name',
      [whole('ZORBA CRAFTS', 'paytmqr281005@paytm'), cut('MINT LEAF', 'paytmqr281777@paytm')],
      2,
    ],
    [
      'a cut id that could be either of two',
      [
        whole('SRI SAI RAM', 'paytmqr281005@paytm'),
        whole('SRI SAI RATNA', 'paytmqr281777@paytm'),
        cut('SRI SAI RAM', 'paytmqr281005@paytm'),
      ],
      3,
    ],
  ])('%s', async (_, narrations, merchants) => {
    const { shown } = await booksWith(narrations.map((narration, at) => row(at + 1, narration, -500)));
    expect(new Set(await shown('merchant')).size).toBe(merchants);
  });

  test('rows that an older version stored gain too, unchanged, and a rule under their old name holds', async () => {
    const { database, store } = await booksWith(
      [row(1, whole('ZORBA CRAFTS', 'zorbacraft9@ybl'), -300), row(3, wire('ITDTAX REFUND 2026-27'), 9000)],
      [row(2, cut('ZORBA CRAFTS', 'zorbacraft9@ybl'), -120)],
    );
    database.exec("UPDATE transactions SET category = 'tax' WHERE amount_minor > 0");
    const stored = () => database.prepare('SELECT * FROM transactions').all();
    const before = stored();
    store.categorising.rules.add('real', { merchant: 'Zorba CR', category: 'gifts' });
    const { rows } = await new Books(store).snapshot('real');
    expect(rows.map(({ merchant, category }) => `${merchant}: ${category}`)).toEqual([
      'Income Tax: other-income',
      'Zorba Crafts: gifts',
      'Zorba Crafts: gifts',
    ]);
    expect(stored()).toEqual(before);
  });
});

describe('a merchant’s rows together', () => {
  const often = (name, id, amounts) => amounts.map((rupees, at) => row(1 + at * 3, whole(name, id), -rupees));
  const riders = ['AMAR', 'BALU', 'CHETAN', 'DATTU', 'ESHWAR'].map((name, at) =>
    row(at + 1, whole(`${name} K`, `987654321${at}@ybl`), -140),
  );

  test.each([
    [
      'steady pay from a firm, but not its bonus',
      [
        ...monthly(() => wire('KESTREL TOOLS LTD'), [60_000, 60_000, 66_000]),
        row(70, wire('KESTREL TOOLS LTD'), 200_000),
      ],
      'salary salary salary other-income',
    ],
    [
      'steady pay from a known shop',
      monthly(() => wire('FLIPKART INTERNET PVT LTD'), [40_000, 40_000, 40_000]),
      'salary salary salary',
    ],
    ['two wires', monthly(() => wire('KESTREL TOOLS LTD'), [60_000, 60_000]), 'other-income other-income'],
    [
      'steady wires from a person',
      monthly(() => wire('RAHUL SHARMA'), [20_000, 20_000, 20_000]),
      'other-income other-income other-income',
    ],
    [
      'a note on some',
      monthly(
        (month) => whole('ASHA NAIR', 'asha@oksbi', month === 1 ? 'RENT' : 'UPI'),
        [-18_000, -18_000, -18_000, -300],
      ),
      'rent rent rent people',
    ],
    [
      'a friend’s share',
      monthly((month) => whole('ASHA NAIR', 'asha@oksbi', month < 2 ? 'LUNCH' : 'UPI'), [-600, -800, 500, 40_000]),
      'dining dining dining other-income',
    ],
    ['a word in the id', often('VELU M', 'velumedicals@ybl', [900]), 'health'],
    [
      'a stall’s small sums',
      often('VELU M', 'q123456789@ybl', [20, 30, 20, 45, 20, 30, 4000]),
      `${'dining '.repeat(6)}other`,
    ],
    ['a stall that is seldom paid', often('VELU M', 'q123456789@ybl', [20, 30]), 'other other'],
    ['fares to many people', riders, 'transport '.repeat(5).trim()],
    ['small sums to a few', riders.slice(0, 2), 'people people'],
    [
      'a fee each term',
      [1, 120, 240].map((at) => row(at, `NEFT DR-HDFC0000001-OAKRIDGE-N${++reference}`, -40_000)),
      'education education education',
    ],
  ])('%s', async (_, rows, categories) => {
    expect((await (await booksWith(rows)).shown()).join(' ')).toBe(categories);
  });

  test('a transfer that names the other account is one, whatever the references', async () => {
    const { shown } = await booksWith(
      [row(1, 'IMPS-512399990001-ANITA RAO-SBIN-XXXXXXX9876-HOUSE', 25_000)],
      [row(1, 'TO TRANSFER-INB IMPS/P2A/512399990002/XXXXXXX1234HDFC--', -25_000)],
    );
    expect(await shown()).toEqual(['transfer', 'transfer']);
  });
});

describe('a correction', () => {
  test('is a guess for like rows in its direction, which yields to the user and goes with an undo', async () => {
    const { correct, shown, idOf } = await booksWith(
      monthly(() => whole('ASHA NAIR', 'asha@oksbi'), [-1500, -1600, -1700, 1500, -50_000]),
    );
    await correct(await idOf(-1500), 'education');
    expect(await shown()).toEqual(['education', 'education', 'education', 'other-income', 'people']);
    expect(await shown('guess')).toEqual([undefined, 'taught', 'taught', undefined, undefined]);
    await correct(await idOf(-1700), 'people');
    expect((await shown()).slice(0, 3)).toEqual(['education', 'people', 'people']);
  });

  test('teaches another payee with the same note', async () => {
    const { correct, shown, idOf } = await booksWith([
      row(1, whole('ASHA NAIR', 'asha@oksbi', 'KATHAK'), -1500),
      row(2, whole('UMA RAO', 'uma@oksbi', 'KATHAK'), -900),
      row(3, whole('RAVI RAO', 'ravi@oksbi'), -900),
    ]);
    await correct(await idOf(-1500), 'education');
    expect(await shown()).toEqual(['education', 'education', 'people']);
  });

  test('at a known shop teaches only when it is repeated at one price, and never moves pay', async () => {
    const shop = await booksWith(monthly(() => 'POS AMAZON', [-299, -298, -297, -5000]));
    await shop.correct(await shop.idOf(-299), 'subscriptions');
    expect(await shop.shown()).toEqual(['subscriptions', 'shopping', 'shopping', 'shopping']);
    await shop.correct(await shop.idOf(-298), 'subscriptions');
    expect(await shop.shown()).toEqual(['subscriptions', 'subscriptions', 'subscriptions', 'shopping']);

    const pay = await booksWith(monthly(() => wire('KESTREL TOOLS LTD'), [60_000, 60_001, 60_002]));
    await pay.correct(await pay.idOf(60_000), 'travel');
    expect(await pay.shown()).toEqual(['travel', 'salary', 'salary']);
  });
});

describe('a rule', () => {
  const employer = (payNote, claimNote, claim = 18_400, months = 3) => [
    ...monthly(() => wire('KESTREL TOOLS LTD', payNote), Array(months).fill(90_000)),
    row(75, wire('KESTREL TOOLS LTD', claimNote), claim),
  ];

  test.each([
    ['that both say what they are', employer('SALARY', 'EXP REIMB'), 18_400],
    ['with no notes', employer('', ''), 18_400],
    ['as large as the pay', employer('', '', 88_000), 88_000],
    ['before any pay', employer('', '', 18_400, 0), 18_400],
    ['before the pay is known for pay', employer('', '', 40_000, 1), 40_000],
  ])('from an employer’s claim leaves past and future pay alone: %s', async (_, rows, claim) => {
    const { always, add, all, idOf } = await booksWith(rows);
    await always(await idOf(claim), 'travel');
    await add(BANK, [row(91, wire('KESTREL TOOLS LTD'), 90_000)]);
    expect((await all()).filter(({ bucket }) => bucket !== 'income').map(({ amountMinor }) => amountMinor)).toEqual([
      claim * 100,
    ]);
  });

  test('says what it would move, and the narrower of two wins', async () => {
    const { rules, always, shown, idOf, books } = await booksWith(employer('SALARY', 'EXP REIMB'));
    const transactionId = await idOf(18_400);
    const rule = await rules.propose('real', transactionId, 'travel');
    expect(rule).toEqual({ merchant: 'Kestrel Tools', category: 'travel', direction: 'in', words: 'EXP REIMB' });
    const claim = { from: 'other-income', count: 1, sumMinor: 18_400_00, currency: 'INR' };
    expect(await rules.preview({ ...REAL, rule })).toMatchObject({ changes: [claim], leftOut: 3 });
    const wide = { ...REAL, rule: { merchant: 'Kestrel Tools', category: 'interest' } };
    expect((await rules.preview(wide)).changes).toEqual([
      { ...claim, from: 'salary', count: 3, sumMinor: 270_000_00 },
      claim,
    ]);

    await always(transactionId, 'travel');
    expect(await rules.preview(wide)).toMatchObject({ overruled: 1 });
    await rules.save(wide);
    expect(await shown()).toEqual(['interest', 'interest', 'interest', 'travel']);
    await books.stepHistory('real', 'undo');
    expect(await shown()).toEqual(['salary', 'salary', 'salary', 'travel']);
  });

  test('with words takes a claim that was paired with its expense', async () => {
    const { always, shown, idOf } = await booksWith(
      monthly((month) => (month % 2 ? wire('KESTREL TOOLS LTD', 'EXP REIMB') : 'POS INDIGO'), [-900, 900, -700, 700]),
    );
    expect(await shown()).toEqual(Array(4).fill('reimbursable'));
    await always(await idOf(900), 'travel');
    expect(await shown()).toEqual(Array(4).fill('travel'));
  });

  test('is refused with amounts the wrong way round, or a category that the books lack', async () => {
    const { rules } = await booksWith(employer('', ''));
    const rule = { merchant: 'Kestrel Tools', category: 'travel' };
    await expect(rules.save({ ...REAL, rule: { ...rule, leastMinor: 2, mostMinor: 1 } })).rejects.toThrow(
      'more than the largest',
    );
    await expect(rules.save({ ...REAL, rule: { ...rule, category: 'own-7' } })).rejects.toThrow(
      'no longer in the books',
    );
  });
});

describe('the review queue', () => {
  const rows = () => [
    ...monthly(() => whole('ASHA NAIR', 'asha@oksbi'), [-700, -900, 400]),
    row(5, whole('ASHA NAIR', 'asha@oksbi'), -30_000),
    row(8, whole('UMA RAO', 'uma@oksbi', 'LOAN'), -50_000),
    row(6, 'POS ZORBA', -2000),
    row(7, 'POS SWIGGY', -90_000),
  ];

  test('goes by merchant, direction and size, largest first, and can skip', async () => {
    const { queue } = await booksWith(rows());
    const seen = [];
    for (let { next } = await queue(); next; { next } = await queue(seen.map(({ key }) => key))) seen.push(next);
    expect(
      seen.map(({ merchant, direction, count, sumMinor }) => [merchant, direction, count, sumMinor / 100]),
    ).toEqual([
      ['Asha Nair', 'out', 1, 30_000],
      ['Zorba', 'out', 1, 2000],
      ['Asha Nair', 'out', 2, 1600],
      ['Asha Nair', 'in', 1, 400],
    ]);
    expect(seen[0].likely.slice(0, 2)).toEqual(['people', 'dining']);
    expect(await queue()).toMatchObject({ groups: 4, transactions: 5, sumMinor: 34_000_00 });
  });

  test('a decision is made once, holds for later rows, and gives way to a transfer’s other end', async () => {
    const { queue, rules, add, shown } = await booksWith([
      row(1, 'IMPS-512388880001-ASHA NAIR-SBIN-XXXXXXX5555-', -9000),
    ]);
    const { key } = (await queue()).next;
    await rules.decide('real', key, 'rent');
    await expect(rules.decide('real', key, 'gifts')).rejects.toThrow('have changed');
    await add(BANK, [row(31, 'IMPS-512388880002-ASHA NAIR-SBIN-XXXXXXX5555-', -9500)]);
    expect(await shown()).toEqual(['rent', 'rent']);
    await add(OTHER, [row(31, 'BY TRANSFER-IMPS/512388880002/ANITA RAO', 9500)]);
    expect(await shown()).toEqual(['rent', 'transfer', 'transfer']);
  });
});

describe('for any rows', () => {
  const SEEDED = { seed: 20, numRuns: 40 };
  const payment = fc.tuple(
    fc.integer({ min: 1, max: 200 }),
    fc.constantFrom(
      (note) => whole('ASHA NAIR', 'ashanair77@oksbi', note),
      () => cut('ASHA NAIR', 'ashanair77@oksbi'),
      (note) => wire('KESTREL TOOLS LTD', note),
      () => 'POS AMAZON',
    ),
    fc.constantFrom('', '', 'RENT', 'SALARY'),
    fc.constantFrom(-40_000, -900, -700, -60, 700, 38_000, 40_000),
  );
  const payments = fc.array(payment, { minLength: 1, maxLength: 25, size: 'max' });
  const opened = (some) => booksWith(some.map(([at, narrate, note, rupees]) => row(at, narrate(note), rupees)));
  const moved = (before, after) => after.filter((each, at) => each.category !== before[at].category);
  const sum = (rows) => rows.reduce((total, { amountMinor }) => total + Math.abs(amountMinor), 0);

  test('a rule moves just the rows and the money that its preview said', () =>
    fc.assert(
      fc.asyncProperty(
        payments,
        fc.array(fc.tuple(fc.nat(), fc.constantFrom('gifts', 'travel')), { minLength: 1, maxLength: 3 }),
        async (some, picks) => {
          const { rules, all } = await opened(some);
          for (const [at, category] of picks) {
            const before = await all();
            const transactionId = before[at % before.length].id;
            const change = { ...REAL, transactionId, rule: await rules.propose('real', transactionId, category) };
            const { changes } = await rules.preview(change);
            await rules.save(change);
            const rows = moved(before, await all());
            const said = (field) => changes.reduce((total, each) => total + each[field], 0);
            expect([rows.length, sum(rows)]).toEqual([said('count'), said('sumMinor')]);
          }
        },
      ),
      SEEDED,
    ));

  test('each decision moves just its group, until nothing is unsure', () =>
    fc.assert(
      fc.asyncProperty(payments, async (some) => {
        const { rules, all, queue } = await opened(some);
        for (let { next } = await queue(); next; { next } = await queue()) {
          const before = await all();
          await rules.decide('real', next.key, 'travel');
          const rows = moved(before, await all());
          expect([rows.length, sum(rows)]).toEqual([next.count, next.sumMinor]);
        }
      }),
      SEEDED,
    ));
});
