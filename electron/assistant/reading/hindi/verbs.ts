import { matchAt } from '../phrases.ts';
import { fold, hindi, type Word } from './words.ts';

export type Act =
  | 'pay'
  | 'send'
  | 'give'
  | 'put'
  | 'take'
  | 'buy'
  | 'sell'
  | 'do'
  | 'show'
  | 'change'
  | 'add'
  | 'make'
  | 'open'
  | 'stop'
  | 'save'
  | 'want'
  | 'be'
  | 'happen'
  | 'other';

/**
 * Only an `order` ("bhar do") and a `wish` ("bharna hai") ask for anything. A `chain` ("bhar kar") takes the mood of the
 * verb after it, and a `noun` ("bharne ka") ends no clause.
 */
export type Mood = 'order' | 'wish' | 'chain' | 'past' | 'statement' | 'noun';

export interface Verb {
  act: Act;
  mood: Mood;
}

/** "Bheje" is "sent", and also how "bhejein" is often typed. */
type Form = Mood | 'stem' | 'past-or-order';

const STEMS: Partial<Record<Act | 'can' | 'aspect', string>> = {
  pay: 'bhar bhr bharwa bhrwa chuka chukwa nipta nibta भर भरवा चुका चुकवा निपटा',
  send: 'bhej bhj bhejh bej bhijwa bhejwa pahuncha pahucha lauta भेज भिजवा पहुँचा लौटा',
  put: 'daal dalwa laga lagwa डाल डलवा लगा लगवा',
  buy: 'kharid khrid karid kharidwa mangwa manga खरीद खरीदवा मँगवा मँगा',
  sell: 'bech bikwa बेच बिकवा',
  do: 'kar kr kara karwa krwa kra कर करा करवा',
  show: 'dikha dikhla dekh bata bta batla jaan nikal nikalwa samjha दिखा देख बता बतला जान निकाल समझा',
  change: 'badal bdl badl badalwa sudhar बदल बदलवा सुधार',
  add: 'jod jodh judwa जोड़ जुड़वा',
  make: 'bana banwa बना बनवा',
  open: 'khol khulwa खोल खुलवा',
  stop: 'ruk rok thahar theher chhod chhor रुक रोक ठहर छोड़',
  save: 'bacha बचा',
  other: 'hata mita likh badha ghata chala हटा मिटा लिख बढ़ा घटा चला',
  can: 'sak sk paa सक पा',
  aspect: 'rah rh chuk rakh rkh रह चुक रख',
};

const ENDINGS: Record<'latin' | 'afterConsonant' | 'afterVowel', Partial<Record<Form, string>>> = {
  latin: {
    order: 'o iye ie iyega iyo ye yiye yie en ein yen yein oge ogi enge engi yenge',
    wish: 'na ni',
    noun: 'ne',
    chain: 'ke kar',
    past: 'a i ya yi',
    'past-or-order': 'e',
    statement: 'ta te ti u un unga ungi ega egi yega yegi',
  },
  afterConsonant: {
    order: 'ो िए िएगा ियो ें ोगे ोगी ेंगे ेंगी',
    wish: 'ना नी',
    noun: 'ने',
    chain: 'के कर',
    past: 'ा ी',
    'past-or-order': 'े',
    statement: 'ता ते ती ूँ ू ूँगा ूँगी ेगा ेगी',
  },
  afterVowel: {
    order: 'ओ इए इएगा एँ ओगे ओगी एँगे एँगी',
    wish: 'ना नी',
    noun: 'ने',
    chain: 'के कर',
    past: 'या ई',
    'past-or-order': 'ए',
    statement: 'ता ते ती ऊँ ऊँगा ऊँगी एगा एगी',
  },
};

const IRREGULAR: Partial<Record<Act | 'go', Partial<Record<Form, string>>>> = {
  give: {
    stem: 'de दे',
    order: `do dijiye dijie dijiyega dijye dijiyo dijeye diyo dio dein den deo doge dogi denge dengi
      दो दीजिए दीजिएगा दियो दें दोगे दोगी देंगे देंगी`,
    wish: 'dena deni dna देना देनी',
    noun: 'dene देने',
    past: 'diya dia diye die di dii dya दिया दिए दी',
    statement: 'deta dete deti du dun dunga dungi dega degi देता देते देती दूँ दू दूँगा दूँगी देगा देगी',
  },
  take: {
    stem: 'le ले',
    order: 'lo lijiye lijie lijiyega lijye liyo lein len loge lenge लो लीजिए लीजिएगा लें लोगे लेंगे',
    wish: 'lena leni लेना लेनी',
    noun: 'lene लेने',
    past: 'liya lia liye li लिया लिए ली',
    statement: 'leta lete leti lu lun lunga lungi lega legi लेता लेते लेती लूँ लू लूँगा लूँगी लेगा लेगी',
  },
  do: {
    order: 'kijiye kijie kijiyega kijye kare kre कीजिए कीजिएगा करे',
    past: 'kiya kia kiye किया किए',
  },
  go: { order: 'jao jaiye ja जाओ जाइए जा', past: 'gaya gya gaye gayi gai gye गया गए गई' },
};

interface Inflected {
  act: Act | 'can' | 'aspect' | 'go';
  form: Form;
}

function inflect(act: Inflected['act'], stem: string, forms: Partial<Record<Form, string>>): [string, Inflected][] {
  return Object.entries(forms).flatMap(([form, endings]) =>
    endings.split(/\s+/).map((ending): [string, Inflected] => [fold(stem + ending), { act, form: form as Form }]),
  );
}

function endingsFor(stem: string): Partial<Record<Form, string>> {
  if (/[a-z]/.test(stem)) return ENDINGS.latin;
  return stem.endsWith('ा') ? ENDINGS.afterVowel : ENDINGS.afterConsonant;
}

const ALL_STEMS = Object.entries(STEMS).flatMap(([act, stems]) =>
  stems.split(' ').map((stem) => ({ act: act as Inflected['act'], stem })),
);
// Later entries win: "chuka" is the stem of "pay" before it is the past of "chuk".
const FORMS = new Map([
  ...ALL_STEMS.flatMap(({ act, stem }) => inflect(act, stem, endingsFor(stem))),
  ...ALL_STEMS.flatMap(({ act, stem }) => inflect(act, stem, { stem: '' })),
  ...Object.entries(IRREGULAR).flatMap(([act, forms]) => inflect(act as Inflected['act'], '', forms)),
]);

/** These follow another verb's stem and carry its ending: "bhej do", "kharid lo", "bhar sakte". */
const HELPING = new Set<Inflected['act']>(['give', 'take', 'put', 'go', 'can', 'aspect']);
const CURT_ORDER = hindi('bhej|bhar|kar|kr|de|bata|dikha|daal|kharid|bech|ruk, भेज|भर|कर|दे|बता|दिखा|डाल|खरीद|बेच|रुक');
const AND_THEN = hindi('ke|kar|kr|के|कर');
const FINISHED = hindi('chuka|चुका');
export const IS = hindi('hai|hain|h|he|hei|hen|hy|ho|hu|hun|है|हैं|हे|हो|हूँ|हू');
export const WAS = hindi('tha|thi|the|thay|था|थी|थे|थीं');
const I_AM = hindi('hu|hun|हूँ|हू');
const WISHING = hindi(`chahta|chahti|chahte|chahunga|chahungi|chahenge|chahata|चाहता|चाहती|चाहते|चाहूँगा|चाहूँगी|चाहेंगे,
  ki|ka|की|का kripa|krupa|kasht|कृपा|कष्ट karein|karen|kare|kijiye|karo|करें|करे|कीजिए|करो,
  mein|me|में meri|मेरी? madad|help|मदद karo|kijiye|karein|chahiye|करो|कीजिए|करें|चाहिए`);
const OUGHT = hindi('chahiye|chaiye|hoga|hogi|honge|padega|padegi|padenge|चाहिए|होगा|होगी|होंगे|पड़ेगा|पड़ेगी|पड़ेंगे');
const LET_IT_BE = hindi('jaye|jae|jaaye|jay|जाए|जाय');

/** "Bhardo" and "karlijiye" are two words. */
function inflectedAs(word: string): Inflected | undefined {
  const whole = FORMS.get(word);
  if (whole || word.length > 20) return whole;
  for (let cut = 2; cut < word.length - 1; cut++) {
    const [main, helping] = [FORMS.get(word.slice(0, cut)), FORMS.get(word.slice(cut))];
    if (main?.form === 'stem' && helping && HELPING.has(helping.act)) return helped(main, helping);
  }
  return undefined;
}

function helped({ act }: Inflected, helping: Inflected): Inflected {
  if (helping.act === 'can') return { act, form: helping.form === 'past' ? 'past' : 'order' };
  return { act, form: helping.act === 'aspect' && helping.form !== 'stem' ? 'statement' : helping.form };
}

/** The verb that starts at `from`, with its helping verbs. `isPolite` says that the message has a "please". */
export function verbAt(words: readonly Word[], from: number, isPolite: boolean): (Verb & { to: number }) | undefined {
  let verb = inflectedAs(words[from]?.word ?? '');
  if (!verb || verb.act === 'can' || verb.act === 'aspect' || verb.act === 'go') return undefined;
  const { act } = verb;
  let to = from + 1;
  const takes = (list: typeof IS): boolean => {
    const end = matchAt(words, to, list);
    to = end ?? to;
    return end !== undefined;
  };
  while (verb.form === 'stem') {
    const next = inflectedAs(words[to]?.word ?? '');
    if (takes(FINISHED)) verb = { act, form: 'past' };
    else if (takes(AND_THEN)) verb = { act, form: 'chain' };
    else if (next && HELPING.has(next.act)) [verb, to] = [helped(verb, next), to + 1];
    else break;
  }
  const { form } = verb;
  const moodOf = (): Mood => {
    if (form === 'chain') return form;
    if (form === 'wish' || form === 'noun') {
      if (takes(OUGHT)) return 'statement';
      const wishes = takes(WISHING);
      if (takes(WAS)) return wishes ? 'wish' : 'statement';
      return takes(IS) || wishes ? 'wish' : form;
    }
    if (form === 'past' && takes(LET_IT_BE)) return 'order';
    if (takes(WAS)) return 'past';
    // "Bhar sakte ho" asks; "bhar sakta hoon" only wonders.
    if (takes(I_AM)) return form === 'past' ? form : 'statement';
    const goesOn = takes(IS);
    if (form === 'past-or-order') return isPolite && !goesOn ? 'order' : 'past';
    if (form !== 'stem') return form;
    return !goesOn && (to > from + 1 || matchAt(words, from, CURT_ORDER) || !FORMS.has(words[from]?.word ?? ''))
      ? 'order'
      : 'past';
  };
  const mood = moodOf();
  return { act, mood, to };
}
