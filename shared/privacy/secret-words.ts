// The words by which a secret is known in English, Hinglish and Hindi, each list as one group of a pattern. Devanagari is
// spelt without the dot below (जरूरी), as `fold` leaves it.

function anyOf(list: string): string {
  return `(?:${list.trim().split(/,\s+/).join('|')})`;
}

export const CODE_NAME = anyOf(`
  otp, o[. ]t[. ]p[.]?, cv[vc]2?, one[ -]time (?:password|passcode|code|pin), (?:verification|security|sms|secret) code,
  ओ[. ]{0,2}[टत][ीि][. ]{0,2}प[ीि][.]?, सी[. ]{0,2}वी[. ]{0,2}[वस]ी[.]?, वन[ -]?टाइम (?:पासवर्ड|पासकोड|कोड|पिन),
  (?:सत्यापन|सुरक्षा|गुप्त|वेर[िी]फिकेशन|सिक्योरिटी|एसएमएस) (?:कोड|code)`);

export const PIN_NAME = anyOf(`pin, पिन`);

export const PIN_KIND = anyOf(`
  upi, atm, card, debit, credit, bank(?:ing)?, login, transaction, secret, यूपीआई, एटीएम, कार्ड, डेबिट, क्रेडिट, बैंक,
  बैंकिंग, लॉग ?इन, लॉगिन, ट्रांजैक्शन, गुप्त`);

/** As in MPIN. */
export const PIN_LETTER = anyOf(`[mti], एम, टी, आई`);

export const PASSWORD_NAME = anyOf(`
  paa?ss? ?w[oa]?rd, pass(?:wd|code|phrase), pwd, पास ?व(?:र्ड|ार्ड|ॅर्ड|ोर्ड|रड), पास ?कोड, कूट ?शब्द, गुप्त शब्द`);

export const IS = anyOf(`hai, hain, h, he, hei, tha, thi, hoga, है, हैं, हे, था, थी, होगा`);

export const MY = anyOf(`my, mer[aie], hamar[aie], apn[aie], aa?pk[aie], मेर[ाीे], हमार[ाीे], अपन[ाीे], आपक[ाीे]`);

/** Ends a phrase that says which secret is meant: "HDFC ka", "भुगतान के लिए". */
export const OF = anyOf(`k[aie], ke li[ey]e?, waa?l[aie], क[ाीे], के लि(?:ए|ये), वाल[ाीे]`);

export const ARRIVED = anyOf(`aa?ya, aa ?gaya, mila, mil gaya, आया, आ गया, मिला, मिल गया`);

export const ENTER = anyOf(`
  d(?:aa|a)l(?:o|na|iye|do)?, lag(?:ao|a), likho?, lo, le, lijiye, use, enter, type, try, डाल(?:ो|ना|िए|ें)?, लगाओ?, लिखो?,
  लो, ले, लीजिए`);

/** What may stand between a secret and its name. */
export const LINK = anyOf(`
  ${IS}, ${MY}, ${ARRIVED}, ${ENTER}, ${PIN_KIND}, is, was, it, it['’]s, this, that, here, the, your, new, old, net,
  number, no[.]?, code, yeh?, yahi, [wv]oh?, jo, toh?, hi, bhi, abh?i?, do, rah[aie], nay[aie], puran[aie], mujhe,
  badal ?k(?:ar|e), change kar ?ke, (?:phone|mobile|sms) (?:par|pe|me), य[हे], यही, व[हो], जो, तो, ही, भी, अब, अभी, दो,
  रह[ाीे], नया, नई, पुरान[ाीे], मुझे, नंबर, नम्बर, संख्या, कोड, नेट, बदल ?(?:कर|के), (?:फोन|मोबाइल) (?:पर|पे|में)`);

export const SPOKEN_DIGIT = anyOf(`
  zero, one, two, three, four, five, six, seven, eight, nine, shunya, ek, do, teen, chaa?r, paa?nch, chh?[ae]h?, saat,
  aath, nau, शून्य, जीरो, एक, दो, तीन, चार, पा[ँं]च, छ[हःे], सात, आठ, नौ`);

export const RUPEES = anyOf(`
  rs, rupees?, inr, rupa?[iy]?y?[ae], ha[zj]aa?r, lakhs?, रु, र[ुू]प(?:ये|ए|या|यों), हजार, लाख`);

export const BEFORE_AN_AMOUNT = anyOf(`pay, send, transfer, bill, balance, amount, ko, बिल, बैलेंस, रकम, राशि, को`);

export const AFTER_AN_AMOUNT = anyOf(`
  k[ai], ke li[ey]e?, waa?l[aie], bhej(?:o|na|iye|do)?, bhar(?:o|na|iye|do)?, jama, pay, transfer, क[ाी], के लि(?:ए|ये),
  वाल[ाीे], भेज(?:ो|ना|िए|ें)?, भर(?:ो|ना|िए|ें)?, जमा, ट्रांसफर`);

/** What people say about a password, as opposed to the password. */
export const ABOUT_A_PASSWORD = anyOf(`
  not, no, now, a, an, the, my, in, on, too, very, still, being, wrong, right, (?:in)?correct, (?:in)?valid, expired?,
  lock(?:ed)?, block(?:ed)?, saved?, changed?, reset, set, updated?, required, needed, missing, forgotten, entered, typed,
  done, rejected, refused, (?:un)?safe, secure, asked, weak, strong, same, different, easy, simple, long, short, ok, okay,
  ready, important, compulsory, mandatory, optional, private, blank, empty, problem, issue, error, field, what, where,
  which, how, why, when, who, there, so, neither, nor, that['’]s, what['’]s,
  kya, kyu?o?n?, kaha+n?, kidhar, kais[aie], kaun ?(?:sa)?, kitn[aie], kisk[aie], kab, ya, aur, par, lekin, na, nah?in?, nhi,
  galat, sahi, th(?:ee|i)k, yaad, pata, maa?lu+m, [zj]ar(?:oo|u)ri, kam[zj]or, ma[zj]b(?:oo|u)t, aa?saa?n, mushkil, lamba,
  chh?ota, bada, alag, [wv]ahi, yahaa?n?, band, khaa?li, kharaa?b, bekaa?r, surakshit, chahi[ey]e?, kuch, ach?chh?a, bhai, ji,
  tera, tumhara, uska, gaya, hua, diya, kiya,
  (?:badal|badl|bh(?:oo|u)l|daa?l|bata|bana|maa?ng|likh|rakh|kar|de|le|ho|bhej|lag|chal|aa)(?:n[aie]|t[aie]|y?[aie])?,
  क्या, क्यों, कहा[ँं], किधर, कैस[ाीे], कौन(?:सा)?, कितन[ाीे], किसक[ाीे], कब, या, और, पर, लेकिन, ना?, नहीं?, गलत, सही, ठीक, याद,
  पता, मालूम, जरूरी, आवश्यक, अनिवार्य, कमजोर, मजबूत, आसान, सरल, कठिन, मुश्किल, लंबा, छोटा, बडा, अलग, वही, यहा[ँं], बंद, खाली,
  खराब, बेकार, अ?सुरक्षित, अ?मान्य, अ?वैध, गोपनीय, समाप्त, चाहिए, कुछ, अच्छा, भाई, जी, तेरा, तुम्हारा, उसका, गया, हुआ, दिया, किया,
  लॉक, ब्लॉक, सेव, सेट, रीसेट, चेंज, एक्सपायर्?ड?,
  (?:बदल|भूल|डाल|बता|बना|मा[ँं]ग|लिख|रख|कर|दे|ले|हो|भेज|लग|चल|आ)(?:[नतय]?[ाीे])?`);

/** "पता नहीं" is "I do not know". */
export const ADDRESS_WORD = anyOf(`
  address, postal, road, rd, street, lane, marg, nagar, colony, sector, flat, floor, apartments?, layout, district, village,
  gali, mohalla, पता(?! (?:नहीं|है|था|चल|कर)), पते, एड्रेस, डाक, रोड, मार्ग, गली, नगर, कॉलोनी, सेक्टर, फ्लैट, मकान, मोहल्ला, जिला,
  गा[ँं]व`);
