export const planMonth: Record<string, string> = {
  'Extra payment to {0}': '{0} को अतिरिक्त भुगतान',
  'Transfer to savings': 'बचत खाते में ट्रांसफ़र',
  'Gold purchase': 'सोने की ख़रीद',
  'Invest in equity': 'इक्विटी में निवेश',
  'Invest in fixed income': 'निश्चित आय में निवेश',
  'FinPilot chooses no fund, so this one is yours to do.': 'FinPilot कोई फ़ंड नहीं चुनता, इसलिए यह आपको ख़ुद करना है।',
  'I found no gold for sale at the bank.': 'बैंक में मुझे सोना ख़रीदने की सुविधा नहीं मिली।',
  'I found no second account at the bank that is clearly for savings.':
    'बैंक में मुझे ऐसा दूसरा खाता नहीं मिला जो साफ़ तौर पर बचत के लिए हो।',
  'The bank lists no payee for it.': 'बैंक की सूची में इसका कोई प्राप्तकर्ता नहीं है।',
  'The bank lists no payee that is clearly this debt. It has {0}. If that is it, put it under “Name at the bank” in Household.':
    'बैंक की सूची में ऐसा कोई प्राप्तकर्ता नहीं है जो साफ़ तौर पर यही कर्ज़ हो। उसमें {0} है। अगर यही है, तो Household में “Name at the bank” की जगह यह नाम लिखें।',
  'The plan fails guardrail {0}, so I will not act on it. {1}':
    'योजना सुरक्षा-जाँच {0} में खरी नहीं उतरी, इसलिए उस पर अमल नहीं होगा। {1}',
  'The month is {0} short, so there is no surplus to put to work.':
    'महीने में {0} कम पड़ रहे हैं, इसलिए लगाने को कोई बचत नहीं है।',
  'There is no surplus to put to work this month.': 'इस महीने लगाने को कोई बचत नहीं है।',
  'A sample household’s plan runs only on a practice bank. Open one in Settings first.':
    'नमूना परिवार की योजना सिर्फ़ अभ्यास बैंक पर चलती है। पहले सेटिंग्स में उसे खोलें।',
  'This is a practice plan, and {0} is a real bank. Open a practice bank in Settings first.':
    'यह अभ्यास की योजना है, और {0} असली बैंक है। पहले सेटिंग्स में अभ्यास बैंक खोलें।',
  'This is a real plan, and {0} is a practice bank. Open your own bank in Settings first.':
    'यह असली योजना है, और {0} अभ्यास बैंक है। पहले सेटिंग्स में अपना बैंक खोलें।',
  'Digital gold costs 3% GST to buy and sells for about 2 to 3% below the buying price, so selling at once loses about 5 to 6%. SEBI does not regulate it, and said in November 2025 that it has no investor protection. Gold ETFs and electronic gold receipts are regulated.':
    'डिजिटल सोना ख़रीदने पर 3% GST लगता है और वह ख़रीद भाव से लगभग 2 से 3% नीचे बिकता है, इसलिए तुरंत बेचने पर लगभग 5 से 6% का घाटा होता है। SEBI इसका नियमन नहीं करता, और उसने नवंबर 2025 में कहा कि इसमें निवेशक को कोई संरक्षण नहीं मिलता। गोल्ड ETF और इलेक्ट्रॉनिक गोल्ड रसीदें नियमन में आती हैं।',
  'Check the bank for this month’s plan': 'इस महीने की योजना के लिए बैंक देखना',
  'The plan is in rupees, and I found no account in rupees at this bank.':
    'योजना रुपयों में है, और इस बैंक में मुझे रुपयों का कोई खाता नहीं मिला।',
  Item: 'मद',
  Planned: 'योजना में',
  '{0} is under way or not yet confirmed, so I will not pay it again.':
    '{0} का भुगतान चल रहा है या उसकी पुष्टि बाक़ी है, इसलिए वह दोबारा नहीं होगा।',
  '{0} of this month’s surplus was used before the plan changed.': 'इस महीने की बचत में से {0} योजना बदलने से पहले लग चुके हैं।',
  '{0}, {1}: {2}': '{0}, {1}: {2}',
  'These are for you to do. You can tick them off under This month in Plan.':
    'ये काम आपको ख़ुद करने हैं। Plan में This month के नीचे आप इन पर निशान लगा सकते हैं।',
  'This month, {0} is done of the {1} planned.': 'इस महीने योजना के {1} में से {0} पूरे हो चुके हैं।',
  '{0} is left.': '{0} बाक़ी हैं।',
  'Nothing is left for the bank to do in this month’s plan.': 'इस महीने की योजना में बैंक का कोई काम बाक़ी नहीं है।',
  'The plan changed while I was looking at the bank, so I have started nothing.':
    'बैंक देखते समय योजना बदल गई, इसलिए मैंने कुछ शुरू नहीं किया।',
  'The plan needs {0}, and {1} holds {2}. That is {3} short, so I have started nothing.':
    'योजना के लिए {0} चाहिए, और {1} में {2} हैं। {3} कम हैं, इसलिए मैंने कुछ शुरू नहीं किया।',
  'That would leave {0}, and I know of {1} in bills and minimums that may still be due this month. They come first: reject a payment if it would leave you short.':
    'इसके बाद {0} बचेंगे, और मेरी जानकारी में इस महीने {1} के बिल और न्यूनतम भुगतान बाक़ी हो सकते हैं। वे पहले आते हैं: पैसे कम पड़ते हों तो भुगतान अस्वीकार कर दें।',
  'Smaller bills: {0}': 'छोटे बिल: {0}',
  'There is no plan to carry out yet. Make one in Plan, or ask me for one.':
    'अमल के लिए अभी कोई योजना नहीं है। Plan में बनाएँ, या मुझसे बनाने को कहें।',
  'The plan has no amounts yet. Go as far as the diagnosis, and say to proceed.':
    'योजना में अभी रक़में तय नहीं हुई हैं। आकलन तक पहुँचें, और आगे बढ़ने को कहें।',
  'I am already checking the bank for this month’s plan.': 'इस महीने की योजना के लिए बैंक पहले से देखा जा रहा है।',
  'First I will read the balance, and see what this bank can do of the plan.':
    'पहले बैलेंस देखा जाएगा, और यह भी कि यह बैंक योजना का कौन-सा काम कर सकता है।',
  'Do this month’s plan': 'इस महीने की योजना पूरी करो',
};
