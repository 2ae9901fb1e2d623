import type { Phrases } from '../phrases.ts';
import { hindi } from './words.ts';

/** Entries between semicolons: the English, then after a colon the phrases that mean it. */
export function entries(list: string): [english: string, phrases: Phrases][] {
  return list.split(';').map((entry) => {
    const [english = '', spellings = ''] = entry.split(':');
    return [english.trim(), hindi(spellings)];
  });
}

/** Words with a plain English equivalent, among them English words written in Devanagari. */
export const GLOSSARY = entries(`
  bill: बिल|बिल्ल|बिलों|बिल्स|bil|bilon|billo, do|teen|char|दो|तीन|चार bill|बिल; electricity: bijli|bijlee|bijali|bijly|bijri|बिजली|इलेक्ट्रिसिटी|विद्युत|लाइट|करंट;
  water: paani|पानी|वाटर; gas: गैस|गेस; cylinder: सिलेंडर|सिलिंडर; mobile: मोबाइल|मोबाईल|मोबिल; phone: फ़ोन|fone|टेलीफ़ोन|telephone;
  internet: इंटरनेट|नेट; broadband: ब्रॉडबैंड; wifi: वाईफ़ाई, वाई फ़ाई; fiber: फ़ाइबर; postpaid: पोस्टपेड; prepaid: प्रीपेड;
  tv: टीवी; dish: डिश; cable: केबल; insurance: बीमा|बीमे|इंश्योरेंस|इन्शुरन्स|bima|bime; premium: प्रीमियम; policy: पॉलिसी;
  loan: लोन|कर्ज़|karz|karza; emi: किस्त|किश्त|kist|kisht; rent: किराया|किराए|रेंट|kiraya|kiraye; fees: फ़ीस;
  maintenance: मेंटेनेंस; school: स्कूल; credit: क्रेडिट; debit: डेबिट; card: कार्ड|काड;
  gold: sona|sone|सोना|सोने|गोल्ड|स्वर्ण; digital: डिजिटल; silver: chandi|चाँदी; jewellery: zevar|gehne|gehna|ज़ेवर|गहने|गहना;
  ring: anguthi|अँगूठी; chain: चेन; shares: शेयर; price: bhav|bhao|daam|keemat|rate|भाव|दाम|कीमत|रेट;
  account: khata|khate|khaton|खाता|खाते|खातों|अकाउंट|एकाउंट|अकाउन्ट|अकौंट; savings: bachat|बचत|सेविंग|सेविंग्स|सेविंग्ज़;
  salary: सैलरी|सेलरी|वेतन|तनख्वाह|tankhwah|tankha; current: chalu|चालू; bank: बैंक;
  money: paisa|paise|paison|pese|pesa|rupaye|rupay|rupye|पैसा|पैसे|पैसों|रुपये|रुपया|मनी; amount: rakam|rashi|रकम|राशि|अमाउंट;
  balance: बैलेंस|बेलेंस|बैलेन्स|बैलंस|बैलैंस|बलेंस|balence|balans, shesh|शेष rashi|राशि?, jama|जमा rashi|राशि;
  transactions: ट्रांज़ैक्शन|ट्रांज़ेक्शन|ट्रांज़ैक्शंस|ट्रांसेक्शन|ट्रांजक्शन|लेनदेन|lenden, len|लेन den|देन;
  statement: स्टेटमेंट|विवरण; mini: मिनी; passbook: पासबुक; history: हिस्ट्री; receipt: raseed|रसीद;
  spending: kharch|kharcha|kharche|kharchon|kharach|khrch|khrcha|खर्च|खर्चा|खर्चे|खर्चों|ख़रच|udaya|udaye|उड़ाया|उड़ाए; subscriptions: सब्सक्रिप्शन;
  plan: yojana|yojna|योजना|प्लान|प्लानिंग; budget: बजट; tax: टैक्स; interest: byaj|ब्याज;
  due: baki|baaki|bakaya|bakaaya|बाकी|बकाया|ड्यू|पेंडिंग|देय, last|aakhri|antim|आखिरी|अंतिम|लास्ट date|tareekh|tithi|तारीख|तिथि|डेट;
  payee: पेयी|पेई|लाभार्थी|labharthi|बेनिफिशियरी|बेनेफिशरी|बेनिफिशरी; name: naam|नाम; list: लिस्ट|सूची|suchi;
  number: नंबर|नम्बर|नं|संख्या|sankhya|nambar|nmbr; consumer: उपभोक्ता|कंज़्यूमर|upbhokta; connection: कनेक्शन; meter: मीटर;
  code: कोड; email: ईमेल|मेल, ई मेल; id: आईडी; address: pata|पता|एड्रेस|ऐड्रेस|अड्रेस; profile: प्रोफ़ाइल; registered: रजिस्टर्ड;
  new: naya|naye|nayi|नया|नए|नई|न्यू; home: ghar|घर|होम; shop: dukan|दुकान; office: daftar|दफ़्तर|ऑफ़िस;
  cheque book: चेकबुक, चेक बुक; fixed deposit: फ़िक्स्ड|फ़िक्स डिपॉज़िट; pin: पिन; password: पासवर्ड; nominee: नॉमिनी;
  my: माय|माई; to: टू; for: फ़ॉर; from: फ़्रॉम; show: शो;
  pay: पे|pey; payment: pymt|pmt|bhugtan|भुगतान|पेमेंट|पेमंट|पैमेंट; transfer: ट्रांसफ़र|ट्रान्सफर|ट्रांस्फर|ट्रांसवर|अंतरण; send: सेंड;
  recharge: रिचार्ज|रीचार्ज|रिचाज; clear: क्लियर|chukta|चुकता; buy: बाय; sell: सेल; invest: nivesh|निवेश|इन्वेस्ट;
  add: ऐड|एड|shamil|शामिल; update: अपडेट; change: चेंज; check: चेक|चैक|chek|chk; download: डाउनलोड; block: ब्लॉक;
  order: ऑर्डर; cancel: कैंसल|कैंसिल|रद्द|radd; stop: स्टॉप|बंद|band; approve: अप्रूव|manzoor|मंज़ूर; confirm: कन्फर्म;
  please: प्लीज़|प्लीस; ok: ओके; sorry: सॉरी; minimum: मिनिमम|न्यूनतम|nyuntam; total: टोटल; autopay: ऑटोपे, ऑटो पे;
  january: जनवरी; february: फ़रवरी; march: मार्च; april: अप्रैल; may: मई; june: जून; july: जुलाई; august: अगस्त;
  september: सितंबर; october: अक्टूबर|अक्तूबर; november: नवंबर; december: दिसंबर`);

/** What money is spent on. In a note these stay as typed. */
export const CATEGORIES =
  entries(`food: khana|khane|खाना|खाने; groceries: rashan|kirana|kirane|sabzi|राशन|किराना|किराने|सब्ज़ी;
  petrol: पेट्रोल; shopping: kharidari|खरीदारी|शॉपिंग; travel: safar|yatra|ghumne|सफ़र|यात्रा|घूमने;
  medicine: dawa|dawai|dawaiyon|दवा|दवाई|दवाइयों; clothes: kapde|kapdon|कपड़े|कपड़ों; education: padhai|पढ़ाई;
  Swiggy: स्विगी; Zomato: ज़ोमैटो|ज़ोमेटो; Amazon: अमेज़न|अमेज़ॉन; Flipkart: फ़्लिपकार्ट; Uber: उबर; Netflix: नेटफ़्लिक्स`);
