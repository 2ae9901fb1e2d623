export const planKeepingUp: Record<string, string> = {
  '{0} still went to SIPs that the plan pauses or lowers: {1}. Change them where you set them up.':
    'जिन SIP को योजना रोकती या घटाती है, उनमें फिर भी {0} गए: {1}। जहाँ इन्हें शुरू किया था, वहीं बदलें।',
  'To do now, from your savings: {0}.': 'अभी, अपनी बचत से करें: {0}।',
  'Set aside for yearly bills': 'सालाना बिलों के लिए अलग रखा',
  'SIP: {0}': 'एसआईपी: {0}',
  'as planned': 'योजना के बराबर',
  '{0} more than planned': 'योजना से {0} ज़्यादा',
  '{0} less than planned': 'योजना से {0} कम',
  'The statements show no payment to {0}.': 'स्टेटमेंट में {0} को कोई भुगतान नहीं दिखता।',
  'about {0}': 'लगभग {0}',
  '{0} grew by {1}, after new charges.': 'नए ख़र्च और ब्याज के बाद {0} का बकाया {1} बढ़ा।',
  '{0} fell by {1}, after new charges.': 'नए ख़र्च और ब्याज के बाद {0} का बकाया {1} घटा।',
  'The buffer is full': 'आपात निधि पूरी होती है',
  '{0} is paid off': '{0} चुकता होता है',
  'Goal met: {0}': 'लक्ष्य पूरा: {0}',
  'Not within 50 years': '50 साल में नहीं',
  'Savings beyond the buffer': 'आपात निधि के अलावा बचत',
  'Owed on {0}': '{0} पर बकाया',
  'Spending a month': 'महीने का ख़र्च',
  'Left to put to work': 'लगाने के लिए बचा',
  'Pay {0} to {1} from savings': 'बचत से {1} को {0} का भुगतान करो',
  'You can pay it yourself, and mark it as done in Plan.': 'आप ख़ुद भुगतान करके Plan में इसे पूरा हुआ दर्ज कर सकते हैं।',
  'I could not take the new figures, so the plan still has the old ones. {0}':
    'नए आँकड़े नहीं लिए जा सके, इसलिए योजना में अभी पुराने ही हैं। {0}',
  '{0} that was paid goes on a card’s new charges. Pay those with its minimum.':
    'चुकाई गई रक़म में से {0} कार्ड के नए ख़र्चों में जाते हैं। उन्हें न्यूनतम भुगतान के साथ चुकाएँ।',
  '{0} is more than can still be owed after the earlier months’ payments, so I will not pay it. Give the plan today’s balances, and it will find that money another use.':
    'पिछले महीनों के भुगतानों के बाद जितना बकाया हो सकता है, {0} उससे ऊपर हैं, इसलिए उनका भुगतान नहीं होगा। योजना को आज का बकाया बताएँ, वह इस पैसे को कहीं और लगाएगी।',
  'The month’s amounts take it that today’s moves are made, and these are still open. They are not paid with the month: make each one under This month in Plan.':
    'महीने की रक़में यह मानकर तय हुई हैं कि आज के क़दम उठाए जा चुके हैं, और ये अभी बाक़ी हैं। इनका भुगतान महीने के साथ नहीं होता: Plan में This month के नीचे हर एक को पूरा करें।',
  'These amounts still go by an old balance of {0}. Give the new one under This month in Plan.':
    'ये रक़में अभी {0} के पुराने बकाये पर टिकी हैं। Plan में This month के नीचे नया बकाया बताएँ।',
  'The plan has changed, and no longer has that move.': 'योजना बदल गई है, और अब उसमें वह क़दम नहीं है।',
  'A payment to {0} is under way or not yet confirmed. Settle that one first.':
    '{0} को एक भुगतान चल रहा है या उसकी पुष्टि बाक़ी है। पहले उसे निपटाएँ।',
  '{0} went to {1} on {2}, and the plan’s balance may not count it, so I will not pay this. If that was this move, mark it as done. If not, give today’s balance under Household.':
    '{2} को {1} को {0} गए थे, और हो सकता है योजना के बकाये में वे गिने न गए हों, इसलिए यह भुगतान नहीं होगा। अगर वह यही क़दम था, तो इसे पूरा हुआ दर्ज करें। नहीं तो Household में आज का बकाया बताएँ।',
  '{0} has had payments since the plan was given its balance, and may now owe less than {1}. Give today’s balance under Household first.':
    'योजना में बकाया दर्ज होने के बाद {0} को भुगतान हुए हैं, और अब बकाया {1} से कम हो सकता है। पहले Household में आज का बकाया बताएँ।',
  'That move is made. The plan now counts the {0} paid to {1}.':
    'यह क़दम पूरा हुआ। {1} को चुकाए गए {0} अब योजना में गिने गए हैं।',
  'Income was {0}, {1}. Spending was {2}, {3}.': 'आय {0} रही, {1}। ख़र्च {2} रहा, {3}।',
  'The statements give no balance for {0}. What is owed now?': 'स्टेटमेंट में {0} का बकाया नहीं है। अभी कितना बकाया है?',
  'Going by the payments and charges, it is about {0}.': 'भुगतानों और ख़र्चों के हिसाब से यह लगभग {0} है।',
  'I will rule again once you have given that in Plan.': 'Plan में यह बता देने पर रक़में फिर से तय होंगी।',
  'The plan still goes by what you typed for {0}, where the books now differ. You can take theirs with one press in Plan.':
    '{0} के लिए योजना अभी आपके लिखे आँकड़े मानती है, जबकि बहीखाते में अब दूसरे हैं। Plan में एक बटन से आप बहीखाते के आँकड़े ले सकते हैं।',
  'I have ruled again, and the amounts below have changed.': 'रक़में फिर से तय की गई हैं, और नीचे वाली बदल गई हैं।',
  'I have ruled again, and each month’s amounts stay the same.': 'रक़में फिर से तय की गई हैं, और हर महीने की रक़में वही हैं।',
  'The buffer holds {0}.': 'आपात निधि में {0} हैं।',
  '{0}: {1} (it was {2}).': '{0}: {1} (पहले {2} था)।',
  Before: 'पहले',
  'I have reviewed {0} against your plan.': '{0} का आपकी योजना से मिलान हो गया है।',
  'It lacks the whole month of {0}.': 'इसमें {0} का पूरा महीना नहीं है।',
  'Plan also has my review of {0}.': 'Plan में {0} की समीक्षा भी है।',
  'I have added {0} to the review of {1}.': '{1} की समीक्षा में {0} जोड़ दिया गया है।',
  'The plan now has the figures from {0}.': 'योजना में अब {0} के आँकड़े हैं।',
  'The statements no longer cover {0}, so I have taken back that review.':
    'स्टेटमेंट में अब {0} पूरा नहीं है, इसलिए उसकी समीक्षा वापस ले ली गई है।',
  'The plan goes by the statements that are left.': 'योजना बचे हुए स्टेटमेंट के हिसाब से है।',
  'The plan keeps the figures that it has.': 'योजना के आँकड़े वही रहेंगे।',
  'Check the bank for today’s move': 'आज के क़दम के लिए बैंक देखना',
};
