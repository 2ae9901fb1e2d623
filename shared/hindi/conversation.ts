export const conversation: Record<string, string> = {
  'That is over {0} characters. Say it more briefly.': 'यह {0} अक्षरों से ज़्यादा है। कृपया छोटा करके लिखें।',
  'Type passwords and codes in the bank view, never here. I have not kept that one.':
    'पासवर्ड और कोड बैंक के पेज पर ही लिखें, यहाँ कभी नहीं। इसे सहेजा नहीं गया है।',
  'All right, I have started nothing.': 'ठीक है, कुछ भी शुरू नहीं किया गया।',
  'That question is no longer open.': 'यह सवाल अब खुला नहीं है।',
  'That source cannot be opened.': 'यह स्रोत खोला नहीं जा सकता।',
  'The bank’s page downloaded “{0}”.': 'बैंक के पेज ने “{0}” डाउनलोड किया।',
  'Only a task that did nothing can be started again.': 'वही काम दोबारा शुरू हो सकता है जिसमें कुछ नहीं हुआ था।',
  'That was at {0}. Open that bank in Settings first.': 'वह काम {0} में था। पहले सेटिंग्स में वह बैंक खोलें।',
  'Starting again: {0}.': 'फिर से शुरू: {0}।',
  'This may have gone through: check your bank before you do it again.':
    'हो सकता है यह हो गया हो: दोबारा करने से पहले बैंक में देख लें।',
  'I have stopped, and sent nothing.': 'काम रोक दिया गया है, और कुछ नहीं भेजा गया।',
  '{0} is not one of your banks, so I have started nothing. Add it in Settings or, if it is there under another name, rename it.':
    '{0} आपके बैंकों में नहीं है, इसलिए कुछ शुरू नहीं किया गया। इसे सेटिंग्स में जोड़ें, या किसी और नाम से जुड़ा हो तो नाम बदल दें।',
  'That names more than one bank, so I have started nothing. Ask for one bank at a time.':
    'इसमें एक से ज़्यादा बैंकों के नाम हैं, इसलिए कुछ शुरू नहीं किया गया। एक बार में एक बैंक का काम बताएँ।',
  'I am opening another bank. Try again in a moment.': 'दूसरा बैंक खुल रहा है। थोड़ी देर में फिर कोशिश करें।',
  'At most {0} requests can wait. Let them finish, or press Stop.':
    'ज़्यादा से ज़्यादा {0} काम कतार में रह सकते हैं। उन्हें पूरा होने दें, या “रोकें” दबाएँ।',
  'That may need another bank, so I will start it when this one is free.':
    'इसके लिए दूसरा बैंक लग सकता है, इसलिए यह इस बैंक का काम पूरा होने पर शुरू होगा।',
  'I did not start “{0}”, because its bank is no longer in your list.':
    '“{0}” शुरू नहीं किया गया, क्योंकि उसका बैंक अब आपकी सूची में नहीं है।',
  'I did not start “{0}”.': '“{0}” शुरू नहीं किया गया।',
  '{0}: which bank shall I use? I will remember it.': '{0}: कौन-सा बैंक इस्तेमाल करूँ? यह आगे के लिए याद रहेगा।',
  'Which bank shall I use?': 'कौन-सा बैंक इस्तेमाल करूँ?',
  'Opening {0}.': '{0} खुल रहा है।',
  'I could not open {0}, so I have started nothing more. {1}': '{0} नहीं खुल सका, इसलिए आगे कुछ शुरू नहीं किया गया। {1}',
  'There is nothing to do again yet. Tell me what you would like.':
    'दोहराने के लिए अभी कोई काम नहीं है। बताइए, क्या करना है?',
  '“{0}” has not finished yet. Ask me again when it has.': '“{0}” अभी पूरा नहीं हुआ है। पूरा होने पर फिर कहें।',
  'I do not know which one you mean. Tell me its name.': 'समझ नहीं आया कि आप किसकी बात कर रहे हैं। कृपया नाम बताएँ।',
  'The bank already has “{0}”, and I cannot take it back. If it was a mistake, call your bank at once. To pay someone else, tell me their name.':
    '“{0}” बैंक तक पहुँच चुका है, और इसे वापस लेना मेरे बस में नहीं है। अगर यह गलती से हुआ है, तो तुरंत अपने बैंक को फ़ोन करें। किसी और को भुगतान करना हो तो उनका नाम बताएँ।',
  'Next, when the bank is free: {0}.': 'बैंक खाली होने पर अगला काम: {0}।',
  'Carry on anyway': 'फिर भी आगे बढ़ें',
  'Drop the rest': 'बाकी रहने दें',
  'I am holding back the rest ({0}) until “{1}” is settled.': '“{1}” का नतीजा पक्का होने तक बाकी काम ({0}) रुके रहेंगे।',
  'That is settled, so I am going on with the rest.': 'उसका नतीजा पक्का हो गया है, इसलिए बाकी काम आगे बढ़ रहे हैं।',
  'Hello. What shall I do at the bank?': 'नमस्ते। बैंक में क्या काम करना है?',
  'You’re welcome.': 'आपका स्वागत है।',
  'I have started nothing. History lists all that I have done, and “show my recent transactions” reads the bank’s own list.':
    'कुछ शुरू नहीं किया गया। मेरे किए सारे काम इतिहास में हैं, और “हाल के लेन-देन दिखाओ” कहने पर बैंक की अपनी सूची दिखेगी।',
  'Nothing can be approved from the chat. When something is ready, I open a window with an Approve button.':
    'चैट से मंज़ूरी नहीं दी जा सकती। काम तैयार होने पर मंज़ूरी के बटन वाली विंडो खुलेगी।',
  'That is a general question about money, and by myself I know only your own bank and records. With Gemini set up in Settings, I can look it up on the web.':
    'यह पैसे से जुड़ा आम सवाल है, और मुझे सिर्फ़ आपके बैंक और रिकॉर्ड की जानकारी है। सेटिंग्स में Gemini जोड़ने पर इसका जवाब वेब पर खोजा जा सकता है।',
  'I have started nothing. History shows how each of my tasks ended, with the bank’s own words.':
    'कुछ शुरू नहीं किया गया। हर काम का नतीजा, बैंक के अपने शब्दों के साथ, इतिहास में है।',
  'Pay my credit card': 'क्रेडिट कार्ड भरें',
  'Buy gold': 'सोना खरीदें',
  'Sell gold': 'सोना बेचें',
  'Send money': 'पैसे भेजें',
  'Update my contact details': 'संपर्क की जानकारी बदलें',
  'Show my balance': 'बैलेंस दिखाएँ',
  'Show my recent transactions': 'हाल के लेन-देन दिखाएँ',
  'Which bills are due?': 'कौन-से बिल बकाया हैं?',
  'What did I spend last month?': 'पिछले महीने कितना खर्च हुआ?',
  'I cannot do that. This is the nearest thing that I can do.':
    'यह काम मुझसे नहीं हो सकता। इससे मिलता-जुलता यह काम हो सकता है।',
  'The bank already has this one, so it is too late for that. I will tell you how it ends.':
    'यह बैंक तक पहुँच चुका है, इसलिए अब देर हो चुकी है। नतीजा आते ही आपको बता दिया जाएगा।',
  'Nothing is running.': 'अभी कोई काम नहीं चल रहा है।',
  'That looks like a password, a code or a card number, so I have not kept it. Take over and type it on the bank’s page, or give another answer.':
    'यह पासवर्ड, कोड या कार्ड नंबर जैसा लगता है, इसलिए इसे सहेजा नहीं गया। कमान अपने हाथ में लेकर इसे बैंक के पेज पर लिखें, या कोई और जवाब दें।',
  'I am on it.': 'काम चल रहा है।',
  'Nothing is waiting.': 'कोई काम रुका हुआ नहीं है।',
  'Noted: the {0} bill is paid. For the next two weeks I will leave it out when you pay all your bills.':
    'नोट कर लिया: {0} का बिल भरा जा चुका है। अगले दो हफ़्ते, सारे बिल भरते समय इसे छोड़ दिया जाएगा।',
  'Noted: the {0} bill is on autopay. I will leave it out when you pay all your bills. I have changed nothing at the bank.':
    'नोट कर लिया: {0} का बिल ऑटोपे पर है। सारे बिल भरते समय इसे छोड़ दिया जाएगा। बैंक में कुछ नहीं बदला गया।',
  'Noted: I will include the {0} bill again, unless the bank shows it on autopay. I have changed nothing at the bank.':
    'नोट कर लिया: {0} का बिल फिर से शामिल होगा, बशर्ते बैंक उसे ऑटोपे पर न दिखाए। बैंक में कुछ नहीं बदला गया।',
  'I have started nothing. My last task was “{0}”: {1}': 'कुछ शुरू नहीं किया गया। पिछला काम था “{0}”: {1}',
  'That is a new request, so I am dropping “{0}”.': 'यह नया काम है, इसलिए “{0}” छोड़ दिया गया है।',
  'Changed: {0}. The earlier request for approval is void.': 'बदल दिया: {0}। मंज़ूरी का पिछला अनुरोध रद्द हो गया है।',
  'Changed: {0}.': 'बदल दिया: {0}।',
  Done: 'हो गया',
  'Not confirmed': 'पुष्टि नहीं हुई',
  Cancelled: 'रद्द',
  Failed: 'नहीं हुआ',
  'All {0} are done.': 'सभी {0} काम हो गए।',
  'Done: {0} of {1}.': '{1} में से {0} काम हुए।',
  'That comes to {0} paid.': 'कुल {0} का भुगतान हुआ।',
  'Not confirmed: {0}. Check with the bank before you pay again.':
    '{0} की पुष्टि नहीं हुई। दोबारा भुगतान करने से पहले बैंक से पता कर लें।',
  Request: 'काम',
  Outcome: 'नतीजा',
  'The search found no source for an answer to that, so I will not guess.':
    'खोज में इसके जवाब का कोई स्रोत नहीं मिला, और अंदाज़ा लगाना ठीक नहीं होगा।',
  'I could not look that up. {0}': 'इसकी खोज नहीं हो सकी। {0}',
  'The language model is taking too long.': 'भाषा मॉडल बहुत देर लगा रहा है।',
  'I found no such payment last month.': 'पिछले महीने ऐसा कोई भुगतान नहीं मिला।',
  'I found no earlier payment.': 'पहले का कोई भुगतान नहीं मिला।',
  'There was more than one such payment.': 'ऐसे एक से ज़्यादा भुगतान हुए थे।',
  'On autopay': 'ऑटोपे पर है',
  'Marked as paid by the bank': 'बैंक के अनुसार भरा जा चुका है',
  'You paid it elsewhere': 'आपने कहीं और से भरा',
  'Paid on {0}': '{0} को भरा गया',
  '{0} (left out: {1})': '{0} (छोड़ा गया: {1})',
  'The bank shows no bills due by then.': 'बैंक में तब तक का कोई बिल बकाया नहीं दिख रहा।',
  'Every bill that is due by then is already seen to, so there is nothing to pay.':
    'तब तक के हर बिल का इंतज़ाम हो चुका है, इसलिए कुछ भरना बाकी नहीं है।',
  'There is one bill to pay, for {0}. I will ask for your approval.': '{0} का एक बिल भरना है। आपकी मंज़ूरी ली जाएगी।',
  'List the bills to pay': 'भरने वाले बिलों की सूची बनाना',
  Sources: 'स्रोत',
  'From a model and a web search, which can be wrong. It is not advice. Only your question was sent.':
    'यह मॉडल और वेब खोज से आया है, और गलत हो सकता है। यह सलाह नहीं है। सिर्फ़ आपका सवाल भेजा गया था।',
  'Searched Google for: {0}': 'Google पर खोजा गया: {0}',
  'Asking the model': 'मॉडल से पूछा जा रहा है',
  'That is {0} requests, which I will take in turn.': 'ये {0} काम हैं, जो बारी-बारी से होंगे।',
};
