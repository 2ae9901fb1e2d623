export const proof: Record<string, string> = {
  'I need you to sign in to the bank first': 'पहले आपको बैंक में साइन इन करना होगा',
  'Recorded on your word.': 'आपके कहने पर दर्ज किया गया।',
  'that is your word, and is recorded as such': 'यह आपने बताया है, और इसी रूप में दर्ज हुआ है',
  'The bank keeps no record of “{0}” that I can read. {1}':
    'बैंक में “{0}” का ऐसा कोई रिकॉर्ड नहीं है जिसे FinPilot पढ़ सके। {1}',
  'the check was interrupted': 'जाँच बीच में रुक गई',
  'You did this yourself in the bank.': 'यह आपने बैंक में खुद किया है।',
  'It went through.': 'यह हो गया है।',
  'the bank shows it as pending, and may still reverse it': 'बैंक इसे लंबित दिखा रहा है, और अब भी पलट सकता है',
  'Check your bank’s statement before you do it again.': 'इसे दोबारा करने से पहले अपने बैंक का स्टेटमेंट देख लें।',
  'I will keep checking.': 'जाँच जारी रहेगी।',
  'I cannot tell whether “{0}” went through: {1}. {2}': 'पता नहीं चल रहा कि “{0}” वाला काम हुआ या नहीं: {1}। {2}',
  'You approved {0}, but the bank paid you {1}. Check this with your bank.':
    'आपने {0} की मंज़ूरी दी थी, पर बैंक ने आपको {1} दिए। इस बारे में अपने बैंक से पूछें।',
  'You approved {0}, but the bank took {1}. Check this with your bank.':
    'आपने {0} की मंज़ूरी दी थी, पर बैंक ने {1} काटे। इस बारे में अपने बैंक से पूछें।',
  'I will not send it again.': 'इसे दोबारा नहीं भेजा जाएगा।',
  'I will not send it again; I am checking with the bank.': 'इसे दोबारा नहीं भेजा जाएगा; बैंक में जाँच की जा रही है।',
  '“{0}” may or may not have gone through.': '“{0}” वाला काम हुआ है या नहीं, यह अभी पक्का नहीं है।',
  'Look in the bank view, and tell me how it ended.': 'बैंक की स्क्रीन में देखें, और मुझे बताएँ कि क्या हुआ।',
  'You approved {0}': 'आपने {0} की मंज़ूरी दी थी',
  'The bank’s record differs where marked. Check this with your bank.':
    'बैंक का रिकॉर्ड निशान लगी जगहों पर अलग है। इस बारे में अपने बैंक से पूछें।',
  'Reference {0}.': 'रेफ़रेंस नंबर {0}।',
  'The bank’s history does not agree with its receipt.': 'बैंक का रिकॉर्ड उसकी रसीद से मेल नहीं खाता।',
  '“{0}” did not go through: {1}. {2}': '“{0}” वाला काम नहीं हुआ: {1}। {2}',
  'the bank did not show that account’s history': 'बैंक ने उस खाते के लेन-देन नहीं दिखाए',
  'I could not read the transaction history on this site': 'इस साइट पर लेन-देन का रिकॉर्ड पढ़ा नहीं जा सका',
  '{0}, well after the attempt': 'कोशिश के काफ़ी देर बाद भी {0}',
  '{0} so far': 'अभी तक {0}',
  'the bank reversed it, and the money is back in your account': 'बैंक ने इसे पलट दिया, और पैसे आपके खाते में वापस आ गए हैं',
  'the bank has reversed a payment like this one, which may be another':
    'बैंक ने इसके जैसा एक भुगतान पलटा है, पर वह कोई और भी हो सकता है',
  'I could not read the bank’s history': 'बैंक का रिकॉर्ड पढ़ा नहीं जा सका',
  'I could not read the bank’s history beforehand, so I have nothing to compare it with':
    'पहले बैंक का रिकॉर्ड पढ़ा नहीं जा सका था, इसलिए मिलान के लिए मेरे पास कुछ नहीं है',
  'I could not read the history of the right account': 'सही खाते का रिकॉर्ड पढ़ा नहीं जा सका',
  'the history has a payment like this one, but it may be another':
    'रिकॉर्ड में इसके जैसा एक भुगतान है, पर वह कोई और भी हो सकता है',
  'the bank gave reference {0}, which its history does not show':
    'बैंक ने रेफ़रेंस नंबर {0} दिया था, जो उसके रिकॉर्ड में नहीं दिख रहा',
  'the history has new entries, though none that looks like this one': 'रिकॉर्ड में नए लेन-देन हैं, पर कोई इसके जैसा नहीं लगता',
  'the history no longer reaches back to the attempt': 'रिकॉर्ड में अब उस कोशिश के समय तक के लेन-देन नहीं दिखते',
  'the bank’s history and balances show no such payment': 'बैंक के रिकॉर्ड और खातों के बैलेंस में ऐसा कोई भुगतान नहीं दिखा',
  'the history does not show it, but I could not compare the balance':
    'यह रिकॉर्ड में नहीं दिख रहा, पर बैलेंस का मिलान नहीं हो सका',
  'the history does not show it, but the balance has changed': 'यह रिकॉर्ड में नहीं दिख रहा, पर बैलेंस बदल गया है',
  'the bank’s history and balance show no such payment': 'बैंक के रिकॉर्ड और बैलेंस में ऐसा कोई भुगतान नहीं दिखा',
  'I could not read your profile': 'आपकी प्रोफ़ाइल पढ़ी नहीं जा सकी',
  'the bank gave reference {0}, but does not show the new value yet':
    'बैंक ने रेफ़रेंस नंबर {0} दिया था, पर नया विवरण अभी नहीं दिखा रहा',
  'your profile is as it was': 'आपकी प्रोफ़ाइल पहले जैसी ही है',
  'your profile does not show the new value': 'आपकी प्रोफ़ाइल में नया विवरण नहीं दिख रहा',
  'I could not read your list of payees': 'आपके प्राप्तकर्ताओं की सूची पढ़ी नहीं जा सकी',
  'the bank gave reference {0}, but does not list the payee yet':
    'बैंक ने रेफ़रेंस नंबर {0} दिया था, पर प्राप्तकर्ता अभी सूची में नहीं है',
  'your list of payees is as it was': 'आपके प्राप्तकर्ताओं की सूची पहले जैसी ही है',
  'your list of payees has changed in another way': 'आपके प्राप्तकर्ताओं की सूची में कोई और बदलाव हुआ है',
  'the bank keeps no record of it that I can read': 'बैंक में इसका ऐसा कोई रिकॉर्ड नहीं है जिसे FinPilot पढ़ सके',
};
