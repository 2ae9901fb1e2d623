import { billerNamed } from '../../../../shared/banks/billers.ts';
import { KNOWN_BANKS } from '../../../../shared/banks/known-banks.ts';
import type { Token } from '../phrases.ts';
import { fold, isDevanagari } from './spelling.ts';

function table(list: string): ReadonlyMap<string, string> {
  return new Map(
    list.split(',').flatMap((entry) => {
      const [latin = '', ...spellings] = entry.trim().split(/\s+/);
      return spellings.map((spelling): [string, string] => [fold(spelling), latin]);
    }),
  );
}

/** The words of billers' and banks' names. They are listed, since by sound alone "जया" would be Jio. */
const NAME_WORDS = table(`Airtel एयरटेल एअरटेल ऐयरटेल एरटेल एयर्टेल एयरटैल, Air एयर, Tel टेल, Jio जियो जिओ, Vodafone वोडाफ़ोन,
  Idea आइडिया, Bharti भारती, Reliance रिलायंस, Adani अडानी अदानी अडाणी अदाणी, Tata टाटा, Power पावर पॉवर पवर,
  Electricity इलेक्ट्रिसिटी, Torrent टोरेंट टॉरेंट, BEST बेस्ट, Mahavitaran महावितरण, Rajdhani राजधानी, Yamuna यमुना,
  BESCOM बेस्कॉम बेसकॉम, Noida नोएडा, ACT एक्ट, Fibernet फ़ाइबरनेट, Fiber फ़ाइबर, Xstream एक्सट्रीम, Hathway हैथवे हाथवे,
  Excitel एक्साइटेल, Mahanagar महानगर, Gas गैस, Indraprastha इंद्रप्रस्थ, Total टोटल, Gujarat गुजरात, GAIL गेल,
  Sabarmati साबरमती, Indane इंडेन, Bharat भारत, Delhi दिल्ली, Jal जल, Board बोर्ड, Play प्ले, Sky स्काई, Dish डिश, Sun सन,
  Direct डायरेक्ट, Digital डिजिटल, Life लाइफ़, Max मैक्स, Bajaj बजाज, Allianz आलियांज़, Star स्टार, Health हेल्थ,
  Prudential प्रूडेंशियल, Lombard लोम्बार्ड, Finance फ़ाइनेंस, Finserv फ़िनसर्व, Capital कैपिटल, Muthoot मुथूट,
  State स्टेट, Bank बैंक, of ऑफ़, India इंडिया, Axis एक्सिस ऐक्सिस, Kotak कोटक, Punjab पंजाब, National नेशनल,
  Baroda बड़ौदा, Canara केनरा, Union यूनियन`);

const LETTERS = table(`A ए, B बी, C सी, D डी, E ई, F एफ़, G जी, H एच, I आई आय, J जे, K के, L एल, M एम, N एन, O ओ, P पी,
  Q क्यू, R आर, S एस, T टी, U यू, V वी, W डब्ल्यू, X एक्स, Y वाई, Z ज़ेड`);
const LONGEST_FIRST = [...LETTERS.keys()].sort((a, b) => b.length - a.length);
const ABBREVIATIONS = new Set('EMI FD RD PPF IFSC UPI NEFT IMPS RTGS DTH LPG OTP SIP ATM KYC'.split(' '));
const BANKS = new Set(KNOWN_BANKS.flatMap(({ name, aliases }) => [name, ...aliases]).map((name) => name.toLowerCase()));
const MAX_WORDS = 6;

/** "बीएसएनएल" is "BSNL". */
function spelledOut(word: string): string | undefined {
  if (word === '') return '';
  const letter = LONGEST_FIRST.find((name) => word.startsWith(name));
  const rest = letter === undefined ? undefined : spelledOut(word.slice(letter.length));
  return letter === undefined || rest === undefined ? undefined : `${LETTERS.get(letter) ?? ''}${rest}`;
}

/** The known biller, bank or abbreviation that is written at `from`, wholly or partly in Devanagari. */
export function properNameAt(words: readonly Token[], from: number): { english: string; to: number } | undefined {
  const latin: string[] = [];
  let found: { english: string; to: number } | undefined;
  for (const { kind, text, word } of words.slice(from, from + MAX_WORDS)) {
    if (kind !== 'word' || word.length > 30) break;
    const part = isDevanagari(text) ? (NAME_WORDS.get(word) ?? spelledOut(word)) : text;
    if (part === undefined) break;
    const to = from + latin.push(part);
    const [spaced, joined] = [latin.join(' '), latin.join('')];
    const bank = [spaced, joined].find((name) => BANKS.has(name.toLowerCase()) || ABBREVIATIONS.has(name));
    const english = billerNamed(joined)?.name ?? bank;
    if (english !== undefined) found = { english, to };
  }
  return found;
}
