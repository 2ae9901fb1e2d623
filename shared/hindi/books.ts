/** Answers from the household's books, and the sync that fills them. */
export const books: Record<string, string> = {
  'Sync transactions': 'लेन-देन सिंक करना',
  'Sync my transactions': 'मेरे लेन-देन सिंक करो',
  'The bank shows nothing that your books lack.': 'बैंक में ऐसा कुछ नहीं है जो आपके हिसाब में न हो।',
  'I added one transaction. You can undo that on the Money screen.':
    'एक लेन-देन जोड़ा गया। इसे Money स्क्रीन पर वापस लिया जा सकता है।',
  'I added {0} transactions. You can undo that on the Money screen.':
    '{0} लेन-देन जोड़े गए। इन्हें Money स्क्रीन पर वापस लिया जा सकता है।',
  'I added nothing.': 'कुछ नहीं जोड़ा गया।',
  'I read at most {0} pages of an account and {1} rows of a page, and {2} has more. Import a statement for the rest.':
    'एक खाते के ज़्यादा से ज़्यादा {0} पेज और एक पेज की {1} पंक्तियाँ पढ़ी जाती हैं, और {2} में इससे ज़्यादा हैं। बाकी के लिए स्टेटमेंट इम्पोर्ट करें।',
  'I could not read {0}.': '{0} को पढ़ा नहीं जा सका।',
  'I also noted the bills that are due ({0}).': 'बकाया बिल ({0}) भी नोट कर लिए गए हैं।',
  'Days read': 'पढ़े गए दिन',
  Added: 'जोड़े गए',
  'Already there': 'पहले से थे',
  'pending; a later sync will add it': 'लंबित; बाद के सिंक में जुड़ेगा',
  'failed or reversed': 'असफल या वापस हुआ',
  'no date': 'तारीख नहीं है',
  'not marked as money in or out': 'पता नहीं कि पैसा आया या गया',
  'in another currency': 'दूसरी मुद्रा में',
  'I left some of the bank’s rows out of your books ({0}).': 'बैंक की कुछ पंक्तियाँ ({0}) आपके हिसाब में नहीं जोड़ी गईं।',
  'These are the last {0}.': 'ये आख़िरी {0} हैं।',

  '{0} has none of it': '{0} में इसका कुछ नहीं है',
  '{0} has only {1}': '{0} में सिर्फ़ {1} है',
  'Your books do not cover all of {0}: {1}.': 'आपके हिसाब में {0} के सारे दिन नहीं हैं: {1}।',
  'I cannot tell, because your books have nothing for {0}.': 'यह बताया नहीं जा सकता, क्योंकि आपके हिसाब में {0} का कुछ नहीं है।',
  'I cannot tell, because your books are empty.': 'यह बताया नहीं जा सकता, क्योंकि आपका हिसाब खाली है।',
  'They cover {0}.': 'उसमें {0} का ब्योरा है।',
  'That leaves out what was in {0}.': 'इसमें {0} के लेन-देन शामिल नहीं हैं।',
  'That is for {0} alone.': 'यह सिर्फ़ {0} का है।',
  'This is from the practice books.': 'यह अभ्यास वाले हिसाब से है।',
  'This is from your real books, not the practice bank’s.': 'यह आपके असली हिसाब से है, अभ्यास बैंक के हिसाब से नहीं।',
  'I cannot tell which account “{0}” is. Your books have {1}.':
    'पता नहीं चला कि “{0}” कौन-सा खाता है। आपके हिसाब में {1} हैं।',
  'None of your accounts is in your plan. Name one, or include one on the Money screen.':
    'आपका कोई भी खाता योजना में शामिल नहीं है। किसी खाते का नाम बताएँ, या Money स्क्रीन पर उसे शामिल करें।',
  'Drop a statement on the Money screen, or open your bank and ask me to sync.':
    'Money स्क्रीन पर स्टेटमेंट डालें, या अपना बैंक खोलकर सिंक करने को कहें।',
  'I can fetch your transactions from the bank, or you can drop a statement on the Money screen.':
    'आप बैंक से लेन-देन मँगवा सकते हैं, या Money स्क्रीन पर स्टेटमेंट डाल सकते हैं।',
  'I could not read your books, so I have no answer.': 'आपका हिसाब पढ़ा नहीं जा सका, इसलिए जवाब नहीं है।',

  'I found no spending on {0} for {1}.': '{1} में {0} पर कोई खर्च नहीं मिला।',
  'What your books have for {0} ({1}) is income, savings or money between your own accounts, so I do not count it as spending.':
    'आपके हिसाब में {0} ({1}) के जो लेन-देन हैं वे आय, बचत या आपके अपने खातों के बीच के हैं, इसलिए उन्हें खर्च में नहीं गिना जाता।',
  'I found no spending for {0}.': '{0} में कोई खर्च नहीं मिला।',
  'For {0}, refunds came to {1} more than you spent.': '{0} में रिफ़ंड आपके खर्च से {1} ज़्यादा रहे।',
  'You spent {0} on {1} ({2}).': 'आपने {1} पर {0} खर्च किए ({2})।',
  'You spent {0} ({1}).': 'आपने {0} खर्च किए ({1})।',
  'The most went on {0}: {1}.': 'सबसे ज़्यादा {0} पर गया: {1}।',
  'Everything else': 'बाकी सब',
  'Spent on': 'किस पर',
  Transactions: 'लेन-देन',
  Difference: 'अंतर',
  'On {0} you spent {1} ({2}), against {3} ({4}).': '{0} पर आपने {1} खर्च किए ({2}), जबकि तुलना की अवधि में {3} ({4})।',
  'You spent {0} ({1}), against {2} ({3}).': 'आपने {0} खर्च किए ({1}), जबकि तुलना की अवधि में {2} ({3})।',
  'That is the same.': 'दोनों बराबर हैं।',
  'That is {0} more.': 'यह {0} ज़्यादा है।',
  'That is {0} less.': 'यह {0} कम है।',
  '{0} is only part of its period.': '{0} अपनी अवधि का सिर्फ़ एक हिस्सा है।',
  'Over as many days ({0}) you spent {1}.': 'उतने ही दिनों ({0}) में आपने {1} खर्च किए।',

  'I found no subscriptions in your books ({0}).': 'आपके हिसाब ({0}) में कोई सब्सक्रिप्शन नहीं मिला।',
  'Your books ({0}) show one subscription, which comes to {1} a year.':
    'आपके हिसाब ({0}) में एक सब्सक्रिप्शन है, जो साल में {1} का पड़ता है।',
  'Your books ({0}) show {1} subscriptions, which come to {2} a year.':
    'आपके हिसाब ({0}) में {1} सब्सक्रिप्शन हैं, जो साल में {2} के पड़ते हैं।',
  '{0} went up from {1} to {2} on {3}.': '{0} का दाम {3} को {1} से बढ़कर {2} हुआ।',
  Subscription: 'सब्सक्रिप्शन',
  'How often': 'कितनी बार',
  'Next due': 'अगली तारीख',
  Weekly: 'हर हफ़्ते',
  Monthly: 'हर महीने',
  Quarterly: 'हर तिमाही',
  'Half-yearly': 'हर छमाही',
  Yearly: 'हर साल',

  'The last payment was {0} to {1}, on {2}.': 'आख़िरी भुगतान {2} को {1} को {0} का था।',
  'Yes: {0} to {1} on {2}, the only such payment for {3}.': 'हाँ: {2} को {1} को {0}। {3} में ऐसा यही एक भुगतान है।',
  'Yes: {0} payments for {1}, {2} in all.': 'हाँ: {1} में {0} भुगतान, कुल {2}।',
  anyone: 'किसी',
  'I found no payment to {0} for {1}.': '{1} में {0} को कोई भुगतान नहीं मिला।',
  'I found no payment to {0}.': '{0} को कोई भुगतान नहीं मिला।',
  'I cannot tell yet.': 'अभी यह बताया नहीं जा सकता।',
  'I counted only the latest {0} transactions.': 'सिर्फ़ हाल के {0} लेन-देन गिने गए हैं।',
  'My payment of {0} to {1} on {2} is not confirmed. Check with the bank before you pay again.':
    '{2} को {1} को किए गए {0} के भुगतान की पुष्टि नहीं हुई है। दोबारा भुगतान से पहले बैंक में जाँच लें।',
  'Your books are empty, so I know only of payments that I made.':
    'आपका हिसाब खाली है, इसलिए सिर्फ़ FinPilot से हुए भुगतानों की जानकारी है।',
  'Your books': 'आपका हिसाब',
  'My receipt': 'FinPilot की रसीद',
  'Paid to': 'किसे',
  'Known from': 'जानकारी का स्रोत',
  'That payment is already under way.': 'यह भुगतान पहले से चल रहा है।',
};
