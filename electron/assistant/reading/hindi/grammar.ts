import type { Phrases } from '../phrases.ts';
import { entries } from './glossary.ts';
import { hindi } from './words.ts';

const KA = 'ka|ki|ke|k|kaa|का|की|के';
const KE = 'ke|k|के';
const MEIN = 'mein|me|mei|mai|main|m|में|मे|मैं';
const SE = 'se|से';
const HAI = 'hai|hain|h|he|ho|है|हैं|हो';
const NAHI = 'nahi|nahin|nhi|nhin|nai|nahe|नहीं|नही';
const GAYA = 'gaya|gya|gaye|gye|gayi|gai|गया|गए|गई';
const DO = 'do|de|dena|dijiye|dein|दो|दे|देना|दीजिए|दें';
const LAST = 'pichhle|pichhla|pichhli|pichle|last|gaye|पिछले|पिछला|पिछली|लास्ट';
const THIS = 'is|iss|isi|this|इस|इसी';
const MONTH = 'mahine|mahina|mahinon|mhine|maah|month|महीने|महीना|महीनों|माह|मंथ';
const WEEK = 'hafte|hafta|hafton|saptah|week|हफ़्ते|हफ़्ता|हफ़्तों|सप्ताह|वीक';
const YEAR = 'saal|varsh|year|साल|वर्ष';
const TIME = 'baar|dafa|time|बार|दफ़ा';
const AS_MUCH = 'jitna|jitne|jitni|jaisa|jaise|jtna|जितना|जितने|जितनी|जैसा|जैसे';
const PAID = 'bhara|bhare|diya|diye|bheja|bheje|kiya|भरा|भरे|दिया|दिए|भेजा|भेजे|किया? tha|the|था|थे?';
const WALA = 'wala|wale|wali|waala|vala|वाला|वाले|वाली';
const ELSEWHERE = 'kahin|kahi|कहीं|कही';

function asBefore(when: string): string {
  return `${when} ${KE}|ki|की? ${AS_MUCH}|barabar|tarah|बराबर|तरह ${PAID}, ${AS_MUCH} ${when} ${PAID},
    ${when} ${WALA}|${KA} hi|ही? amount|rakam|अमाउंट|रकम`;
}

/** Postpositions, by the English preposition that does their job. */
export const POSTPOSITIONS = entries(`to: ko|को, ${KE} naam|नाम par|pe|पर|पे, ${KE} account|khate|खाते|अकाउंट ${MEIN},
    ${KE} saving|savings|bank|बैंक account|khate|खाते|अकाउंट ${MEIN};
  from: ${SE}, ${MEIN} ${SE}, ${KE} zariye|through|dwara|ज़रिए|द्वारा, dwara|द्वारा; of: ${KA}; in: ${MEIN};
  on: par|pe|pr|पर, ${KE} upar|ऊपर; for: ${KE} liye|lie|liy|lye|waste|लिए|वास्ते, keliye|kliye|केलिए|hetu|हेतु;
  by: tak|तक, ${SE}|${KE} pehle|pahle|phle|पहले; as: ${KE} roop|taur|रूप|तौर ${MEIN}|par|pe|पर; with: ${KE} saath|साथ;
  about: ${KE} bare|baare|बारे ${MEIN}; agent: ne|ने; one: ${WALA};
  instead: ki|ke|की|के jagah|bajay|bajaye|badle|जगह|बजाय|बदले; except: ko|को chhodkar|chhodke|छोड़कर,
    ko|को chhod|छोड़ kar|ke|कर|के, ${KE} alawa|siwa|siway|अलावा|सिवा|सिवाय, chhodkar|chhodke|छोड़कर`);

export type Particle =
  | 'filler'
  | 'please'
  | 'me'
  | 'my'
  | 'it'
  | 'subject'
  | 'join'
  | 'or'
  | 'not'
  | 'dont'
  | 'na'
  | 'if'
  | 'to'
  | 'relative'
  | 'ask'
  | 'later'
  | 'period'
  | 'vague'
  | 'share'
  | 'all'
  | 'again'
  | 'ordinal'
  | 'correction'
  | 'reply'
  | 'reported'
  | 'complaint'
  | 'elsewhere'
  | 'fraud';

const PARTICLES: Record<Particle, string> = {
  filler: `: zara|jara|zra|ज़रा|abhi|अभी|ab|अब|jaldi|जल्दी|turant|तुरंत|fatafat|फटाफट|fauran|फ़ौरन ${SE}?, bhi|भी|hi|ही|ji|जी|bas|बस,
    yaar|yar|yr|यार|arey|are|arre|अरे|oye|suno|suniye|sun|सुनो|सुनिए|beta|बेटा|sahab|saheb|साहब|mahoday|महोदय|सर|boss,
    achha|accha|acha|अच्छा|chalo|चलो|sirf|keval|सिर्फ़|केवल|zaroor|ज़रूर|pehle|pahle|पहले|wapas|wapis|वापस|वापिस|ऑनलाइन,
    aap|आप|tum|तुम|tu|तू|kul|कुल, abhi|अभी tak|तक, ab|अब tak|तक, ek|एक ${TIME}, ek|एक kaam|काम karo|kar|kijiye|करो|कीजिए,
    ho|हो sake|सके to|toh|तो, agar|अगर ho|हो sake|सके to|toh|तो?, aaj|आज hi|ही, isi|इसी waqt|samay|वक्त|समय,
    sabse|सबसे pehle|pahle|पहले, ${NAHI}|warna|varna|वरना to|toh|तो, bhool|bhul|भूल mat|मत jana|जाना, mat|मत bhoolna|भूलना,
    bhoolna|भूलना mat|मत|${NAHI}, koi|कोई|kuch|kuchh|कुछ, haal|हाल hi|ही? ${KE}|${MEIN}, ek|एक saath|साथ, फिनपायलट|udhaar|उधार|ki|कि|aapse|आपसे|maar|मार, nivedan|anurodh|vinti|request|निवेदन|अनुरोध|विनती ${HAI},
    agar|yadi|अगर|यदि aapko|आपको? koi|कोई? takleef|kasht|dikkat|pareshani|तकलीफ़|कष्ट|दिक्कत|परेशानी na|न|ना ho|हो to|toh|तो?,
    agar|yadi|अगर|यदि sambhav|possible|संभव ho|हो to|toh|तो?, yaad|याद ${SE}`,
  please: ': kripya|kripaya|krupya|krpya|कृपया|कृप्या, kripa|meherbani|meharbani|कृपा|मेहरबानी karke|करके',
  me: `me: mujhe|muje|mujhko|mjhe|hame|hamein|humein|humko|hamko|मुझे|मुझको|हमें|हमको|mereko, mere|मेरे ko|को,
    mere|hamare|मेरे|हमारे liye|लिए`,
  my: `my: mera|mere|meri|mra|apna|apne|apni|hamara|hamare|hamari|मेरा|मेरे|मेरी|अपना|अपने|अपनी|हमारा|हमारे|हमारी,
    mere|hamare|मेरे|हमारे paas|पास`,
  it: `it: ise|isko|ye|yeh|wo|woh|vo|voh|is|iss|us|iska|uska|iski|uski|इसे|इसको|यह|ये|वह|वो|इस|उस|इसका|उसका|इसकी|उसकी;
    him: use|usko|usse|unko|unhe|unhein|inko|उसे|उसको|उनको|उन्हें|इनको, uske|unke|उसके|उनके account|khate|खाते|अकाउंट ${MEIN}`,
  subject: `I: maine|mene|mainne|humne|hamne|hum|मैंने|हमने|हम, main|mai|मैं ne|ने; you: aapne|tumne|tune|आपने|तुमने;
    he: usne|unhone|kisne|उसने|उन्होंने|किसने, kisi|किसी ne|ने`,
  join: `and: aur|or|और|evam|tatha|एवं|तथा|एंड, saath|साथ hi|ही|${MEIN}; then: phir|fir|फिर, uske|iske|उसके|इसके baad|बाद;
    but: lekin|magar|लेकिन|मगर|isliye|इसलिए|kyunki|kyonki|kyuki|क्योंकि|warna|वरना`,
  or: 'or: ya|या|athva|अथवा, ya|या phir|fir|फिर',
  not: `no: ${NAHI}`,
  dont: `: mat|mt|मत|bina|बिना, zaroorat|jarurat|ज़रूरत ${NAHI}, mazak|mazaak|मज़ाक, mana|मना`,
  na: ': na|naa|न|ना',
  if: `: agar|agr|yadi|jab|tab|tabhi|shayad|अगर|यदि|जब|तब|तभी|शायद, jaise|जैसे hi|ही, maan|मान lo|lijiye|लो|लीजिए,
    aate|hote|milte|girte|आते|होते|मिलते|गिरते hi|ही, aane|hone|milne|girne|आने|होने|मिलने|गिरने par|pe|पर|पे, soch|सोच`,
  to: ': to|toh|तो',
  relative: ': jo|जो|jitne|जितने',
  ask: `whether: kya|क्या; or not: ya|ki|या|कि ${NAHI}; how much: kitna|kitne|kitni|ktna|kitta|kitnaa|कितना|कितने|कितनी;
    when: kab|kb|कब tak|तक?; why: kyun|kyu|kyon|क्यों|क्यूँ; how: kaise|kese|kaisey|कैसे|tarika|तरीका;
    which: kaun|kon|कौन sa|se|si|सा|से|सी?, konsa|konse|kaunse|kis|kin|kisko|kise|कौनसा|कौनसे|किस|किन|किसको|किसे;
    where: kahan|kaha|kidhar|कहाँ|किधर`,
  later: `tomorrow: kal|kl|कल|parso|parson|परसों|narso;
    later: baad|बाद ${MEIN}?, ${KE} baad|बाद, shaam|raat|subah|dopahar|शाम|रात|सुबह|दोपहर, thodi|थोड़ी der|देर, kabhi|कभी,
      agle|agla|agli|अगले|अगला|अगली ${MONTH}|${WEEK}|${YEAR}|${TIME}|din|दिन?, ${MONTH} ${KE} ant|aakhir|end|अंत|आखिर,
      somvar|mangalvar|budhvar|guruvar|shukravar|shanivar|ravivar|itvar|सोमवार|मंगलवार|बुधवार|गुरुवार|शुक्रवार|शनिवार|रविवार|इतवार,
      diwali|holi|dhanteras|rakhi|eid|दिवाली|दीवाली|होली|धनतेरस|राखी|ईद par|pe|पर|पे, ${KE}|wale|वाले din|दिन, शेड्यूल,
      pehli|pahli|पहली tareekh|tarik|तारीख, due|ड्यू date|डेट par|pe|ko|पर|को;
    every month: har|हर ${MONTH}|${WEEK}|${YEAR}|${TIME}|din|roz|दिन|रोज़?, roz|rozana|रोज़|रोज़ाना, apne|अपने aap|आप`,
  period: `today: aaj|आज; this month: ${THIS} ${MONTH}; last month: ${LAST} ${MONTH}; this week: ${THIS} ${WEEK};
    last week: ${LAST} ${WEEK}; this year: ${THIS} ${YEAR}; last year: ${LAST} ${YEAR}`,
  vague: `: lagbhag|kareeb|takriban|andazan|लगभग|करीब|तकरीबन|thoda|thode|थोड़ा|थोड़े, aaspaas|आसपास, aas|आस paas|पास,
    ${KE} aas|kareeb|lagbhag|आस|करीब|लगभग paas|पास?, zyada|jyada|jada|adhik|kam|ज़्यादा|अधिक|कम, ${SE} zyada|jyada|kam|upar|ज़्यादा|कम|ऊपर,
    pratishat|percent|प्रतिशत|परसेंट|dugna|दुगना|guna|गुना|baant|बाँट`,
  share: `in full: poora|poore|poori|पूरा|पूरे|पूरी|फुल,
      ${AS_MUCH}|jo|जो bhi|भी? bill|बिल? due|baki|bakaya|aaya|banta|bana|ड्यू|बाकी|बकाया|आया|बनता|बना ${HAI}?,
      ${AS_MUCH}|jo|जो bhi|भी? ${HAI}, ${AS_MUCH} bhi|भी? bill|बिल ${HAI};
    the minimum: kam|कम ${SE} kam|कम;
    the same as last month: ${asBefore(`${LAST} ${MONTH}`)};
    the same as last time: ${asBefore(`${LAST} ${TIME}`)}, ${asBefore('pehle|pahle|hamesha|पहले|हमेशा')};
    that much: utna|utne|utni|itna|itne|उतना|उतने|उतनी|इतना|इतने`,
  all: 'all: sab|sabhi|saare|saara|saari|sare|सब|सभी|सारे|सारा|सारी kuch|कुछ?; both: dono|donon|दोनों|दोनो',
  again: `again: phir|fir|फिर ${SE}, dobara|dubara|firse|phirse|दोबारा|दुबारा|फिरसे, ek|एक ${TIME} aur|phir|और|फिर, wahi|vahi|वही`,
  ordinal: `first: pehla|pahla|pehli|pahli|phla|पहला|पहली|फ़र्स्ट, pehle|pahle|upar|पहले|ऊपर ${WALA};
    second: doosra|doosre|doosri|dusara|दूसरा|दूसरे|दूसरी|सेकंड; third: teesra|teesre|teesri|तीसरा|तीसरे|तीसरी;
    fourth: chautha|chauthe|chauthi|चौथा|चौथे|चौथी; fifth: panchva|panchvan|panchve|panchvi|पाँचवाँ|पाँचवा|पाँचवें|पाँचवीं;
    last: aakhri|aakhiri|antim|आखिरी|आखरी|अंतिम|pichhle|pichhla|pichhli|पिछले|पिछला|पिछली|लास्ट, neeche|niche|नीचे ${WALA}`,
  correction: 'sorry: matlab|मतलब|balki|बल्कि, mera|मेरा matlab|मतलब, maaf|माफ़ karna|kijiye|karo|करना|कीजिए|करो',
  reply: `yes: haan|han|haa|haanji|hanji|bilkul|हाँ|हा|बिल्कुल|बिलकुल|यस, theek|thik|sahi|ठीक|सही ${HAI}?;
    thanks: dhanyavad|dhanyawad|dhanyabad|shukriya|sukriya|aabhar|धन्यवाद|शुक्रिया|आभार|थैंक्स|थैंक्यू|badhiya|बढ़िया|alvida|अलविदा,
      थैंक यू, bahut|bohot|बहुत bahut|bohot|बहुत? dhanyavad|shukriya|badhiya|achha|धन्यवाद|शुक्रिया|बढ़िया|अच्छा,
      aapka|आपका bahut|बहुत? bahut|बहुत? dhanyavad|shukriya|धन्यवाद|शुक्रिया;
    hello: namaste|namaskar|pranam|salaam|adaab|नमस्ते|नमस्कार|प्रणाम|सलाम|हेलो|हैलो|हाय|सुप्रभात|suprabhat, ram|राम ram|राम,
      kaise|kaisi|कैसे|कैसी ho|hain|हो|हैं, kya|क्या haal|हाल ${HAI}?, sat sri|shri akal;
    help: madad|sahayata|मदद|सहायता|हेल्प, kya|क्या kya|क्या? kar|कर sakte|sakti|sakta|सकते|सकती|सकता ${HAI}|hu|हूँ?,
      tum|aap|तुम|आप kaun|kon|कौन ${HAI};
    stop: rehne|rahne|rhne|rehn|jaane|रहने|जाने ${DO}, rehnedo|rahnedo, bas|बस karo|kar|kijiye|करो|कीजिए, ${NAHI} chahiye|चाहिए;
    carry on: aage|आगे badho|badhiye|chalo|बढ़ो|बढ़िए|चलो, jaari|जारी rakho|rakhiye|rakhein|रखो|रखिए|रखें;
    I do not know: pata|maloom|पता|मालूम ${NAHI}`,
  reported: `: bola|bole|boli|bolo|bol|boliye|kaho|keh|kehna|kehta|kehti|kehte|bolna|poochho|puchha|pooch,
    बोला|बोले|बोली|बोलो|बोल|बोलिए|कहा|कहो|कह|कहना|कहता|कहती|कहते|बोलना|पूछो|पूछा|पूछ, ne|ने kaha, yaad|याद|रिमाइंडर`,
  complaint: `: फ़ेल|atak|atka|atke|अटक|अटका|अटके|रिफ़ंड|shikayat|शिकायत, galti|गलती ${SE}, phas|phans|फँस ${GAYA},
    kat|kt|कट ${GAYA}, do|दो ${TIME} kat|kata|kate|कट|कटा|कटे`,
  elsewhere: `elsewhere: ${ELSEWHERE} aur|और ${SE}?, cash|nakad|कैश|नकद ${MEIN}|${SE}, doosre|दूसरे app|bank|ऐप|बैंक ${SE}`,
  fraud: `: dhokha|dhoka|dhokhadhadi|dhokadhadi|thagi|thag|froud|ghotala|chori|chura|chuna|chuuna,
    धोखा|धोका|धोखाधड़ी|ठगी|ठग|ठगा|फ़्रॉड|स्कैम|घोटाला|चोरी|चुरा|चूना|हैक, hack ho|kar, loot|लूट liya|liye|लिया|लिए,
    otp|pin|password|cvv|ओटीपी|पिन|पासवर्ड ... diya|di|maanga|maang|poochha|दिया|दी|माँगा|माँग|पूछा,
    kisi|किसी ne|ने ... nikal|nikale|uda|निकाल|निकाले|उड़ा, paise|paisa|पैसे|पैसा gayab|ud|गायब|उड़,
    transaction|ट्रांज़ैक्शन|ट्रांज़ेक्शन maine|मैंने ${NAHI}, maine|मैंने ... transaction|ट्रांज़ैक्शन|ट्रांज़ेक्शन ${NAHI}`,
};

export const PARTICLE_ENTRIES = Object.entries(PARTICLES).flatMap(([role, list]) =>
  entries(list).map(([english, phrases]): [Particle, string, Phrases] => [role as Particle, english, phrases]),
);

/** Verbs of what happened, or will, that nobody is asked to do. */
export const HAPPENED = hindi(`hua|hue|hui|huwa|हुआ|हुए|हुई|${GAYA}|kata|kate|mila|mile|mili|pahuncha|pahunche|pahucha,
  कटा|कटे|मिला|मिले|मिली|पहुँचा|पहुँचे, ho|mil|pahunch|हो|मिल|पहुँच ${GAYA}|chuka|chuki|चुका|चुकी`);
export const COMES = hindi(`aaya|aaye|aayi|aai|aaega|aayega|aayegi|hoga|hogi|honge|hota|hoti|hote|lagta|lagega|lagenge,
  bacha|bache|bachi|pada|pade|padi|आया|आए|आई|आएगा|आएगी|होगा|होगी|होंगे|होता|होती|होते|लगता|लगेगा|लगेंगे|बचा|बचे|बची|पड़ा|पड़े|पड़ी,
  aa|आ ${GAYA}|chuka|चुका, ho|aa|ja|chal|हो|आ|जा|चल raha|rahe|rahi|rha|rhe|jaye|jaega|jayega|रहा|रहे|रही|जाए|जाएगा,
  bacha|bache|बचा|बचे hua|hue|हुआ|हुए`);
export const WANTED = hindi('chahiye|chaiye|chahie|chahye|चाहिए');
export const FIND_OUT = hindi(
  'pata|maloom|पता|मालूम karo|kar|karna|karke|kijiye|karein|lagao|करो|कर|करना|करके|कीजिए|करें|लगाओ',
);
/** With "karna", these mean "pay". */
export const DEPOSIT = hindi('jama|jma|ada|जमा|अदा');
export const PLEASE = hindi('kripya|kripaya|krupya|कृपया|कृप्या|please|pls|plz|प्लीज़');

/** A number before one of these is a time, by the English for it. */
export const AFTER_A_TIME = entries(`on the 5th: tareekh|tarik|tarikh|taarik|date|तारीख; at 5 pm: baje|बजे;
  days: din|dino|dinon|दिन|दिनों; weeks: ${WEEK}; months: ${MONTH}; years: ${YEAR}; hours: ghante|ghanta|घंटे|घंटा;
  minutes: minute|min|minat|मिनट; times: baar|dafa|बार|दफ़ा`);

export const RELATION = hindi(`bhai|bhaiya|bhaiyya|bro|behen|behan|bahan|didi|dost|beta|bete|beti|patni|biwi|pati,
  pota|pote|poti|nati|natin|bhatije|bhatiji|bhanje|bhanji|bahu|damad|saheli|padosi|chacha|mausi|bua|bhabhi,
  पोता|पोते|पोती|नाती|नातिन|भतीजे|भतीजी|भांजे|भांजी|बहू|दामाद|सहेली|पड़ोसी|चाचा|मौसी|बुआ|भाभी,
  भाई|भैया|बहन|दीदी|दोस्त|बेटा|बेटे|बेटी|पत्नी|बीवी|पति`);

/** Given names that are also words of the language. Before "ko" or a surname they are names. */
export const GIVEN_NAME =
  /^(?:abhi|zara|sona|diya|dia|meera|mira|bharti|badal|das+|daas|dass|kripa|lena|beena|bina|karen|sara|sarah|tina|teena|ram|chandi|raat|sun|अभी|ज़रा|सोना|दीया|दिया|मीरा|भारती|बादल|दास|बीना|सारा)$/iu;
export const SURNAME =
  hindi(`khan|sharma|verma|singh|kaur|kumar|kumari|gupta|patel|shah|mehta|jain|joshi|yadav|nair|iyer,
  reddy|rao|das|roy|sen|mishra|pandey|tiwari|agarwal|kapoor|malhotra|desai|ali|sheikh|ahmed|devi|mirza|chauhan|saxena,
  खान|शर्मा|वर्मा|सिंह|कौर|कुमार|कुमारी|गुप्ता|पटेल|शाह|मेहता|जैन|जोशी|यादव|मिश्रा|पांडे|तिवारी|अग्रवाल|कपूर|देवी`);

/** Spellings that are English words or names too, and so no sign that a message is in Hindi. */
export const ALSO_ENGLISH = new Set(
  `ab abhi account ada agar ai app are at aye az bad badal balans balence banana band bank bass beena bees beta bharti bil bill
  bina bola bole boll boss cash char che chek chk chore cvv dale dali dam das date de dee delete deli delia den dena desk
  di dia die diya dna do due dun dunn fir fla fone h ha hack hal hall han he hen hi ho hue hui hum hun hy iq is iss
  jab jan jana jane janie janna jannie jo jodi jodie k kara karate karen kari kate keen kia kin kiss last le lee
  lelia lena leta li lizzie lo loge loon lu m mai main maine manga manna mat matlab matt me meera mere min minute mile
  mira mm month mt na nam or orr otp par parr parson password percent phone pin pmt pooch pymt pr pure puree q qa ram rat
  rate roku rook rookie saab salaam sara saree sari sat sham sona soon sun tab teen tees the thee this time
  tin to transaction tune upi us use uss vale wale week yaar ye year yr zane zara`.split(/\s+/),
);
