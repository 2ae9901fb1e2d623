export const faults: Record<string, string> = {
  'FinPilot could not save because the disk is full. Free some space and try again.':
    'डिस्क भरी होने से FinPilot सेव नहीं कर सका। कुछ जगह खाली करके फिर कोशिश करें।',
  'FinPilot could not read or write its files. Check that the disk is connected and can be written to.':
    'FinPilot अपनी फ़ाइलें पढ़ या लिख नहीं सका। देखें कि डिस्क जुड़ी है और उस पर लिखा जा सकता है।',
  'No language model is set up. Choose one in Settings.': 'कोई लैंग्वेज मॉडल सेट नहीं है। सेटिंग्स में एक चुनें।',
  'There is too much text here to send to a model. Do this step yourself.':
    'यहाँ इतना टेक्स्ट है कि मॉडल को नहीं भेजा जा सकता। यह चरण आप खुद करें।',
  '{0} The other model failed too: {1}': '{0} दूसरे मॉडल से भी काम नहीं हुआ: {1}',
  'This month’s cap of ${0} for language models has been reached. Raise it in Settings, or wait for next month.':
    'लैंग्वेज मॉडल के लिए इस महीने की ${0} की सीमा पूरी हो गई है। इसे सेटिंग्स में बढ़ाएँ, या अगले महीने तक रुकें।',
  '{0} withheld its answer because it saw sensitive personal details.':
    '{0} ने संवेदनशील निजी जानकारी देखकर अपना जवाब रोक लिया।',
  '{0} withheld its answer because of its content filters.': '{0} ने अपने कंटेंट फ़िल्टर की वजह से जवाब रोक लिया।',
  '{0} declined to answer.': '{0} ने जवाब देने से मना कर दिया।',
  '{0} Do this step yourself, or pick another model in Settings.': '{0} यह चरण आप खुद करें, या सेटिंग्स में दूसरा मॉडल चुनें।',
  '{0} seconds': '{0} सेकंड',
  '{0} minutes': '{0} मिनट',
  '{0} hours': '{0} घंटे',
  'The model service at {0}': 'मॉडल सर्वर ({0})',
  '{0} did not accept the key. Check it in Settings, or make a new one.':
    '{0} ने API कुंजी स्वीकार नहीं की। उसे सेटिंग्स में जाँचें, या नई बनाएँ।',
  '{0} needs a key. Add one in Settings.': '{0} को API कुंजी चाहिए। उसे सेटिंग्स में जोड़ें।',
  '{0} uses http://, where others on the network could read the key. Use https://, or remove the key in Settings.':
    '{0} http:// पर चलता है, जहाँ नेटवर्क के दूसरे लोग कुंजी पढ़ सकते हैं। https:// इस्तेमाल करें, या सेटिंग्स से कुंजी हटा दें।',
  '{0} has no model called “{1}”, or has retired it. Pick another in Settings.':
    '{0} पर “{1}” नाम का कोई मॉडल नहीं है, या वह बंद हो चुका है। सेटिंग्स में दूसरा चुनें।',
  '{0} did not answer as a model service does. Check its address in Settings; most end in /v1.':
    '{0} ने वैसा जवाब नहीं दिया जैसा मॉडल सर्वर देते हैं। सेटिंग्स में उसका पता जाँचें; ज़्यादातर पतों के अंत में /v1 होता है।',
  '{0} points to another address, which FinPilot does not follow. Put the final address in Settings.':
    '{0} किसी दूसरे पते पर भेज रहा है, जहाँ FinPilot नहीं जाता। सेटिंग्स में अंतिम पता डालें।',
  'a minute': 'एक मिनट',
  '{0} has had too many requests. Try again in {1}.': '{0} पर बहुत ज़्यादा अनुरोध हो गए हैं। {1} बाद फिर कोशिश करें।',
  '{0} has no quota left for this key today. Try again tomorrow, or pick another model in Settings.':
    '{0} पर इस कुंजी का आज का कोटा खत्म हो गया है। कल कोशिश करें, या सेटिंग्स में दूसरा मॉडल चुनें।',
  '{0} says that the account has no credit left. Add credit there, or pick another model in Settings.':
    '{0} के मुताबिक खाते में क्रेडिट नहीं बचा है। वहाँ क्रेडिट जोड़ें, या सेटिंग्स में दूसरा मॉडल चुनें।',
  '{0} is busy or having trouble. Try again in a few minutes.':
    '{0} व्यस्त है या उसमें कोई दिक्कत है। कुछ मिनट बाद फिर कोशिश करें।',
  'Check the internet connection.': 'इंटरनेट कनेक्शन जाँचें।',
  'Check that it is running.': 'देखें कि वह चालू है।',
  '{0} could not be reached. {1}': '{0} से संपर्क नहीं हो सका। {1}',
  'Try again.': 'फिर कोशिश करें।',
  'A smaller model may be quick enough.': 'छोटा मॉडल शायद समय पर जवाब दे सके।',
  '{0} did not answer in time. {1}': '{0} ने समय पर जवाब नहीं दिया। {1}',
  '{0} gave no answer. Try again, or pick another model in Settings.':
    '{0} ने कोई जवाब नहीं दिया। फिर कोशिश करें, या सेटिंग्स में दूसरा मॉडल चुनें।',
  '{0} did not finish its answer. Try again, or pick another model in Settings.':
    '{0} ने अपना जवाब पूरा नहीं किया। फिर कोशिश करें, या सेटिंग्स में दूसरा मॉडल चुनें।',
  '{0} gave an answer that FinPilot could not use. Try again, or pick a more capable model in Settings.':
    '{0} का जवाब FinPilot के काम का नहीं था। फिर कोशिश करें, या सेटिंग्स में बेहतर मॉडल चुनें।',
  '{0} sent far more than any answer needs. Check its address in Settings.':
    '{0} ने ज़रूरत से कहीं बड़ा जवाब भेजा। सेटिंग्स में उसका पता जाँचें।',
  'Pick a model with a larger context in Settings.': 'सेटिंग्स में बड़े कॉन्टेक्स्ट वाला मॉडल चुनें।',
  'Start it with a context of 16,384 tokens or more.': 'उसे कम से कम 16,384 टोकन के कॉन्टेक्स्ट के साथ चलाएँ।',
  '{0} cannot read this much at once. {1}': '{0} एक बार में इतना नहीं पढ़ सकता। {1}',
  '{0} turned the request down{1}. Try another model in Settings.':
    '{0} ने अनुरोध अस्वीकार कर दिया{1}। सेटिंग्स में दूसरा मॉडल आज़माएँ।',
  '{0} does not take {1}.': '{0} पर यह सुविधा नहीं है: {1}।',
};
