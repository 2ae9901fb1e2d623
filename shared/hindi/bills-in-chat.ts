export const billsInChat: Record<string, string> = {
  'Attach a bill, a UPI QR or a statement': 'बिल, UPI QR या स्टेटमेंट जोड़ें',
  'Attached: {0}': 'जोड़ी गई फ़ाइल: {0}',
  'Reading {0}…': '{0} पढ़ी जा रही है…',
  'That picture is over the limit of {0} MB.': 'यह तस्वीर {0} MB की सीमा से बड़ी है।',
  'I could not open that picture. Use a PNG or a JPEG, such as a screenshot.':
    'यह तस्वीर खुल नहीं सकी। PNG या JPEG दें, जैसे कोई स्क्रीनशॉट।',
  'I found no QR code in that picture, and I cannot read words from one. Crop it to the QR, or for a bill paste its SMS or attach its PDF.':
    'इस तस्वीर में कोई QR कोड नहीं मिला, और तस्वीर से शब्द नहीं पढ़े जा सकते। इसे QR तक काटें, या बिल के लिए उसका SMS चिपकाएँ या PDF जोड़ें।',
  'That QR code is not a UPI payment link, so I have done nothing with it.':
    'यह QR कोड UPI भुगतान का लिंक नहीं है, इसलिए मैंने इससे कुछ नहीं किया।',
  'I could not open that. If it is a folder, drop the files that are in it.':
    'यह खुल नहीं सका। अगर यह फ़ोल्डर है, तो उसके अंदर की फ़ाइलें डालें।',
  'That is a bill, so I have not taken it as your answer. Answer or stop this first, then give it to me again.':
    'यह एक बिल है, इसलिए इसे आपका जवाब नहीं माना। पहले जवाब दें या इसे रोकें, फिर बिल दोबारा दें।',
  'That looks like a bill. First I will check it against the bank’s list.':
    'यह बिल लगता है। पहले इसे बैंक की सूची से मिलाया जाएगा।',
  'That looks like a bill.': 'यह बिल लगता है।',
  'That looks like your bill for {0}.': 'यह आपका {0} का बिल लगता है।',
  'That looks like a bill, but I could not match it to a biller that is saved at this bank.':
    'यह बिल लगता है, पर इस बैंक में सहेजे किसी बिलर से मेल नहीं खाता।',
  'That looks like a bill from {0}, which I have not seen among your billers at this bank.':
    'यह {0} का बिल लगता है, जो मुझे इस बैंक में आपके बिलरों में नहीं दिखा।',
  'If it is yours, add the biller on the bank’s site first.': 'अगर यह आपका है, तो पहले बैंक की साइट पर बिलर जोड़ें।',
  'That bill names {0}, but its number is not the one saved at your bank. It may be someone else’s, or false.':
    'इस बिल पर {0} का नाम है, पर इसका नंबर आपके बैंक में सहेजा हुआ नंबर नहीं है। यह किसी और का या नकली हो सकता है।',
  'Which of these is it? I will read its amount at the bank.': 'यह इनमें से कौन सा है? रकम बैंक से पढ़ी जाएगी।',
  'It says that nothing is due.': 'इसके अनुसार कुछ बकाया नहीं है।',
  'It asks for {0} by {1}.': 'इसमें {1} तक {0} माँगे गए हैं।',
  'It asks for {0}.': 'इसमें {0} माँगे गए हैं।',
  'It is due on {0}, and I could not tell for how much.': 'इसकी देय तारीख {0} है, पर रकम समझ नहीं आई।',
  'The bank lists no such bill yet, so check it before you pay.':
    'बैंक की सूची में अभी ऐसा बिल नहीं है, इसलिए भरने से पहले जाँच लें।',
  'That bill looks paid already.': 'लगता है यह बिल भरा जा चुका है।',
  'The bank shows the same amount.': 'बैंक भी यही रकम दिखाता है।',
  'The bank shows {0}.': 'बैंक {0} दिखाता है।',
  'By the bank, it is due on {0}.': 'बैंक में इसकी देय तारीख {0} है।',
  'It is on autopay, so you need not pay it.': 'यह ऑटोपे पर है, इसलिए इसे भरने की ज़रूरत नहीं।',
  'I pay only your saved billers, never a link or a number in a bill.':
    'भुगतान सिर्फ़ आपके सहेजे बिलरों को होता है, बिल में दिए किसी लिंक या नंबर को कभी नहीं।',
  'Pay {0} to {1}': '{1} को {0} दें',
  'Pay {0} to {1} again': '{1} को {0} फिर से दें',
  'Pay {0} to {1} anyway': 'फिर भी {1} को {0} दें',
  'Pay {0}, as the bill says': 'बिल के अनुसार {0} दें',
  'Remind me on {0}': '{0} को याद दिलाएँ',
};
