export const approval: Record<string, string> = {
  'the form did not keep its values, or would not let me go on': 'फ़ॉर्म में भरी जानकारी नहीं टिकी, या फ़ॉर्म आगे नहीं बढ़ा',
  'the bank says “{0}”': 'बैंक का कहना है: “{0}”',
  'the bank did not show its review': 'बैंक ने पुष्टि वाला पेज नहीं दिखाया',
  'It went through before the bank signed you out.': 'बैंक के आपको साइन आउट करने से पहले यह हो चुका था।',
  'The bank signed you out as I sent it.': 'इसे भेजते समय बैंक ने आपको साइन आउट कर दिया।',
  'I could not tell from this form who would be paid.': 'इस फ़ॉर्म से पता नहीं चला कि भुगतान किसे होगा।',
  password: 'पासवर्ड',
  'an OTP': 'OTP',
  'a password': 'पासवर्ड',
  'The bank had signed you out and turned the first try away. Nothing moved, so I am asking again.':
    'बैंक ने आपको साइन आउट कर दिया था और पहली कोशिश लौटा दी। कोई लेन-देन नहीं हुआ, इसलिए दोबारा पूछा जा रहा है।',
  'The bank still wants the {0}. Type it in the bank view.': 'बैंक अब भी {0} माँग रहा है। इसे बैंक की स्क्रीन में टाइप करें।',
  'The bank wants {0}. Type it in the bank view yourself; I am not looking.':
    'बैंक {0} माँग रहा है। इसे बैंक की स्क्रीन में खुद टाइप करें; FinPilot इसे नहीं देख रहा है।',
  'The {0} was not entered in time.': '{0} समय पर नहीं भरा गया।',
  'The bank’s page tried to send {0}, which is not what you approved, so I blocked it.':
    'बैंक के पेज ने यह भेजने की कोशिश की: {0}। आपने इसकी मंज़ूरी नहीं दी थी, इसलिए मैंने इसे रोक दिया।',
  'The bank turned the order down because its quote had lapsed. Nothing moved; this is a new quote.':
    'भाव की समय-सीमा निकल जाने से बैंक ने ऑर्डर नहीं लिया। कोई लेन-देन नहीं हुआ; यह नया भाव है।',
  'The bank gave no clear answer.': 'बैंक ने कोई साफ़ जवाब नहीं दिया।',
  'You rejected it.': 'आपने इसे अस्वीकार कर दिया।',
  'The time to approve ran out.': 'मंज़ूरी देने का समय खत्म हो गया।',
  'I have cancelled this. A bank never asks you to move money, add a payee or change your phone number; fraudsters do. Hang up, share no OTP, and call India’s cyber-fraud helpline, 1930.':
    'मैंने इसे रद्द कर दिया है। बैंक कभी पैसे भेजने, प्राप्तकर्ता जोड़ने या फ़ोन नंबर बदलने को नहीं कहता; ऐसा ठग कहते हैं। फ़ोन काट दें, किसी को OTP न बताएँ, और भारत की साइबर धोखाधड़ी हेल्पलाइन 1930 पर कॉल करें।',
  'I had to fill the form in again, and your earlier approval no longer fits. Nothing was sent.':
    'मुझे फ़ॉर्म दोबारा भरना पड़ा, और आपकी पिछली मंज़ूरी अब उस पर लागू नहीं होती। कुछ भी नहीं भेजा गया।',
  'The bank’s page changed after you approved, so that approval is void. I sent nothing.':
    'आपकी मंज़ूरी के बाद बैंक का पेज बदल गया, इसलिए वह मंज़ूरी अब मान्य नहीं है। मैंने कुछ नहीं भेजा।',
  'You asked for {0}': 'आपने {0} कहा था',
  'You asked for “{0}”': 'आपने “{0}” कहा था',
  'the {0} (I will type it only once you approve, because this page sends it at once)':
    '{0} (यह पेज इसे भरते ही भेज देता है, इसलिए यह फ़ील्ड आपकी मंज़ूरी के बाद ही भरा जाएगा)',
  'the old value': 'पुराना विवरण',
  'the consumer number': 'उपभोक्ता नंबर',
  'which account is used': 'कौन-सा खाता इस्तेमाल होगा',
  'whether there is a fee': 'कोई शुल्क लगेगा या नहीं',
  'what it will come to': 'कुल कितना बनेगा',
  'The total is {0}, not the {1} that you asked for.': 'कुल राशि {0} है, जबकि आपने {1} कहा था।',
  'The bank’s page differs from what you asked for, where marked below.':
    'बैंक का पेज आपकी कही बात से अलग है; फ़र्क नीचे दिखाया गया है।',
  'This page has no choice of account, so it may not use “{0}”.':
    'इस पेज पर खाता चुनने का विकल्प नहीं है, इसलिए हो सकता है कि “{0}” इस्तेमाल न हो।',
  'The model picked “{0}” as this form’s button.': 'मॉडल ने “{0}” को इस फ़ॉर्म का बटन माना है।',
  'The bank did not answer.': 'बैंक ने जवाब नहीं दिया।',
  'the {0} field has gone': '“{0}” फ़ील्ड अब पेज पर नहीं है',
  'A payment of {0} {1} {2} is still unconfirmed. If it went through, this would be a second one.':
    '{2} {1} किए गए {0} के भुगतान की पुष्टि अभी बाकी है। अगर वह हो चुका है, तो यह दूसरा भुगतान होगा।',
  'You already paid {0} {1} {2}, through FinPilot. This would be a second payment.':
    'आप {2} FinPilot से {1} {0} का भुगतान कर चुके हैं। यह दूसरा भुगतान होगा।',
  'The bank’s history already shows {0} {1} {2}. This would be a second payment.':
    'बैंक के रिकॉर्ड के मुताबिक {2} {1} {0} का भुगतान हो चुका है। यह दूसरा भुगतान होगा।',
  'Autopay already paid {0} {1} {2}. This would be a second payment.':
    'ऑटोपे से {2} {1} {0} का भुगतान हो चुका है। यह दूसरा भुगतान होगा।',
  'for {0}': '{0} के लिए',
  'to {0}': '{0} को',
  today: 'आज',
  yesterday: 'कल',
  '{0} days ago': '{0} दिन पहले',
  'This is far above what you usually pay {0}, which is about {1}.':
    'आप {0} आम तौर पर लगभग {1} देते हैं। यह राशि उससे कहीं ज़्यादा है।',
  'The payee’s name mixes alphabets, which can disguise one name as another.':
    'प्राप्तकर्ता के नाम में अलग-अलग लिपियों के अक्षर मिले हुए हैं, जिससे एक नाम दूसरे जैसा दिख सकता है।',
  'I could not read the bank’s history, so I cannot check whether this has been paid already.':
    'बैंक का रिकॉर्ड पढ़ा नहीं जा सका, इसलिए यह जाँच नहीं हो सकी कि यह भुगतान पहले हो चुका है या नहीं।',
  'This looks like a first payment {0}: your recent history shows none.':
    'लगता है {0} यह पहला भुगतान है: आपके हाल के लेन-देन में ऐसा कोई भुगतान नहीं है।',
  'The bank refused the first try, and its records show no such payment.':
    'बैंक ने पहली कोशिश ठुकरा दी, और उसके रिकॉर्ड में ऐसा कोई भुगतान नहीं है।',
  'The bank’s review shows more than you approved, or other figures. I have not confirmed it.':
    'बैंक के समीक्षा पेज पर आपकी मंज़ूरी से अलग आँकड़े हैं। उसकी पुष्टि अभी नहीं की गई है।',
  'Your approval ran out before the bank’s last step.': 'बैंक के आखिरी चरण से पहले आपकी मंज़ूरी का समय खत्म हो गया।',
  'The bank already has the form, and now says: “{0}” If it has been paid, approving pays it a second time.':
    'फ़ॉर्म बैंक तक पहुँच चुका है, और अब बैंक कहता है: “{0}” अगर भुगतान हो चुका है, तो मंज़ूरी देने पर यह दूसरी बार होगा।',
  'Ticked by the bank': 'बैंक का लगाया निशान',
  'The page also says': 'पेज पर यह भी लिखा है',
  'The bank’s history does not say who was paid, so I cannot check whether this has been paid already.':
    'बैंक के इतिहास में यह नहीं लिखा कि भुगतान किसे हुआ, इसलिए यह जाँचा नहीं जा सकता कि यह पहले चुकाया जा चुका है या नहीं।',
};
