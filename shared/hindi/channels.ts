export const channels = {
  'From the local API': 'लोकल API से',
  'From WhatsApp': 'WhatsApp से',
  'This was asked for through the local API, by a program on this computer. If that was not you, reject it.':
    'यह अनुरोध इस कंप्यूटर के किसी प्रोग्राम ने लोकल API से भेजा है। अगर यह आपने नहीं किया, तो इसे अस्वीकार करें।',
  'This was asked for through WhatsApp. If that was not you, reject it.':
    'यह अनुरोध WhatsApp से आया है। अगर यह आपने नहीं किया, तो इसे अस्वीकार करें।',
  'Rejected through the local API.': 'लोकल API से अस्वीकार किया गया।',
  'Stopped from WhatsApp.': 'WhatsApp से रोका गया।',
  'Passwords and codes are typed only in the bank view, on your desktop. I have not kept that.':
    'पासवर्ड और कोड सिर्फ़ अपने डेस्कटॉप पर, बैंक के पेज में लिखें। मैंने इसे नहीं रखा है।',
  'That can be done only on your desktop. From here, give the whole request.':
    'यह सिर्फ़ आपके डेस्कटॉप पर हो सकता है। यहाँ से पूरा अनुरोध लिखें।',
  'Your books and your plan stay on your desktop, so I have started nothing. Ask me there.':
    'आपका हिसाब और आपकी योजना डेस्कटॉप पर ही रहते हैं, इसलिए मैंने कुछ शुरू नहीं किया। मुझसे वहीं पूछें।',
  'Too many tasks are waiting, so I have started nothing. Let them finish first.':
    'बहुत सारे काम बाकी हैं, इसलिए मैंने कुछ शुरू नहीं किया। पहले उन्हें पूरा होने दें।',
  'From here I work only at the bank that is open, {0}, so I have started nothing. Ask on your desktop.':
    'यहाँ से सिर्फ़ खुले हुए बैंक, {0}, में काम होता है, इसलिए मैंने कुछ शुरू नहीं किया। अपने डेस्कटॉप पर कहें।',
  'That question can be answered only on your desktop.': 'उस सवाल का जवाब सिर्फ़ आपके डेस्कटॉप पर दिया जा सकता है।',
  'Nothing that was started from here is running.': 'यहाँ से शुरू किया गया कोई काम नहीं चल रहा है।',
  'Reference: {0}': 'संदर्भ संख्या: {0}',
  'Received: {0}.': 'अनुरोध मिला: {0}।',
  'On your desktop: {0}': 'अपने डेस्कटॉप पर: {0}',
  '{0}: approve on your desktop. Nothing can be approved from here. To cancel, send “stop”.':
    '{0}: अपने डेस्कटॉप पर मंज़ूरी दें। यहाँ से मंज़ूरी नहीं दी जा सकती। रद्द करने के लिए “stop” भेजें।',
  '{0}: waiting for you on your desktop.': '{0}: डेस्कटॉप पर आपका इंतज़ार है।',
  '{0}: waiting its turn.': '{0}: बारी का इंतज़ार है।',
  '{0}: under way.': '{0}: चल रहा है।',
  'Nothing has been started from here in the last day.': 'पिछले एक दिन में यहाँ से कुछ शुरू नहीं किया गया।',
  'I was interrupted at your last message. Send “status” before you ask again.':
    'आपके पिछले संदेश पर काम बीच में रुक गया। दोबारा कहने से पहले “status” भेजें।',
  'That is too many messages, so I am ignoring them for a minute.':
    'बहुत ज़्यादा संदेश आए हैं, इसलिए एक मिनट तक उन पर काम नहीं होगा।',
  'A message of yours reached me late or out of order, so I have not acted on it. Send it again if you still want it.':
    'आपका एक संदेश देर से या गलत क्रम में पहुँचा, इसलिए मैंने उस पर कुछ नहीं किया। अब भी चाहें, तो उसे फिर से भेजें।',
  'I can read only text. Please type your request.': 'सिर्फ़ लिखे हुए संदेश पढ़े जा सकते हैं। कृपया अपना अनुरोध लिखें।',
  'I do not act on forwarded messages. If you want this, type it yourself.':
    'फ़ॉरवर्ड किए गए संदेशों पर काम नहीं होता। अगर आप यह चाहते हैं, तो खुद लिखें।',
  'This chat is now paired with FinPilot. Send a request, “status” or “stop”. Payments are approved only on your desktop.':
    'यह चैट अब FinPilot से जुड़ गई है। कोई अनुरोध, “status” या “stop” भेजें। भुगतान की मंज़ूरी सिर्फ़ आपके डेस्कटॉप पर दी जाती है।',
};
