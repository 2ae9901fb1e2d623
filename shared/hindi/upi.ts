export const upi = {
  'A UPI link can have at most {0} characters.': 'UPI लिंक में ज़्यादा से ज़्यादा {0} अक्षर हो सकते हैं।',
  'That UPI link is not for a single payment. It may set up a mandate, which I do not do.':
    'यह UPI लिंक एक बार के भुगतान का नहीं है। इससे मैंडेट बन सकता है, जो मेरा काम नहीं है।',
  'That UPI link gives more than one payee or amount.': 'इस UPI लिंक में एक से ज़्यादा प्राप्तकर्ता या रकम हैं।',
  'That UPI link does not say who is to be paid.': 'इस UPI लिंक में नहीं लिखा कि भुगतान किसे करना है।',
  'The payee in that link is not a UPI id, such as name@bank.': 'इस लिंक का प्राप्तकर्ता name@bank जैसी UPI आईडी नहीं है।',
  'That UPI link is not in rupees.': 'यह UPI लिंक रुपयों में नहीं है।',
  'The amount in that UPI link is not a sum of rupees and paise.': 'इस UPI लिंक की रकम रुपये-पैसे में नहीं है।',
  'I have started nothing.': 'मैंने कुछ शुरू नहीं किया है।',
  'Send me one UPI link at a time.': 'एक बार में एक ही UPI लिंक भेजें।',
  'To pay that UPI link, send it by itself, or with just the amount.':
    'इस UPI लिंक पर भुगतान के लिए इसे अकेले, या सिर्फ़ रकम के साथ भेजें।',
  'That UPI id holds what looks like a card’s number, which I do not keep.':
    'इस UPI आईडी में कार्ड नंबर जैसा कुछ है, जो मेरे पास नहीं रखा जाता।',
  'Name in the link (unchecked)': 'लिंक में नाम (बिना जाँचा)',
  'The link says {0}. Anyone can write that in a link.': 'लिंक में {0} लिखा है। लिंक में यह कोई भी लिख सकता है।',
  'Note in the link': 'लिंक में नोट',
  'The bank says that this UPI id is {0}’s, and the link gives another name.':
    'बैंक के अनुसार यह UPI आईडी {0} की है, और लिंक में कोई और नाम है।',
  'The link asks for {0}, which is not this amount.': 'लिंक {0} माँगता है, जो यह रकम नहीं है।',
  'UPI pays only in rupees.': 'UPI से सिर्फ़ रुपयों में भुगतान होता है।',
  'UPI usually allows {0} a day, so your app may refuse this.':
    'UPI से आम तौर पर एक दिन में {0} तक जाते हैं, इसलिए आपका ऐप इसे मना कर सकता है।',
  'It goes to the UPI id, and not to the number {0}.': 'पैसा UPI आईडी पर जाएगा, नंबर {0} पर नहीं।',
  'This is a practice bank, but the QR is real: paying it from your phone moves real money.':
    'यह अभ्यास बैंक है, पर QR असली है: फ़ोन से इसका भुगतान करने पर असली पैसा जाएगा।',
  'Show the QR': 'QR दिखाएँ',
  'I have shown no QR.': 'मैंने कोई QR नहीं दिखाया है।',
  'I found no UPI form at this bank, so you can pay {0} to {1} from your phone.':
    'इस बैंक में मुझे UPI का फ़ॉर्म नहीं मिला, इसलिए आप {1} को {0} अपने फ़ोन से भेज सकते हैं।',
  'Scan the QR in FinPilot’s chat with your UPI app, and check the name there before you enter your PIN.':
    'FinPilot की चैट का QR अपने UPI ऐप से स्कैन करें, और PIN डालने से पहले वहाँ नाम जाँच लें।',
  'Choose “{0}” in the app.': 'ऐप में “{0}” चुनें।',
  'I have sent nothing, and will call it paid only when your bank’s history or a statement shows it.':
    'मैंने कुछ नहीं भेजा है। भुगतान तभी हुआ माना जाएगा जब वह बैंक के लेन-देन या स्टेटमेंट में दिखे।',
  'QR code for this UPI payment': 'इस UPI भुगतान का QR कोड',
  'I cannot call “{0}” paid: {1}. If you paid from another bank, sync it or import its statement.':
    '“{0}” को अभी हुआ नहीं कहा जा सकता: {1}। अगर आपने दूसरे बैंक से भुगतान किया है, तो उसे सिंक करें या उसका स्टेटमेंट इंपोर्ट करें।',
  'Your UPI payment shows in the bank’s records.': 'आपका UPI भुगतान बैंक के रिकॉर्ड में दिख रहा है।',
  'the UPI page': 'UPI का पेज',
  'What is the payee’s UPI id?': 'प्राप्तकर्ता की UPI आईडी क्या है?',

  '“{0}” is not paid. The bank does not say when a new payee can be paid; it is often within a day.':
    '“{0}” का भुगतान नहीं हुआ है। बैंक ने नहीं बताया कि नए प्राप्तकर्ता को कब भुगतान हो सकेगा; अक्सर एक दिन के भीतर हो जाता है।',
  '“{0}” is not paid. Going by the bank’s words, it can be paid from {1}.':
    '“{0}” का भुगतान नहीं हुआ है। बैंक के कहे अनुसार यह {1} से हो सकेगा।',
  'Schedule it for {0}': '{0} के लिए शेड्यूल करें',
  'Try it now': 'अभी कोशिश करें',
  'Add, then pay': 'जोड़ें, फिर भुगतान करें',
  'Account {0}, with two approvals': 'खाता {0}, दो मंज़ूरियों के साथ',
  'I have already asked the bank to add that account, as {0}, but its form does not offer it yet.':
    'मैंने बैंक से यह खाता {0} के नाम से जोड़ने को कह दिया है, पर उसके फ़ॉर्म में यह अभी नहीं आया है।',
  'I will add the payee first, and then start the payment afresh.':
    'पहले प्राप्तकर्ता जोड़ा जाएगा, फिर भुगतान नए सिरे से शुरू होगा।',
  'The bank already has a {0}, so give this one a name that tells them apart.':
    'बैंक में {0} पहले से हैं, इसलिए इन्हें ऐसा नाम दें जिससे दोनों अलग पहचाने जाएँ।',
  'Pay {0} anyway': 'फिर भी {0} को भुगतान करें',
  'To the account that the bank has for them': 'उस खाते में जो बैंक के पास दर्ज है',
  'The bank’s form would pay {0}, and does not show or take the number {1}. What shall I do?':
    'बैंक का फ़ॉर्म {0} को भुगतान करेगा, और नंबर {1} न दिखाता है, न लेता है। क्या करूँ?',
  'This bank’s form takes no phone number, and its list of payees does not show {0}. Type their UPI id, or choose someone who is on the list.':
    'इस बैंक का फ़ॉर्म फ़ोन नंबर नहीं लेता, और प्राप्तकर्ताओं की सूची में {0} नहीं है। उनकी UPI आईडी लिखें, या सूची में से किसी को चुनें।',
  'The bank’s list of payees does not show the account {0}. If you choose a saved payee, it goes to the account that the bank has for them. If a message gave you new details for someone you know, ring them first.':
    'बैंक की प्राप्तकर्ताओं की सूची में खाता {0} नहीं है। सहेजा हुआ प्राप्तकर्ता चुनने पर पैसा उसी खाते में जाएगा जो बैंक के पास दर्ज है। अगर किसी परिचित का नया खाता आपको संदेश से मिला है, तो पहले उन्हें फ़ोन करें।',
  'The bank’s list of payees does not show the account {0}. Shall I add it as a payee, and then pay? Some banks make a new payee wait before the first payment.':
    'बैंक की प्राप्तकर्ताओं की सूची में खाता {0} नहीं है। क्या इसे जोड़कर फिर भुगतान करूँ? कुछ बैंक नए प्राप्तकर्ता के पहले भुगतान से पहले इंतज़ार कराते हैं।',
};
