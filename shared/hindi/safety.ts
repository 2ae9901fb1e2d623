export const safety: Record<string, string> = {
  'This looks like a scam.': 'यह ठगी लगती है।',
  'Fraudsters say that your KYC has lapsed or your account will be blocked. No bank asks for money, a code or an app to put that right.':
    'ठग कहते हैं कि आपकी KYC खत्म हो गई है या खाता बंद हो जाएगा। इसके लिए कोई बैंक न पैसे माँगता है, न कोड, और न कोई ऐप डलवाता है।',
  'Fraudsters say that your money is in danger and must be moved. There is no “safe account”, and no bank or RBI officer asks for a transfer.':
    'ठग कहते हैं कि आपका पैसा खतरे में है और उसे कहीं और भेजना होगा। कोई “सुरक्षित खाता” नहीं होता, और बैंक या RBI का कोई अधिकारी पैसे भेजने को नहीं कहता।',
  'Fraudsters pose as customs, couriers or the police. No officer takes money over a call, and there is no such thing as a “digital arrest”.':
    'ठग खुद को कस्टम, कूरियर या पुलिस वाला बताते हैं। कोई अधिकारी फ़ोन पर पैसे नहीं लेता, और “डिजिटल अरेस्ट” जैसी कोई चीज़ नहीं होती।',
  'Fraudsters promise a prize, a loan or a payout, and ask for a fee first. The money never comes, and the fees never end.':
    'ठग इनाम, लोन या बड़ी रकम का वादा करके पहले फ़ीस माँगते हैं। वह पैसा कभी नहीं आता, और फ़ीस की माँग चलती रहती है।',
  'Fraudsters pose as a relative, a friend or a boss, on a new number and in a hurry. They can copy a photo, and even a voice.':
    'ठग नए नंबर से रिश्तेदार, दोस्त या बॉस बनकर जल्दी मचाते हैं। वे फ़ोटो ही नहीं, आवाज़ की भी नकल कर सकते हैं।',
  'Fraudsters say that your supply will be cut within hours. A real company gives notice on its bill, and takes no payment through someone’s own number.':
    'ठग कहते हैं कि कुछ ही घंटों में कनेक्शन कट जाएगा। असली कंपनी बिल पर सूचना देती है, और किसी के निजी नंबर पर भुगतान नहीं लेती।',
  'Fraudsters offer a refund, or say that they have paid you by mistake. You never need to pay, scan a code or enter a PIN to receive money.':
    'ठग रिफ़ंड का झाँसा देते हैं, या कहते हैं कि गलती से आपको पैसे भेज दिए। पैसे पाने के लिए कभी भुगतान करना, कोड स्कैन करना या PIN डालना नहीं पड़ता।',
  'Fraudsters offer easy work or sure profits, and ask you to pay in first. The earnings that they show are made up, and cannot be taken out.':
    'ठग आसान काम या पक्के मुनाफ़े का लालच देकर पहले पैसे जमा करवाते हैं। जो कमाई वे दिखाते हैं वह नकली होती है, और निकाली नहीं जा सकती।',
  'Fraudsters call or write with a story that cannot wait, so that you pay or share a code before you can check.':
    'ठग फ़ोन या मैसेज पर कोई कहानी सुनाकर जल्दी मचाते हैं, ताकि आप जाँचने से पहले ही पैसे भेज दें या कोड बता दें।',
  'I have not started anything.': 'कुछ शुरू नहीं किया गया है।',
  'The cyber-fraud helpline is 1930.': 'साइबर धोखाधड़ी हेल्पलाइन 1930 है।',

  'Check the story yourself, on a number that you already had. Tell someone you trust.':
    'जो नंबर आपके पास पहले से है, उस पर खुद बात की जाँच करें। किसी भरोसेमंद को बताएँ।',
  'What to do': 'क्या करें',
  'Hang up, or stop replying. Open no link, install no app and share no OTP.':
    'फ़ोन काट दें या जवाब देना बंद करें। कोई लिंक न खोलें, कोई ऐप न डालें और OTP न बताएँ।',
  'Ask your bank yourself, at the branch or on the number printed on your card.':
    'शाखा में जाकर या कार्ड पर छपे नंबर पर खुद अपने बैंक से पूछें।',
  'Leave your money where it is. Call your bank on the number printed on your card.':
    'पैसा जहाँ है वहीं रहने दें। कार्ड पर छपे नंबर पर अपने बैंक को फ़ोन करें।',
  'Tell someone you trust, even if you were told not to. If in doubt, go to your police station.':
    'किसी भरोसेमंद को बताएँ, चाहे आपको मना किया गया हो। शक हो तो अपने थाने जाएँ।',
  'Ask the company yourself, on a number from its own site. Pay no fee to receive money.':
    'कंपनी की अपनी साइट पर दिए नंबर पर खुद पूछें। पैसे पाने के लिए कोई फ़ीस न दें।',
  'Call the person on the number that you already had, or ask someone who is with them.':
    'उन्हें उसी नंबर पर फ़ोन करें जो आपके पास पहले से है, या उनके साथ के किसी व्यक्ति से पूछें।',
  'Check what is due at your bank, or on the number printed on an old bill.':
    'कितना बकाया है, यह अपने बैंक में देखें या पुराने बिल पर छपे नंबर पर पूछें।',
  'Look at your own statement, not at a screenshot. Reach the company only through its own app or site.':
    'स्क्रीनशॉट नहीं, अपना स्टेटमेंट देखें। कंपनी से उसके अपने ऐप या साइट पर ही संपर्क करें।',
  'Pay nothing more, even to take money out. Talk it over with someone you trust.':
    'अब और पैसे न दें, रकम निकालने के लिए भी नहीं। किसी भरोसेमंद से बात करें।',
  'If you have paid or shared a code, call the cyber-fraud helpline, 1930, at once, and report it at cybercrime.gov.in.':
    'अगर पैसे भेज दिए हैं या कोड बता दिया है, तो तुरंत साइबर धोखाधड़ी हेल्पलाइन 1930 पर फ़ोन करें और cybercrime.gov.in पर शिकायत करें।',

  'Do not pay': 'भुगतान न करें',
  'I have checked, go on': 'जाँच कर ली है, आगे बढ़ें',
  'If you have checked and still want this, send “{0}”.': 'जाँच करने के बाद भी यही करना हो, तो “{0}” लिखकर भेजें।',
  'I have not acted on that message.': 'उस संदेश पर कुछ नहीं किया गया है।',
  'I am holding nothing back. Tell me again what you would like.': 'कोई काम रोका हुआ नहीं है। फिर से बताइए कि क्या करना है।',
  'All right, I have dropped that. If they press you, hang up: anyone honest will wait while you check.':
    'ठीक है, उसे छोड़ दिया है। वे दबाव डालें तो फ़ोन काट दें: सच्चा व्यक्ति आपके जाँच करने तक रुकेगा।',
  'What you told me about this looks like a scam.': 'इसके बारे में आपने जो बताया, वह ठगी लगती है।',
  'What you told me a short while ago looks like a scam.': 'कुछ देर पहले आपने जो बताया, वह ठगी लगती है।',
  'You added {0} as a payee {1}, and this is your first large payment to them.':
    'आपने {0} को {1} प्राप्तकर्ता के रूप में जोड़ा था, और यह उन्हें आपका पहला बड़ा भुगतान है।',

  'Stop what is under way': 'चल रहा काम रोकें',
  'Block the card now. I have not blocked it.': 'कार्ड अभी ब्लॉक कराएँ। मैंने उसे ब्लॉक नहीं किया है।',
  'Block it in your bank’s app or site, or call the number on your statement. Do not search the web for a number.':
    'बैंक के ऐप या साइट पर उसे ब्लॉक करें, या स्टेटमेंट पर छपे नंबर पर फ़ोन करें। नंबर इंटरनेट पर न खोजें।',
  'Look for payments that you did not make. Report any to the bank at once, and keep the complaint number.':
    'देखें कि कोई ऐसा भुगतान तो नहीं जो आपने नहीं किया। हो तो तुरंत बैंक को बताएँ और शिकायत नंबर सँभालकर रखें।',
  'If money has gone, call the cyber-fraud helpline, 1930, and report it at cybercrime.gov.in.':
    'पैसे निकल गए हों तो साइबर धोखाधड़ी हेल्पलाइन 1930 पर फ़ोन करें और cybercrime.gov.in पर शिकायत करें।',
  'Ask the bank for a new card. If this one was stolen, tell the police too.':
    'बैंक से नया कार्ड माँगें। कार्ड चोरी हुआ हो तो पुलिस को भी बताएँ।',

  'I cannot take a payment back, but your bank can ask for it. The sooner you tell them, the better.':
    'भुगतान वापस लेना मेरे बस में नहीं है, पर आपका बैंक उसे वापस माँग सकता है। बैंक को जितनी जल्दी बताएँ, उतना अच्छा।',
  'Call your bank on the number printed on your card, and ask it to recall a payment to the wrong account.':
    'कार्ड पर छपे नंबर पर बैंक को फ़ोन करें, और गलत खाते में गया भुगतान वापस मँगाने को कहें।',
  'Give the amount, the date and the reference. Keep the complaint number, and follow it up in writing.':
    'राशि, तारीख और रेफ़रेंस नंबर बताएँ। शिकायत नंबर सँभालकर रखें, और लिखित शिकायत भी दें।',
  'If you know who got it, ask them to send it back. Pay nobody who offers to recover it.':
    'पता हो कि पैसे किसे मिले हैं, तो उनसे लौटाने को कहें। पैसे वापस दिलाने के नाम पर किसी को कुछ न दें।',
  'If you were tricked into sending it, call the cyber-fraud helpline, 1930, and report it at cybercrime.gov.in.':
    'पैसे धोखे से भिजवाए गए हों तो साइबर धोखाधड़ी हेल्पलाइन 1930 पर फ़ोन करें और cybercrime.gov.in पर शिकायत करें।',
  'Your last payment through FinPilot': 'FinPilot से आपका पिछला भुगतान',
  'Your last payment through FinPilot, not yet confirmed': 'FinPilot से आपका पिछला भुगतान, जिसकी पुष्टि अभी नहीं हुई',

  'Call the cyber-fraud helpline, 1930, now. The sooner it is reported, the likelier the money can be held.':
    'अभी साइबर धोखाधड़ी हेल्पलाइन 1930 पर फ़ोन करें। शिकायत जितनी जल्दी होगी, पैसा रुकने की उम्मीद उतनी ज़्यादा होगी।',
  'Then call your bank on the number printed on your card. Have the card, UPI and net banking blocked.':
    'फिर कार्ड पर छपे नंबर पर अपने बैंक को फ़ोन करें। कार्ड, UPI और नेट बैंकिंग ब्लॉक कराएँ।',
  'Report it at cybercrime.gov.in. Keep the messages, the numbers and the references.':
    'cybercrime.gov.in पर शिकायत करें। संदेश, फ़ोन नंबर और रेफ़रेंस नंबर सँभालकर रखें।',
  'Remove any app that they had you install, and change your passwords and PINs from another device.':
    'उनका डलवाया हुआ हर ऐप हटा दें, और किसी दूसरे फ़ोन या कंप्यूटर से अपने पासवर्ड और PIN बदलें।',
  'Share no OTP, and pay nobody who offers to recover the money.':
    'OTP किसी को न बताएँ, और पैसे वापस दिलाने के नाम पर किसी को कुछ न दें।',
};
