export const planFromBooks: Record<string, string> = {
  '{0} months from {1} to {2}': '{1} से {2} के बीच के {0} महीने',
  'Average of {0} in {1}.': '{1} में {0} का औसत।',
  '{0} in {1}.': '{1} में {0}।',
  'Some of those months have no statement of {0}.': 'इनमें से कुछ महीनों का {0} का स्टेटमेंट नहीं है।',
  '{0} will count once you import the rest of {1}.': '{1} का बाकी हिस्सा इम्पोर्ट करने पर {0} भी गिना जाएगा।',
  '{0} pays {1} a month on average.': '{0} से हर महीने औसतन {1} मिलते हैं।',
  '{0} has paid {1} a month since {2}, and paid {3} before.': '{0} से {2} से हर महीने {1} मिल रहे हैं; पहले {3} मिलते थे।',
  '{0} pays {1} a month.': '{0} से हर महीने {1} मिलते हैं।',
  'Its latest {0} will count once it is paid again.': 'पिछली बार के {0} दोबारा मिलने पर गिने जाएँगे।',
  'Other income averages {0} a month.': 'दूसरी आय हर महीने औसतन {0} है।',
  'Pay from {0} has stopped, and is not counted.': '{0} से वेतन आना बंद हो गया है, इसलिए वह नहीं गिना गया।',
  'Bonuses of {0} are kept apart.': '{0} का बोनस अलग रखा गया है।',
  'Refunds and other receipts of {0} are not counted on.': 'रिफ़ंड और दूसरी प्राप्तियों के {0} आय में नहीं गिने गए।',
  'Interest and dividends of {0} a month are left out, since the plan works out what your savings earn.':
    'हर महीने के {0} का ब्याज और लाभांश छोड़ दिया गया है, क्योंकि बचत की कमाई योजना खुद जोड़ती है।',
  'Pay and bonuses as they reach the bank. Statements do not show a gross salary, EPF or an age.':
    'वेतन और बोनस, जितने बैंक में आते हैं। स्टेटमेंट में सकल वेतन, EPF या उम्र नहीं दिखती।',
  '{0}, day {1}': '{0}, {1} तारीख़',
  'It has {0} a month for occasional large payments, such as to {1}.':
    'इसमें कभी-कभार के बड़े भुगतानों (जैसे {1}) के लिए हर महीने {0} हैं।',
  'EMIs, card interest and yearly bills are counted apart.': 'EMI, कार्ड का ब्याज और सालाना बिल अलग गिने गए हैं।',
  'Rent and upkeep are at their present {0}.': 'किराया और रखरखाव अभी के {0} पर लिया गया है।',
  'It has {0} that goes to {1} every month.': 'इसमें वे {0} हैं जो हर महीने {1} को जाते हैं।',
  'It has {0} a month of cash withdrawals.': 'इसमें हर महीने की {0} की नकद निकासी है।',
  'It has {0} a month of card bills that are not itemised.': 'इसमें हर महीने के {0} के कार्ड बिल हैं, जिनका ब्योरा नहीं है।',
  'Less than a year may miss festivals and holidays.': 'साल से कम समय में त्योहार और छुट्टियाँ छूट सकती हैं।',
  '{0} more': '{0} और',
  'From Net worth: {0}.': 'Net worth से: {0}।',
  '{0} is what your statements show paid in. Give its value in Net worth, with anything older.':
    '{0} वह रकम है जो स्टेटमेंट के अनुसार जमा की गई। Net worth में इसका और पुराने निवेश का मूल्य बताइए।',
  'The value of {0} is out of date.': '{0} का मूल्य पुराना है।',
  'No balance is known for {0}.': '{0} का बैलेंस पता नहीं है।',
  '{0} is kept back for card bills.': '{0} कार्ड के बिलों के लिए रोके गए हैं।',
  '{0} is kept back for what you have borrowed from people.': '{0} लोगों से लिए उधार के लिए रोके गए हैं।',
  '{0} is being charged interest, and its statements show no balance. Give what was owed on {1}.':
    '{0} पर ब्याज लग रहा है, और उसके स्टेटमेंट में बकाया नहीं दिखता। बताइए कि {1} को कितना बकाया था।',
  'From your statements and Net worth. What they do not show is left for you.':
    'आपके स्टेटमेंट और Net worth से। जो उनमें नहीं है, वह आपको बताना है।',
  'The balance that you gave for {0} moves on with each statement.':
    '{0} का जो बकाया आपने बताया, वह हर स्टेटमेंट के साथ आगे बढ़ता है।',
  'The EMIs of {0} have stopped. Remove it if it is repaid.': '{0} की EMI बंद हो गई हैं। अगर वह चुक गया है तो उसे हटा दीजिए।',
  'Left out as paid in full, with no interest charged: {0}.': 'पूरा भुगतान होने और ब्याज न लगने के कारण छोड़े गए: {0}।',
  'Your emergency fund is counted apart.': 'आपका इमरजेंसी फ़ंड अलग गिना गया है।',
  'You gave {0} more than the books show, which stays.': 'आपने खातों से {0} ज़्यादा बताए थे; यह अंतर बना रहेगा।',
  'You gave {0} less than the books show, which stays.': 'आपने खातों से {0} कम बताए थे; यह अंतर बना रहेगा।',
  'It has the moves that you made since the last statement.': 'इसमें पिछले स्टेटमेंट के बाद उठाए आपके कदम शामिल हैं।',
  'Your statements show a pension and no salary.': 'आपके स्टेटमेंट में पेंशन है, वेतन नहीं।',
  'That puts its stability at {0} of 5.': 'इससे आय की स्थिरता 5 में से {0} बनती है।',
  'The spending that you typed seems to include the yearly bills, so they are not added.':
    'आपके लिखे खर्च में सालाना बिल शामिल लगते हैं, इसलिए वे जोड़े नहीं गए।',
  'The instalments that were running when your statements ended.': 'वे किस्तें जो आपके स्टेटमेंट के अंत में चल रही थीं।',
  'Each is more than a usual month’s spending. If one comes every year, add it as a yearly bill.':
    'हर एक सामान्य महीने के खर्च से बड़ा है। कोई हर साल आता हो तो उसे सालाना बिल में जोड़िए।',
  'From the yearly bills in Budget. How long school fees run is a guess from your age.':
    'Budget के सालाना बिलों से। स्कूल की फ़ीस कितने साल चलेगी, यह आपकी उम्र से लगाया अंदाज़ा है।',
  'The fees are taken to mean one dependant.': 'फ़ीस के आधार पर एक आश्रित माना गया है।',
  'The list is full, so {0} more are left out.': 'सूची भर गई है, इसलिए {0} और छोड़ दिए गए हैं।',
  'Your real books are empty. Import a statement in Money, or sync your bank, and try again.':
    'आपके असली खाते खाली हैं। Money में स्टेटमेंट इम्पोर्ट कीजिए या बैंक सिंक कीजिए, फिर कोशिश कीजिए।',
  'Your practice books are empty. Import a statement in Money, or sync your bank, and try again.':
    'आपके अभ्यास के खाते खाली हैं। Money में स्टेटमेंट इम्पोर्ट कीजिए या बैंक सिंक कीजिए, फिर कोशिश कीजिए।',
  'No account in rupees is in the plan. Put one in it under Accounts in Money, and try again.':
    'योजना में रुपयों का कोई खाता नहीं है। Money के Accounts में एक खाता योजना में डालिए, फिर कोशिश कीजिए।',
  'No statement of a bank account covers a whole month. Import one that runs from the first of a month to its last day, or type the figures.':
    'किसी बैंक खाते का स्टेटमेंट पूरे महीने का नहीं है। महीने की पहली से आख़िरी तारीख़ तक का स्टेटमेंट इम्पोर्ट कीजिए, या आँकड़े खुद लिखिए।',
  'Other books were opened meanwhile. Try again.': 'इस बीच दूसरे खाते खोल दिए गए। फिर कोशिश कीजिए।',
  'A figure in your books is larger than a plan can take. Check the largest transactions in Money.':
    'आपके खातों का एक आँकड़ा योजना की सीमा से बड़ा है। Money में सबसे बड़े लेन-देन जाँचिए।',
};
