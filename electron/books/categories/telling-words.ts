import type { BuiltInCategory } from '../../../shared/books/categories.ts';
import { listOf, PhraseIndex } from './phrases.ts';

/** Words that say what a shop sells or what a payment was for. One after `~` gives way to any other. Plurals count. */
const TELLING: Partial<Record<BuiltInCategory, string>> = {
  groceries: `grocery, groceries, grocer, kirana, supermarket, super mart, super bazaar, hypermarket, provision, general store,
    departmental, vegetable, veggies, sabzi, sabji, fruit, dairy, milk, doodh, ration, rashan, meat, mutton, fish, egg, chicken centre,
    chicken center, chicken shop, flour mill, ~mart, ~bazaar, ~bazar, ~fresh, ~organic`,
  dining: `restaurant, restaurent, resto, cafe, caffe, cafeteria, coffee, tea, chai, dhaba, bakery, bakers, bakes, cake, sweet, mithai,
    biryani, biriyani, pizza, pizzeria, burger, dosa, idli, momo, shawarma, chaat, juice, ice cream, canteen, caterer, catering, tiffin,
    bhojanalaya, darshini, udupi, bistro, diner, eatery, grill, brewery, brewing, pub, lunch, dinner, breakfast, snack, khana, nashta,
    fast food, food court, vada pav, ~food, ~kitchen, ~bar, ~mess, ~bhavan, ~hotel, ~hospitality, ~wine, ~liquor, ~beer, ~veg, ~chicken`,
  transport: `petrol, petroleum, petro, diesel, fuel, cng, filling station, service station, gas station, toll, parking, cab, taxi,
    rickshaw, metro rail, metro card, metro recharge, tyre, garage, automobile, car wash, car service, bike service, puncture,
    traffic police, ~auto, ~motors, ~metro, ~bus`,
  travel: `airline, airways, flight, travel, tours, tourism, holiday, resort, homestay, lodge, guest house, railway, train ticket,
    bus ticket, hotel booking, duty free, ~airport, ~trip, ~inn, ~residency, ~suites`,
  health: `pharmacy, pharmacies, pharma, chemist, druggist, medical, medico, medicine, meds, dawai, dawa, hospital, clinic, polyclinic,
    nursing home, diagnostic, pathology, path lab, dental, dentist, doctor, physio, physiotherapy, optical, optician, eye care,
    healthcare, scan centre, blood test, ~consultation, ~health`,
  education: `school, college, university, vidyalaya, vidya mandir, vidyapeeth, tuition, coaching, preschool, montessori, daycare, exam fee,
    education, educational, educational trust, education society, educational society, semester, ~academy, ~institute, ~classes, ~course`,
  rent: `rent, kiraya, landlord, house rent, housing society, hsg soc, chs, chsl, rwa, owners association, welfare association,
    residents association, maid, house help, plumber, electrician, carpenter, pest control, paying guest, pg rent, maid salary, cook salary,
    ~maintenance, ~society, ~apartment, ~hostel, ~cook`,
  utilities: `electricity, bijli, vidyut, discom, power distribution, power corporation, power bill, light bill, current bill, water bill,
    water supply, water board, jal board, water can, water tanker, gas bill, gas agency, gas service, lpg, cylinder, dth, cable tv,
    ~utility, ~utilities, ~gas`,
  phone:
    'broadband, fibernet, telecom, postpaid, mobile bill, phone bill, internet bill, mobile recharge, wifi, ~recharge',
  insurance:
    'insurance, assurance, mediclaim, life ins, gen ins, health insurance, medical insurance, ~policy, ~premium',
  loans: 'emi, loan, mortgage, housing finance, home finance, fincorp, finserv, racpc, ~finance',
  investments: `mutual fund, sip, elss, broking, securities, asset management, demat, ipo, asba, investment, gold bond, sgb, chit fund, chits,
    ppf, ~mf, ~amc, ~wealth, ~invest`,
  tax: 'income tax, property tax, professional tax, house tax, road tax, gst payment, gst challan, municipal corporation, nagar nigam, ~tax',
  shopping: `fashion, garment, textile, apparel, clothing, clothes, kapde, saree, silks, boutique, footwear, shoe, jeweller, jeweler,
    jewellery, jewels, electronics, electricals, appliances, furniture, furnishing, hardware, stationery, stationers, book store, book house,
    book depot, toys, mobiles, computers, shopping, emporium, ~mall, ~collection, ~books, ~sports, ~watch`,
  entertainment:
    'cinema, cineplex, multiplex, movie, theatre, concert, gaming, bowling, amusement, water park, ~entertainment, ~games',
  subscriptions: 'newspaper, ~subscription, ~membership',
  personal: `salon, saloon, spa, beauty, barber, haircut, hair, gym, fitness, yoga, laundry, dry cleaners, drycleaning, tailor, cosmetics,
    ~parlour, ~parlor`,
  gifts:
    'donation, charity, charitable, temple, devasthanam, gurudwara, gift, shagun, florist, ~mandir, ~church, ~flowers, ~foundation, ~trust',
  'card-bill': 'credit card, credit ca, credit car, cc payment, cc bill, card bill, cc pmt, card dues',
};

/** A shorter word is too often part of a name by chance. */
const MIN_WITHIN = 5;

const index = new PhraseIndex<{ category: BuiltInCategory; faint: boolean }>();
/** The starts of the longer words, for the last word of a name that the bank cut short. */
const cutOff = new Map<string, BuiltInCategory>();
for (const [name, list] of Object.entries(TELLING)) {
  const category = name as BuiltInCategory;
  for (const word of listOf(list)) {
    for (const form of [word, `${word}s`]) index.add(form, { category, faint: word.startsWith('~') });
    if (!/^[a-z]+$/.test(word)) continue;
    for (let length = 6; length < word.length; length++) cutOff.set(word.slice(0, length).toUpperCase(), category);
  }
}

/** A telling word at either end of a longer one, as in a UPI id: "SAIMEDICALS", "CHAIWALA". The end counts first. */
export function categoryWithin(word: string): BuiltInCategory | undefined {
  const plain = (letters: string): BuiltInCategory | undefined => {
    const found = index.get(letters);
    return found?.faint === false ? found.category : undefined;
  };
  const stem = word.replace(/WAL+[AEI]H?$/, '');
  let found = stem === word ? undefined : plain(stem);
  for (let at = 0; !found && at <= stem.length - MIN_WITHIN; at++) found = plain(stem.slice(at));
  for (let to = stem.length - 1; !found && to > MIN_WITHIN; to--) found = plain(stem.slice(0, to));
  return found;
}

/** The last such word decides, as it does in English: a "Hospital Canteen" is a canteen. */
export function categoryTold(words: readonly string[]): BuiltInCategory | undefined {
  const found = index
    .all(words)
    // Initials spell words by chance: "S P A Reddy".
    .filter(({ from, to }) => words.slice(from, to).some((word) => word.length > 1))
    .map(({ value }) => value);
  const plain = found.filter(({ faint }) => !faint).map(({ category }) => category);
  // A loan is a loan, whatever it bought.
  if (plain.includes('loans')) return 'loans';
  return plain.at(-1) ?? cutOff.get(words.at(-1) ?? '') ?? found.at(-1)?.category;
}
