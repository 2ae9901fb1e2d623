import { fold } from './spelling.ts';

/** Each number's spellings stand at its index. Those that differ only by {@link fold} are listed once. */
const ZERO_TO_NINETY_NINE = `शून्य ज़ीरो shunya, एक ek ik, दो do, तीन teen, चार chaar, पाँच paanch paach panj pach,
  छह छः छे छै छ chhah chhe chheh, सात saat, आठ aath, नौ nau, दस das dus,
  ग्यारह ग्यारा gyarah gyara giyarah, बारह बारा barah bara, तेरह terah, चौदह चौदा chaudah chauda chodah choda,
  पंद्रह पंद्रा पंदरह pandrah pandra pandarah pandhra, सोलह सोला solah sola, सत्रह सतरह सत्रा satrah satra satarah,
  अठारह अट्ठारह अठारा atharah athara athrah, उन्नीस unnis, बीस bees,
  इक्कीस ikkis ekkis, बाईस बाइस bais baees, तेईस teis teees, चौबीस chaubis chobis, पच्चीस पचीस pachchis pachis paccis,
  छब्बीस chhabbis, सत्ताईस sattais, अट्ठाईस अठाईस atthais, उनतीस उनत्तीस untis unatis, तीस tees,
  इकतीस इकत्तीस iktis ikatis, बत्तीस battis, तैंतीस तेंतीस taintis tentis tetis, चौंतीस chauntis chautis chontis,
  पैंतीस paintis pentis, छत्तीस chhattis, सैंतीस saintis sentis, अड़तीस adtis artis, उनतालीस उनचालीस untalis unchalis,
  चालीस chalis, इकतालीस iktalis, बयालीस बियालीस bayalis byalis, तैंतालीस तिरालीस taintalis tentalis tiralis,
  चौवालीस चवालीस चौंवालीस chauvalis chavalis chaualis, पैंतालीस paintalis pentalis, छियालीस छयालीस chhiyalis chhayalis,
  सैंतालीस saintalis sentalis, अड़तालीस adtalis artalis, उनचास उनन्चास unchas unanchas, पचास पच्चास pachas pachchas paccas,
  इक्यावन ikyavan ekyavan ikkavan, बावन bavan, तिरपन तिरेपन tirpan tirepan, चौवन चौअन chauvan chauan, पचपन pachpan,
  छप्पन chhappan, सत्तावन sattavan, अट्ठावन अठावन atthavan, उनसठ unsath, साठ saath,
  इकसठ iksath, बासठ basath, तिरसठ तिरेसठ tirsath tiresath, चौंसठ chaunsath chausath, पैंसठ painsath pensath,
  छियासठ chhiyasath, सड़सठ सरसठ sadsath sarsath, अड़सठ adsath arsath, उनहत्तर unhattar, सत्तर sattar,
  इकहत्तर ikhattar ikahattar, बहत्तर bahattar, तिहत्तर tihattar, चौहत्तर chauhattar,
  पचहत्तर पिचहत्तर पछत्तर pachhattar pichhattar pachahattar, छिहत्तर chhihattar, सतहत्तर satahattar satattar,
  अठहत्तर athhattar athahattar, उन्यासी उनासी unyasi unasi, अस्सी assi,
  इक्यासी ikyasi, बयासी bayasi, तिरासी tirasi, चौरासी chaurasi, पचासी पिचासी pachasi pichasi, छियासी chhiyasi,
  सत्तासी सतासी sattasi, अट्ठासी अठासी atthasi, नवासी navasi, नब्बे nabbe,
  इक्यानवे इक्यानबे ikyanave ikyanve ikyanbe, बानवे बानबे बयानवे banave banve banbe, तिरानवे तिरानबे tiranave tiranve tiranbe,
  चौरानवे चौरानबे chauranave chauranve chauranbe, पचानवे पचानबे पंचानबे pachanave pachanve pachanbe,
  छियानवे छियानबे chhiyanave chhiyanve chhiyanbe, सत्तानवे सत्तानबे sattanave sattanve sattanbe,
  अट्ठानवे अट्ठानबे अठानवे atthanave atthanve atthanbe, निन्यानवे निन्यानबे ninyanave ninyanve ninyanbe`;

function table<Value>(rows: [spellings: string, value: Value][]): ReadonlyMap<string, Value> {
  return new Map(
    rows.flatMap(([spellings, value]) =>
      spellings
        .trim()
        .split(/\s+/)
        .map((spelling) => [fold(spelling), value]),
    ),
  );
}

export const COUNTS = table([
  ...ZERO_TO_NINETY_NINE.split(',').map((spellings, value): [string, number] => [spellings, value]),
  ...`वन:1 थ्री:3 फ़ोर:4 फ़ाइव:5 सिक्स:6 सेवन:7 एट:8 नाइन:9 टेन:10 फ़िफ़्टीन:15 ट्वेंटी:20 थर्टी:30 फ़ोर्टी:40 फ़िफ़्टी:50`
    .split(' ')
    .map((entry): [string, number] => [entry.split(':')[0] ?? '', Number(entry.split(':')[1])]),
  ['डेढ़ डेड़ dedh ded derh dhedh dhed', 1.5],
  ['ढाई अढ़ाई dhai dhayi dhaai adhai', 2.5],
  ['आधा आधे आधी aadha aadhe aadhi', 0.5],
]);

/** What each adds to the number after it. With none after it, that number is one: "sawa lakh". */
export const FRACTIONS = table([
  ['सवा sawa', 0.25],
  ['साढ़े साड़े saadhe saade sarhe', 0.5],
  ['पौने पौन पौना paune pone paun pauna', -0.25],
]);

export const SCALES = table([
  ['सौ sau sou हंड्रेड hundred', 'hundred'],
  ['हज़ार हज्जार hazaar hzar hazr hjr थाउज़ेंड thousand k', 'thousand'],
  ['लाख lakh lac lakhs lacs', 'lakh'],
  ['करोड़ karod karor crore cr', 'crore'],
]);

export const UNITS = table([
  [
    `₹ rs inr rupee rupees rupaye rupay rupaya rupaiya rupaiye rupye rupya rupiya rupiye rupe rupae rp rps rpy
    रुपये रुपया रुपयों रुपय रुपे रुपैया रुपीस रुपीज़ रु`,
    'rupees',
  ],
  ['$ dollar dollars डॉलर', 'dollars'],
  ['€ euro euros यूरो', 'euros'],
  ['£ pound pounds पाउंड', 'pounds'],
  ['paise paisa पैसे पैसा', 'paise'],
  ['g gm gms gram grams ग्राम', 'grams'],
  ['mg milligram मिलीग्राम', 'mg'],
  ['kg kilo किलो', 'kg'],
  ['tola tole तोला तोले', 'tola'],
]);
