/** Offered readings, follow-ups, exceptions, and what FinPilot says about itself. */
export const dialogue = {
  '{0}, each under {1}': '{0}, हर बिल {1} से कम का',
  '{0}, except {1}': '{0}, {1} को छोड़कर',
  'As you asked': 'आपके कहने पर',
  'Not under {0}': '{0} से कम नहीं है',
  'You asked me to leave out “{0}”, and no bill that is due has that name. Is it one of these?':
    'आपने “{0}” छोड़ने को कहा था, पर इस नाम का कोई बिल बकाया नहीं है। क्या वह इनमें से कोई है?',
  'That leaves no bill to pay.': 'अब भरने के लिए कोई बिल नहीं बचा।',
  'As you asked, I have left out {0}.': 'आपके कहने पर मैंने {0} छोड़ दिया है।',
  'I cannot yet pay a UPI id or a phone number at this bank, and its list of payees does not show {0}. I can pay someone who is on the list.':
    'इस बैंक में UPI आईडी या फ़ोन नंबर पर पैसे भेजना मेरे लिए अभी संभव नहीं है, और प्राप्तकर्ताओं की सूची में {0} नहीं दिखता। जो सूची में हैं, उन्हें भेजा जा सकता है।',
  'The bank’s list of payees does not show the account {0}. To pay that account, stop and add it as a payee first. If you choose someone here, it goes to the account that the bank has saved.':
    'बैंक की प्राप्तकर्ताओं की सूची में खाता {0} नहीं दिखता। उस खाते में भेजने के लिए यह काम रोकें और पहले उसे प्राप्तकर्ता के रूप में जोड़ें। यहाँ किसी को चुनने पर पैसा बैंक में सहेजे हुए खाते में जाएगा।',
  'All right. Try saying it another way.': 'ठीक है। दूसरे शब्दों में कहकर देखें।',
  'I am not sure what you mean, so I have started nothing. If it is one of these, say it in full: {0}.':
    'आपका मतलब पक्का समझ नहीं आया, इसलिए मैंने कुछ शुरू नहीं किया। अगर इनमें से कुछ है, तो उसे पूरा कहें: {0}।',
  'I pay bills, send money and answer questions about your money, working on your bank’s own site. I always ask before anything is final.':
    'मेरा काम है आपके बैंक की अपनी साइट पर बिल भरना, पैसे भेजना और आपके पैसों के सवालों का जवाब देना। कुछ भी पक्का करने से पहले आपसे हमेशा पूछा जाएगा।',
  'That can be done only in FinPilot’s own window.': 'यह सिर्फ़ FinPilot की अपनी विंडो में हो सकता है।',
  'I cannot do that.': 'यह मुझसे नहीं हो सकता।',
  'I did not understand that. Try saying it another way.': 'यह मेरी समझ में नहीं आया। दूसरे शब्दों में कहकर देखें।',
  'Open Money': 'हिसाब खोलें',
  'Open History': 'इतिहास खोलें',
  'Open Settings': 'सेटिंग्स खोलें',
  'Tell me whom to pay, as in “Pay my electricity bill”. I fill in the bank’s form and show you what it says. Nothing is sent until you press Approve.':
    'बताएँ कि किसे भुगतान करना है, जैसे “बिजली का बिल भर दो”। बैंक का फ़ॉर्म भरकर आपको दिखाया जाएगा। आपकी मंज़ूरी के बिना कुछ नहीं भेजा जाता।',
  'Say the payment and its day: “Pay Airtel on the 5th of every month”, or “Remind me to pay Airtel on the 10th”. FinPilot must be running on the day, and you still approve each payment.':
    'भुगतान और उसका दिन बताएँ: “हर महीने 5 तारीख को Airtel का बिल भर दो”, या “10 तारीख को Airtel के बिल की याद दिलाना”। उस दिन FinPilot चालू होना चाहिए, और हर भुगतान के लिए आपकी मंज़ूरी फिर भी लगेगी।',
  'Show my schedules': 'मेरे शेड्यूल दिखाएँ',
  'Download a statement from your bank, and drop the file on the Money screen. You see what I read before anything is saved.':
    'अपने बैंक से स्टेटमेंट डाउनलोड करें और फ़ाइल को हिसाब स्क्रीन पर छोड़ दें। कुछ भी सहेजने से पहले आपको दिखेगा कि क्या पढ़ा गया।',
  'In Settings, under Your data, you can back up, restore, export or erase everything. A backup is one file, locked with a passphrase that you choose.':
    'सेटिंग्स में “Your data” के नीचे आप सब कुछ बैकअप, रिस्टोर, एक्सपोर्ट कर सकते हैं या मिटा सकते हैं। बैकअप एक फ़ाइल है, जो आपके चुने हुए पासफ़्रेज़ से बंद रहती है।',
  'Say “let me show you”, then do it once on the bank’s page while I watch. After that you can ask for it by name.':
    '“करके दिखाएँ” दबाएँ, फिर बैंक के पेज पर वह काम एक बार करके दिखाएँ। उसके बाद आप उसे नाम लेकर करवा सकते हैं।',
  'I send nothing to the bank that cannot be undone until you press Approve. Passwords and OTPs go on the bank’s own page, and never to a language model or a log. Your records are kept encrypted on this computer.':
    'आपकी मंज़ूरी के बिना बैंक को ऐसा कुछ नहीं भेजा जाता जो वापस न हो सके। पासवर्ड और OTP बैंक के अपने पेज पर जाते हैं, किसी भाषा मॉडल या लॉग में कभी नहीं। आपके रिकॉर्ड इसी कंप्यूटर पर एन्क्रिप्ट करके रखे जाते हैं।',
  'I cannot save or share a receipt yet. History shows each one, with its reference.':
    'रसीद सहेजना या भेजना मुझसे अभी नहीं हो सकता। इतिहास में हर रसीद अपने संदर्भ नंबर के साथ दिखती है।',
  'I cannot raise a complaint yet. Call your bank, or use its site, and quote the payment’s reference. History has the references of those that I made.':
    'शिकायत दर्ज करना मुझसे अभी नहीं हो सकता। बैंक को फ़ोन करें या उसकी साइट पर जाएँ, और भुगतान का संदर्भ नंबर बताएँ। मेरे किए भुगतानों के संदर्भ नंबर इतिहास में हैं।',
  'I cannot ask anyone for money yet, and I have sent none. Once they have paid, it will be in your transactions.':
    'किसी से पैसे माँगना मुझसे अभी नहीं हो सकता, और मैंने कोई पैसा नहीं भेजा है। उनके भेजने पर वह आपके लेन-देन में दिखेगा।',
  'I cannot yet keep a note of money that you got or are owed. What has reached your account is in your transactions.':
    'मिले हुए या उधार दिए पैसों का हिसाब लिखना मुझसे अभी नहीं हो सकता। जो खाते में आ चुका है, वह आपके लेन-देन में है।',
  'I can help only with your bank and your money.': 'मुझसे सिर्फ़ आपके बैंक और पैसों के काम में मदद मिल सकती है।',
  'I have started nothing. What shall I do at the bank?': 'मैंने कुछ शुरू नहीं किया। बैंक में क्या करना है?',
  'I have done nothing about {0}. Ask for that by itself.': 'मैंने {0} के बारे में कुछ नहीं किया है। उसे अलग से कहें।',
  'I am not sure what that goes with. Say the whole request.': 'समझ नहीं आया कि यह किस बात से जुड़ा है। पूरी बात कहें।',
  'Which schedule do you mean?': 'आपका मतलब किस शेड्यूल से है?',
  'What shall I change about “{0}”? You can also say “make it 700” or “move it to the 7th”.':
    '“{0}” में क्या बदलना है? आप “make it 700” या “move it to the 7th” भी कह सकते हैं।',
  'Resume it': 'फिर चालू करें',
  'Pause it': 'रोक दें',
  'Skip the next one': 'अगली बार छोड़ दें',
  'Delete it': 'हटा दें',
  '{0} I will go on without it until it answers again.': '{0} उसके फिर जवाब देने तक काम उसके बिना चलेगा।',
  'Set a reminder': 'रिमाइंडर लगाएँ',
  'Change a schedule': 'शेड्यूल बदलें',
  'Check whether a payment went through': 'देखें कि भुगतान हुआ या नहीं',
  'Get a receipt': 'रसीद लें',
  'Raise a complaint': 'शिकायत दर्ज करें',
  'Ask someone for money': 'किसी से पैसे माँगें',
  'Speak Hindi': 'हिन्दी में बात करें',
  'Speak English': 'अंग्रेज़ी में बात करें',
  'Larger text': 'अक्षर बड़े करें',
  'Smaller text': 'अक्षर छोटे करें',
  'Lock FinPilot': 'FinPilot लॉक करें',
  'What can you do?': 'आप क्या कर सकते हैं?',
  'How does paying work?': 'भुगतान कैसे होता है?',
  'How do I schedule a payment?': 'भुगतान शेड्यूल कैसे करूँ?',
  'How do I import a statement?': 'स्टेटमेंट इंपोर्ट कैसे करूँ?',
  'How do I back up my data?': 'डेटा का बैकअप कैसे लूँ?',
  'How do I teach you something?': 'आपको कुछ कैसे सिखाऊँ?',
  'Is FinPilot safe?': 'क्या FinPilot सुरक्षित है?',
  'My card is lost or stolen': 'मेरा कार्ड खो गया या चोरी हो गया',
  'I paid the wrong person': 'पैसा गलत व्यक्ति को चला गया',
  'I think I was cheated': 'लगता है मेरे साथ धोखा हुआ है',
  'Talk about my plan': 'मेरी योजना पर बात करें',
  'Show what is due for {0}': '{0} का बकाया दिखाएँ',
  'Show my subscriptions': 'मेरे सब्सक्रिप्शन दिखाएँ',
  'Check whether {0} was paid': 'देखें कि {0} का भुगतान हुआ या नहीं',
  'Show what was paid': 'दिखाएँ कि क्या भुगतान हुआ',
  'Show what I spent on {0}': '{0} पर मेरा खर्च दिखाएँ',
  'Show what I spent': 'मेरा खर्च दिखाएँ',
  'Mark {0} as unpaid': '{0} को बकाया मानें',
  'Mark {0} as paid': '{0} को भरा हुआ मानें',
  'Mark {0} as on autopay': '{0} को ऑटोपे पर मानें',
  'No, something else': 'नहीं, कुछ और',
  'I am not sure what you mean. Is it one of these?': 'आपका मतलब पक्का समझ नहीं आया। क्या इनमें से कुछ है?',
  'I am not sure what you mean. Is it this?': 'आपका मतलब पक्का समझ नहीं आया। क्या यह है?',
  'Do it now anyway: {0}': 'फिर भी अभी करें: {0}',
  'I cannot watch for a condition, so I have started nothing. You can check it yourself, and then ask me.':
    'किसी शर्त पर नज़र रखना मुझसे नहीं हो सकता, इसलिए मैंने कुछ शुरू नहीं किया। आप खुद देख लें, फिर मुझसे कहें।',
  Tomorrow: 'कल',
  '3 days before it is due': 'देय तारीख से 3 दिन पहले',
  'On the 1st of every month': 'हर महीने की 1 तारीख को',
  'Which payment shall I remind you of, and when? Say it as in “Remind me to pay Airtel on the 10th”.':
    'किस भुगतान की याद दिलानी है, और कब? ऐसे कहें: “10 तारीख को Airtel के बिल की याद दिलाना”।',
  'When shall I remind you? Choose one, or type a day.': 'याद कब दिलानी है? इनमें से चुनें, या कोई दिन लिखें।',
  'I have only your word for it: I did not see it in the bank’s records.':
    'यह सिर्फ़ आपके बताने पर दर्ज है: बैंक के रिकॉर्ड में यह मुझे नहीं दिखा।',
  'The bank gave a receipt for it.': 'बैंक ने इसकी रसीद दी थी।',
  'The bank’s records show the money leaving your account.': 'बैंक के रिकॉर्ड में आपके खाते से पैसा निकलना दिखता है।',
  'I cannot see the payee’s account.': 'पाने वाले का खाता मुझे नहीं दिखता।',
  'If it has not reached them, quote the reference {0}.': 'अगर पैसा उन तक नहीं पहुँचा, तो संदर्भ नंबर {0} बताएँ।',
  'I have no record of a payment for “{0}”.': 'मेरे पास “{0}” के किसी भुगतान का रिकॉर्ड नहीं है।',
  'I have made no payment yet.': 'मैंने अभी तक कोई भुगतान नहीं किया है।',
  'One that was made elsewhere would be in the bank’s own list.': 'कहीं और से किया भुगतान बैंक की अपनी सूची में होगा।',
  '“{0}” went through on {1}.': '“{0}” {1} को पूरा हुआ।',
  '“{0}”, of {1}, is not confirmed. It may have gone through, so do not pay it again until your bank’s records show what happened.':
    '{1} के “{0}” की पुष्टि नहीं हुई है। हो सकता है पैसा चला गया हो, इसलिए जब तक बैंक के रिकॉर्ड से पता न चले, दोबारा भुगतान न करें।',
  '“{0}”, of {1}, ended like this: {2}': '{1} के “{0}” का नतीजा यह रहा: {2}',
  'The text is already at its largest.': 'अक्षर पहले से सबसे बड़े आकार में हैं।',
  'The text is already at its smallest.': 'अक्षर पहले से सबसे छोटे आकार में हैं।',
  'The text is now at {0}%.': 'अक्षरों का आकार अब {0}% है।',
  'I can lock only data that has a passphrase, and yours has none.':
    'सिर्फ़ पासफ़्रेज़ वाला डेटा लॉक हो सकता है, और आपके डेटा पर पासफ़्रेज़ नहीं है।',
  'I have not locked FinPilot. {0}': 'मैंने FinPilot लॉक नहीं किया। {0}',
};
