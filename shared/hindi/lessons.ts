export const lessons: Record<string, string> = {
  'What will you show me? Say it as you would ask for it, such as “order a cheque book”.':
    'आप क्या करके दिखाएँगे? वैसे ही कहें जैसे वह काम करवाने के लिए कहेंगे, जैसे “चेक बुक मँगाओ”।',
  'Hand the bank back to me first, and then say that again.': 'पहले बैंक मुझे वापस सौंपें, फिर दोबारा कहें।',
  'I do not know how to do that yet. If it is done on your bank’s site, show me once.':
    'यह काम मुझे अभी नहीं आता। अगर यह आपके बैंक की साइट पर होता है, तो एक बार करके दिखा दें।',
  'You can show me only on your desktop, so I have started nothing.':
    'करके दिखाना सिर्फ़ आपके डेस्कटॉप पर हो सकता है, इसलिए कुछ शुरू नहीं किया गया।',
};
