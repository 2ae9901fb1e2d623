export const answers: Record<string, string> = {
  'An address can have at most {0} characters.': 'पते में ज़्यादा से ज़्यादा {0} अक्षर हो सकते हैं।',
  'That is not a full address. Give the house, street and city, such as 12 MG Road, Pune 411001.':
    'यह पूरा पता नहीं है। मकान, सड़क और शहर लिखें, जैसे 12 MG Road, Pune 411001।',
  'A name can have at most {0} characters.': 'नाम में ज़्यादा से ज़्यादा {0} अक्षर हो सकते हैं।',
  'That does not look like a name. Write it as it is on the account, such as Priya Sharma.':
    'यह नाम जैसा नहीं लगता। वैसे ही लिखें जैसा खाते में है, जैसे Priya Sharma।',
  'A mobile number has 10 digits and starts with 6, 7, 8 or 9, such as 98765 43210.':
    'मोबाइल नंबर में 10 अंक होते हैं और वह 6, 7, 8 या 9 से शुरू होता है, जैसे 98765 43210।',
  'That is not an email address. Write it like name@example.com.': 'यह ईमेल पता नहीं है। name@example.com की तरह लिखें।',
  'An IFSC has 11 characters: four letters, a zero, then six letters or digits, such as HDFC0001234.':
    'IFSC में 11 अक्षर होते हैं: चार अंग्रेज़ी अक्षर, एक शून्य, फिर छह अक्षर या अंक, जैसे HDFC0001234।',
  'An account number has at most 34 characters, and ends in a digit.':
    'खाता नंबर में अधिकतम 34 अक्षर होते हैं, और वह अंक पर ख़त्म होता है।',
  'That contains hidden characters. Type it instead of pasting it.': 'इसमें छिपे हुए अक्षर हैं। इसे पेस्ट करने के बजाय टाइप करें।',
  'An answer can have at most {0} characters.': 'जवाब में ज़्यादा से ज़्यादा {0} अक्षर हो सकते हैं।',
  'I could not tell which you mean. Choose one of these.': 'समझ नहीं आया कि आपका मतलब किससे है। इनमें से एक चुनें।',
  'Give one figure, such as 500 or 1,250.50, or say “the amount due”.':
    'एक ही राशि लिखें, जैसे 500 या 1,250.50, या “बकाया राशि” लिखें।',
  'Give one figure, such as 500 or 1,250.50.': 'एक ही राशि लिखें, जैसे 500 या 1,250.50।',
  'Give rupees or grams, such as 500 or 2 grams.': 'रुपये या ग्राम में लिखें, जैसे 500 या 2 ग्राम।',
  'Say “total”, “minimum” or a figure such as 2,500.': '“पूरा”, “न्यूनतम” या कोई राशि लिखें, जैसे 2,500।',
  'I could not read that as one amount. {0}': 'इसमें मुझे एक साफ़ राशि नहीं मिली। {0}',
  'Only a card has a minimum. {0}': 'न्यूनतम राशि सिर्फ़ कार्ड की होती है। {0}',
  'That sounds like a new request. Give just the name, or say “stop” first.':
    'यह नया काम लगता है। सिर्फ़ नाम लिखें, या पहले “रोकें” दबाएँ।',
  'I could not tell who that is. Give one name, as it appears at your bank.':
    'समझ नहीं आया कि यह कौन है। एक नाम लिखें, जैसा आपके बैंक में दिखता है।',
  'Say one of “phone”, “email” or “address”.': '“फ़ोन”, “ईमेल” या “पता” में से एक लिखें।',
  'A note can have at most {0} characters.': 'नोट में ज़्यादा से ज़्यादा {0} अक्षर हो सकते हैं।',
  'I could not tell which account. Give its name, such as “savings”, or its last digits.':
    'समझ नहीं आया कि कौन-सा खाता। उसका नाम लिखें, जैसे “savings”, या उसके आखिरी अंक।',
  'I could not tell which connection. Give its nickname or its consumer number.':
    'समझ नहीं आया कि कौन-सा कनेक्शन। उसका निकनेम या उपभोक्ता नंबर लिखें।',
  'First say what to change: “phone”, “email” or “address”.': 'पहले बताएँ कि क्या बदलना है: “फ़ोन”, “ईमेल” या “पता”।',
  'That is too long for an answer. Give just the value.': 'यह जवाब बहुत लंबा है। सिर्फ़ वही लिखें जो पूछा गया है।',
  'I can only do this now, and once. Give just the value, or say “stop”.':
    'यह काम सिर्फ़ अभी, और एक ही बार हो सकता है। सिर्फ़ वही लिखें जो पूछा गया है, या “रोकें” दबाएँ।',
  'I read no balance under {0}.': '{0} में कोई बैलेंस नहीं पढ़ा जा सका।',
  'Where an amount has no sign, I could not tell money in from money out.':
    'जिस रकम के आगे चिह्न नहीं है, उसमें यह पता नहीं चला कि पैसा आया या गया।',
};
