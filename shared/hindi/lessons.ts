export const lessons: Record<string, string> = {
  'What will you show me? Say it as you would ask for it, such as “order a cheque book”.':
    'आप क्या करके दिखाएँगे? वैसे ही कहें जैसे वह काम करवाने के लिए कहेंगे, जैसे “चेक बुक मँगाओ”।',
  'Hand the bank back to me first, and then say that again.': 'पहले बैंक मुझे वापस सौंपें, फिर दोबारा कहें।',
  'I do not know how to do that yet. If it is done on your bank’s site, show me once.':
    'यह काम मुझे अभी नहीं आता। अगर यह आपके बैंक की साइट पर होता है, तो एक बार करके दिखा दें।',
  'You can show me only on your desktop, so I have started nothing.':
    'करके दिखाना सिर्फ़ आपके डेस्कटॉप पर हो सकता है, इसलिए कुछ शुरू नहीं किया गया।',
  'I have started nothing yet. Do you mean an errand that I have been shown?':
    'अभी कुछ शुरू नहीं किया गया। क्या आपका मतलब किसी सिखाए हुए काम से है?',
  'Something else': 'कुछ और',
  'I am not sure which errand you mean, so I have started nothing. Ask for it by name: {0}.':
    'यह पक्का नहीं कि आपका मतलब किस काम से है, इसलिए कुछ शुरू नहीं किया गया। उसका नाम लेकर कहें: {0}।',
  'A scheduled errand is waiting': 'शेड्यूल किया हुआ एक काम बाकी है',
  'It is done': 'यह हो चुका है',
  'Noted as done.': 'दर्ज कर लिया कि यह हो चुका है।',
  'Answer the open question first, or press Stop.': 'पहले खुले सवाल का जवाब दें, या “रोकें” दबाएँ।',
};
