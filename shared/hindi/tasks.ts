export const tasks: Record<string, string> = {
  '{0} tasks are already waiting. Let them finish, or press Stop.':
    '{0} काम पहले से कतार में हैं। उन्हें पूरा होने दें, या “रोकें” दबाएँ।',
  'Stopped “{0}” before it began.': '“{0}” को शुरू होने से पहले रोक दिया गया।',
  'That task is already settled.': 'उस काम का नतीजा पहले ही दर्ज हो चुका है।',
  'Open {0} in Settings first, so that I can look.': 'पहले सेटिंग्स में {0} खोलें, ताकि जाँच हो सके।',
  'A task is using the bank. Stop it first.': 'बैंक में एक काम चल रहा है। पहले उसे रोकें।',
  'The bank did not accept the saved sign-in, and I will not try it again. Please sign in yourself.':
    'बैंक ने सेव किया हुआ साइन-इन स्वीकार नहीं किया, और उसे दोबारा नहीं आज़माया जाएगा। कृपया खुद साइन इन करें।',
  'I blocked {0}, as Back or a reload would make. To pay it again, ask me.':
    'मैंने {0} रोक दिया; ऐसा अनुरोध पीछे जाने या पेज रीलोड करने से बनता है। दोबारा भुगतान करना हो तो मुझसे कहें।',
  'FinPilot closed before the bank had answered.': 'बैंक का जवाब आने से पहले FinPilot बंद हो गया।',
  'You stopped after the bank had the form.': 'आपने तब रोका जब फ़ॉर्म बैंक को जा चुका था।',
  'The bank view crashed before the bank had answered.': 'बैंक का जवाब आने से पहले बैंक की स्क्रीन क्रैश हो गई।',
  'I lost sight of the bank’s page.': 'बैंक के पेज से मेरा संपर्क टूट गया।',
  'Something went wrong inside FinPilot.': 'FinPilot में कुछ गड़बड़ हो गई।',
  'I had pressed {0} with your approval, and cannot tell what the bank made of that.':
    'मैंने आपकी मंज़ूरी से {0} दबाया था, और यह पता नहीं चल रहा कि बैंक ने उस पर क्या किया।',
  'The bank did not accept the saved sign-in, and I will not try it again.':
    'बैंक ने सेव किया हुआ साइन-इन स्वीकार नहीं किया, और उसे दोबारा नहीं आज़माया जाएगा।',
  'Please sign in to the bank yourself, in the bank view. I am not looking, and will go on once you are in.':
    'कृपया बैंक की स्क्रीन में खुद साइन इन करें। FinPilot इसे नहीं देख रहा है; साइन इन होते ही काम आगे बढ़ेगा।',
  'You did not sign in.': 'आपने साइन इन नहीं किया।',
  'The form wants your {0}. Type it in the bank view yourself, then press Tab, not Enter. I am not looking.':
    'फ़ॉर्म में आपको {0} भरना है। इसे बैंक की स्क्रीन में खुद टाइप करें, फिर Tab दबाएँ, Enter नहीं। FinPilot इसे नहीं देख रहा है।',
  'You did not enter it.': 'आपने उसे नहीं भरा।',
  'The bank is yours. Press “Hand back” when you want me to go on; I will check what has been done first.':
    'अब बैंक आपके हाथ में है। काम आगे बढ़ाना हो तो “वापस सौंपें” दबाएँ; पहले यह जाँचा जाएगा कि क्या-क्या हो चुका है।',
  'You did this yourself in the bank, so I have not done it again.':
    'यह आपने बैंक में खुद कर लिया है, इसलिए मैंने इसे दोबारा नहीं किया।',
  'Something was sent to the bank while you had the form.': 'जब फ़ॉर्म आपके पास था, तब बैंक को कुछ भेजा गया।',
  'FinPilot closed before this was finished.': 'इसके पूरा होने से पहले FinPilot बंद हो गया।',
  'for a bill': 'बिल के लिए',
  'for a card payment': 'कार्ड भुगतान के लिए',
  'for a transfer or an errand': 'ट्रांसफ़र या दूसरे कामों के लिए',
  'for gold': 'सोने के लिए',
  '{0} is not under your limit of {1} {2}, which you can change in Settings.':
    '{2} राशि आपकी {1} की सीमा से कम होनी चाहिए, और {0} उससे कम नहीं है। आप यह सीमा सेटिंग्स में बदल सकते हैं।',
  '{0} would go over your daily limit of {1}, of which {2} is left today. You can change it in Settings.':
    '{0} से आपकी {1} की दैनिक सीमा पार हो जाएगी; उसमें से आज {2} बाकी है। आप यह सीमा सेटिंग्स में बदल सकते हैं।',
  'Only gold is counted in grams.': 'ग्राम में सिर्फ़ सोना गिना जाता है।',
  'For an errand I need the figure itself.': 'इस काम के लिए मुझे राशि अंकों में चाहिए।',
  'The amount must be more than zero.': 'राशि शून्य से ज़्यादा होनी चाहिए।',
  'How much gold shall I buy, in rupees or in grams?': 'कितना सोना खरीदना है? रुपये या ग्राम में बताएँ।',
  'How much gold shall I sell, in rupees or in grams?': 'कितना सोना बेचना है? रुपये या ग्राम में बताएँ।',
  'For what amount?': 'कितनी राशि के लिए?',
  'How much shall I send instead?': 'इसके बजाय कितनी राशि भेजनी है?',
  'How much shall I send?': 'कितनी राशि भेजनी है?',
  'How much shall I pay instead?': 'इसके बजाय कितना भुगतान करना है?',
  'How much shall I pay?': 'कितना भुगतान करना है?',
  'What is the payee’s name?': 'प्राप्तकर्ता का नाम क्या है?',
  'What is the consumer number?': 'उपभोक्ता नंबर क्या है?',
  'Which account shall I use?': 'कौन-सा खाता इस्तेमाल करना है?',
  'What shall the note say?': 'नोट में क्या लिखना है?',
  'Which detail shall I change?': 'कौन-सी जानकारी बदलनी है?',
  'What is the new {0}?': 'नया {0} क्या है?',
  'What is the payee’s account number?': 'प्राप्तकर्ता का खाता नंबर क्या है?',
  'What is the IFSC of the payee’s branch?': 'प्राप्तकर्ता की शाखा का IFSC क्या है?',
  '{0} is read-only. You can turn payments on for it in Settings.':
    '{0} में अभी सिर्फ़ जानकारी देखी जा सकती है। आप सेटिंग्स में इसके लिए भुगतान चालू कर सकते हैं।',
  'On it: {0}. I will ask you before anything is final.': 'काम शुरू: {0}। कुछ भी पक्का करने से पहले आपकी मंज़ूरी ली जाएगी।',
  'Stopped.': 'रोक दिया गया।',
  'The form was submitted while I was asking you. I blocked that, and filled it in again.':
    'आपसे पूछते समय फ़ॉर्म सबमिट हो गया था। मैंने उसे बैंक तक जाने से रोका, और फ़ॉर्म दोबारा भरा है।',
  'the bank view crashed': 'बैंक की स्क्रीन क्रैश हो गई',
  'I had to start over too many times.': 'मुझे बहुत बार नए सिरे से शुरू करना पड़ा।',
  'I still cannot work this page.': 'यह पेज मुझसे अब भी नहीं चल रहा है।',
  'I could not go on: {0}.': 'काम आगे नहीं बढ़ सका: {0}।',
  'Leave it': 'रहने दें',
};
