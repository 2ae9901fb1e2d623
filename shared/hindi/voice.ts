export const voice: Record<string, string> = {
  Microphone: 'माइक',
  'Microphone level': 'माइक में आवाज़ का स्तर',
  'Speak, or hold Ctrl+M': 'बोलें, या Ctrl+M दबाए रखें',
  'Finish speaking': 'बोलना पूरा हुआ',
  'Discard the recording': 'रिकॉर्डिंग हटाएँ',
  'Starting the microphone…': 'माइक चालू हो रहा है…',
  'Listening…': 'सुन रहा हूँ…',
  'Writing it down…': 'लिख रहा हूँ…',
  'Heard: {0}': 'सुना: {0}',
  'Check the amount and the name, then press Enter.': 'रकम और नाम जाँच लें, फिर Enter दबाएँ।',
  'The recording stopped at its limit of {0} seconds. Check that nothing is missing.':
    'रिकॉर्डिंग {0} सेकंड की सीमा पर रुक गई। देख लें कि कुछ छूटा तो नहीं।',
  'The microphone was disconnected. Check that nothing is missing.': 'माइक निकल गया। देख लें कि कुछ छूटा तो नहीं।',
  'No microphone was found. Plug one in, or type your message.': 'कोई माइक नहीं मिला। माइक लगाएँ, या संदेश टाइप करें।',
  'FinPilot is not allowed to use the microphone. Allow it in your computer’s privacy settings, then try again.':
    'FinPilot को माइक इस्तेमाल करने की अनुमति नहीं है। कंप्यूटर की प्राइवेसी सेटिंग्स में अनुमति दें, फिर कोशिश करें।',
  'The microphone could not be started. Another program may be using it.':
    'माइक चालू नहीं हो सका। हो सकता है कोई दूसरा प्रोग्राम उसे इस्तेमाल कर रहा हो।',
  'I heard nothing. Check that the microphone is not muted, then try again.':
    'मुझे कुछ सुनाई नहीं दिया। देखें कि माइक म्यूट तो नहीं है, फिर कोशिश करें।',
  'I could not make out any words. Try again, closer to the microphone.':
    'मुझे कोई शब्द समझ नहीं आया। माइक के पास आकर फिर बोलें।',
  'The speech model is not on this computer. Set it up in Settings.': 'स्पीच मॉडल इस कंप्यूटर पर नहीं है। उसे सेटिंग्स में सेट करें।',
  'Speech recognition failed. {0}': 'आवाज़ पहचानी नहीं जा सकी। {0}',
  'I could not get all of that down. Try again, in a shorter sentence.': 'मैं पूरी बात नहीं लिख सका। छोटे वाक्य में फिर बोलें।',
  'It stopped unexpectedly. A smaller model may help.': 'यह अचानक रुक गया। छोटा मॉडल आज़माकर देखें।',

  'Voice set-up': 'आवाज़ का सेट-अप',
  'Close voice set-up': 'आवाज़ का सेट-अप बंद करें',
  'Voice needs a speech model': 'बोलकर लिखने के लिए स्पीच मॉडल चाहिए',
  'Voice is ready. Press the microphone, or hold Ctrl+M.': 'अब आप बोल सकते हैं। माइक दबाएँ, या Ctrl+M दबाए रखें।',
  'Speech model': 'स्पीच मॉडल',
  'The quickest. For clear English only: it cannot write Hindi.':
    'सबसे तेज़। सिर्फ़ साफ़ अंग्रेज़ी के लिए: यह हिन्दी नहीं लिख पाता।',
  'Recommended for English. It often gets Hindi wrong.': 'अंग्रेज़ी के लिए यही चुनें। हिन्दी में यह अक्सर गलती करता है।',
  'The one to try for Hindi. It needs a fast computer.': 'हिन्दी के लिए इसे आज़माएँ। इसे तेज़ कंप्यूटर चाहिए।',
  'Copied from a folder that you chose.': 'आपके चुने हुए फ़ोल्डर से कॉपी किया गया।',
  'It is downloaded once, from {0}. Your voice stays on this computer.':
    'यह {0} से एक ही बार डाउनलोड होता है। आपकी आवाज़ इसी कंप्यूटर पर रहती है।',
  'On this computer': 'इस कंप्यूटर पर है',
  'Delete model': 'मॉडल हटाएँ',
  'Download {0}': '{0} डाउनलोड करें',
  'Use a folder…': 'फ़ोल्डर से लें…',
  'Downloading…': 'डाउनलोड हो रहा है…',
  'Getting it ready…': 'तैयार हो रहा है…',
  '{0} of {1}': '{1} में से {0}',
  Cancel: 'रद्द करें',
  'Another speech model is being set up. Wait for it, or cancel it.':
    'एक और स्पीच मॉडल सेट हो रहा है। उसके पूरा होने तक रुकें, या उसे रद्द करें।',
  'This model needs {0} of free disk space.': 'इस मॉडल के लिए डिस्क पर {0} खाली जगह चाहिए।',
  'The disk is too full for this model.': 'इस मॉडल के लिए डिस्क पर जगह नहीं है।',
  'The download from {0} failed. Check your connection, then try again.':
    '{0} से डाउनलोड नहीं हो सका। इंटरनेट जाँचें, फिर कोशिश करें।',
  '{0} refused the download (error {1}). Choose another model, or use one from a folder.':
    '{0} ने डाउनलोड से मना कर दिया (त्रुटि {1})। दूसरा मॉडल चुनें, या किसी फ़ोल्डर से लें।',
  'What {0} sent is not the expected model, so it was thrown away. Try again later.':
    '{0} से जो आया वह सही मॉडल नहीं था, इसलिए हटा दिया गया। बाद में फिर कोशिश करें।',
  'The speech engine cannot use that model. {0}': 'स्पीच इंजन उस मॉडल को नहीं चला सकता। {0}',
  'That folder cannot be read.': 'वह फ़ोल्डर पढ़ा नहीं जा सकता।',
  'That folder holds no Whisper model that FinPilot can use. It needs model.safetensors and vocab.json.':
    'उस फ़ोल्डर में ऐसा कोई Whisper मॉडल नहीं है जो FinPilot चला सके। उसमें model.safetensors और vocab.json चाहिए।',
  'The model in that folder lacks vocab.json.': 'उस फ़ोल्डर के मॉडल में vocab.json नहीं है।',

  'Read aloud': 'पढ़कर सुनाएँ',
  'Stop reading': 'पढ़ना रोकें',
  'This computer has no Hindi voice, so this cannot be read aloud. Add one in its speech settings.':
    'इस कंप्यूटर में हिन्दी की कोई आवाज़ नहीं है, इसलिए पढ़कर नहीं सुनाया जा सकता। उसकी स्पीच सेटिंग्स में आवाज़ जोड़ें।',
  'This computer has no English voice, so this cannot be read aloud. Add one in its speech settings.':
    'इस कंप्यूटर में अंग्रेज़ी की कोई आवाज़ नहीं है, इसलिए पढ़कर नहीं सुनाया जा सकता। उसकी स्पीच सेटिंग्स में आवाज़ जोड़ें।',
  'The computer’s voice could not read this aloud.': 'कंप्यूटर की आवाज़ इसे पढ़कर नहीं सुना सकी।',
};
