export const errands: Record<string, string> = {
  'an errand': 'एक काम',
  Yes: 'हाँ',
  No: 'नहीं',
  'The bank’s form has a box: “{0}”. Shall I tick it?': 'बैंक के फ़ॉर्म में एक बॉक्स है: “{0}”। क्या इस पर टिक लगाना है?',
  'The model asks: “{0}” Never give it a password or a code.': 'मॉडल पूछ रहा है: “{0}” उसे कभी कोई पासवर्ड या कोड न बताएँ।',
  'I stopped after {0} steps without finishing.': '{0} चरणों के बाद भी काम पूरा नहीं हुआ, इसलिए मैंने इसे रोक दिया।',
  'The model could not find its way on this site.': 'मॉडल को इस साइट पर रास्ता नहीं मिला।',
  'The model found no way to do that on this site.': 'मॉडल को इस साइट पर यह करने का कोई तरीका नहीं मिला।',
  'The bank’s page says: “{0}” The model picked that passage; the whole page is in the bank view.':
    'बैंक के पेज पर लिखा है: “{0}” यह हिस्सा मॉडल ने चुना है; पूरा पेज बैंक की स्क्रीन में है।',
  'This worked here before, so I will do it the same way.': 'यह तरीका यहाँ पहले चल चुका है, इसलिए इसी तरह किया जाएगा।',
  'This is the model’s plan.': 'यह मॉडल की योजना है।',
  'I follow the menu and fill in forms by myself, and ask you before any other press.':
    'मेन्यू खोलना और फ़ॉर्म भरना अपने आप होगा; इसके अलावा कुछ भी दबाने से पहले आपसे पूछा जाएगा।',
  'I will only look.': 'सिर्फ़ देखा जाएगा, कुछ बदला नहीं जाएगा।',
  'The bank will take {0}, not the {1} that you asked for.': 'बैंक {0} काटेगा, जबकि आपने {1} कहा था।',
  'The bank will take {0} for this.': 'बैंक इसके लिए {0} काटेगा।',
  'OK in the bank’s box': 'बैंक के बॉक्स में OK',
  '{0} on {1}': '{1} पर {0}',
  'Follow the link {0} for your errand “{1}”.': 'आपके काम “{1}” के लिए {0} लिंक खोलें।',
  'Press {0} for your errand “{1}”.': 'आपके काम “{1}” के लिए {0} दबाएँ।',
  'The bank’s review shows {0}, not the {1} that you asked for.': 'बैंक के पुष्टि वाले पेज पर {0} है, जबकि आपने {1} कहा था।',
  'The bank’s review is of a payment to “{0}”, which you did not ask for.':
    'बैंक का पुष्टि वाला पेज “{0}” को भुगतान का है, जो आपने नहीं कहा था।',
  'Nothing about this button matches what you asked for. The model may have been misled by the page.':
    'यह बटन आपके कहे काम से मेल नहीं खाता। हो सकता है पेज ने मॉडल को गुमराह किया हो।',
  'The button names {0}, which you did not ask for.': 'बटन पर {0} लिखा है, जो आपने नहीं कहा था।',
  'An earlier try at this is still unconfirmed. If it went through, this would be a second one.':
    'इसकी पिछली कोशिश की पुष्टि अभी बाकी है। अगर वह हो चुकी है, तो यह दूसरी बार होगा।',
  'You did this through FinPilot in the last week. This would be a second one.':
    'आप पिछले सात दिनों में FinPilot से यह कर चुके हैं। यह दूसरी बार होगा।',
  'You already approved {0}, which led to this page.': 'आप {0} की मंज़ूरी पहले दे चुके हैं, जिससे यह पेज खुला।',
  Page: 'पेज',
  'The box says': 'बॉक्स का संदेश',
  Beside: 'इसके पास लिखा है',
  'what the bank does on this press': 'इसे दबाने पर बैंक क्या करेगा',
  File: 'फ़ाइल',
  'Saved in': 'यहाँ सेव हुई',
};
