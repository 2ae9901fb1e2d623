export const tax: Record<string, string> = {
  'The gross salary is worked back from the take-home pay. Give the yearly figures for a true comparison.':
    'कुल वेतन हाथ में आने वाले वेतन से उलटा हिसाब लगाकर निकाला गया है। सही तुलना के लिए साल के आँकड़े दीजिए।',
  'Both regimes cost the same, and the new one is the default.':
    'दोनों व्यवस्थाओं में टैक्स बराबर है, और नई व्यवस्था अपने आप लागू होती है।',
  'The new regime costs {0} less for the year.': 'नई व्यवस्था में साल का टैक्स {0} कम है।',
  'The old regime costs {0} less for the year.': 'पुरानी व्यवस्था में साल का टैक्स {0} कम है।',
  'PPF deposits': 'PPF में जमा',
  'Tax-saving fund (ELSS)': 'टैक्स बचाने वाला फ़ंड (ELSS)',
  'Life premium': 'जीवन बीमा का प्रीमियम',
  'School or college tuition': 'स्कूल या कॉलेज की ट्यूशन फ़ीस',
  'Home-loan principal': 'होम लोन का मूलधन',
  'Home-loan interest': 'होम लोन का ब्याज',
  'Education-loan interest': 'शिक्षा ऋण का ब्याज',
  'Your own NPS': 'आपका अपना NPS',
  'Health premium': 'स्वास्थ्य बीमा का प्रीमियम',
  'Rent paid': 'दिया गया किराया',
  'Savings account interest': 'बचत खाते का ब्याज',
  'Deposit interest': 'जमा पर ब्याज',
  'The new regime has lower rates and almost no deductions, so the old one wins only where deductions are large.':
    'नई व्यवस्था में दरें कम हैं और कटौतियाँ लगभग नहीं हैं, इसलिए पुरानी तभी सस्ती पड़ती है जब कटौतियाँ बड़ी हों।',
  'That salary has the bonus of {0} added, which raises the tax by {1}.':
    'उस वेतन में {0} का बोनस जोड़ा गया है, जिससे टैक्स {1} बढ़ता है।',
  'Open the Tax page': 'टैक्स का पेज खोलें',
  'No deduction would bring the old regime down to the new, because deductions cannot reduce equity gains.':
    'कोई भी कटौती पुरानी व्यवस्था का टैक्स नई के बराबर नहीं ला सकती, क्योंकि कटौतियों से इक्विटी का लाभ नहीं घटता।',
  none: 'शून्य',
  'You claim {0}, so it would take {1} more.': 'आपका दावा {0} है, इसलिए {1} और चाहिए।',
  'You claim {0}, which is enough.': 'आपका दावा {0} है, जो काफ़ी है।',
  'The old regime costs no more than the new, even with no deductions.':
    'बिना किसी कटौती के भी पुरानी व्यवस्था में टैक्स नई से ज़्यादा नहीं है।',
  'The old regime matches the new at {0} of deductions and exemptions, besides the standard deduction. {1}':
    'मानक कटौती के अलावा {0} की कटौतियों और छूटों पर पुरानी व्यवस्था नई के बराबर पड़ती है। {1}',
  'Disputed: whether equity gains count towards the new regime’s {0} rebate limit. This follows the tax department’s guidance, as reported, and leaves them out. If they count, the new regime’s tax is {1}.':
    'विवादित: नई व्यवस्था में रिबेट की {0} की सीमा में इक्विटी का लाभ गिना जाता है या नहीं। यहाँ आयकर विभाग के बताए गए मार्गदर्शन के अनुसार उसे नहीं गिना गया है। गिना जाए तो नई व्यवस्था में टैक्स {1} है।',
  'Disputed: whether the old regime’s rebate covers tax on short-term equity gains. The Act has no bar and FinPilot knows of no guidance from the tax department that sets one, so it is allowed here. If it is barred, the old regime’s tax is {0}.':
    'विवादित: पुरानी व्यवस्था की रिबेट इक्विटी के अल्पकालिक लाभ के टैक्स पर मिलती है या नहीं। अधिनियम में रोक नहीं है और FinPilot को आयकर विभाग की ऐसी किसी रोक की जानकारी नहीं है, इसलिए यहाँ वह दी गई है। रोक हो तो पुरानी व्यवस्था में टैक्स {0} है।',
  'Unsettled: how marginal relief on surcharge treats gains. Here the income above the threshold is taken from slab income first.':
    'तय नहीं है: सरचार्ज की सीमांत राहत में लाभ कैसे गिना जाए। यहाँ सीमा से ऊपर की आय पहले स्लैब वाली आय से ली गई है।',
  'Assumed: dividends bear their proportion of the slab tax, and the surcharge on that part is {0}.':
    'माना गया है: लाभांश पर स्लैब के टैक्स का उसके अनुपात का हिस्सा लगता है, और उस हिस्से पर सरचार्ज {0} है।',
  'Basic pay, HRA and employer NPS add up to more than the gross salary, which should include them. Check these figures.':
    'मूल वेतन, HRA और नियोक्ता का NPS मिलकर कुल वेतन से ज़्यादा हैं, जबकि वे उसी में शामिल होने चाहिए। ये आँकड़े जाँचिए।',
  'No HRA exemption was given, because it depends on basic pay, which is missing.':
    'HRA की छूट नहीं दी गई, क्योंकि वह मूल वेतन पर निर्भर है, जो नहीं बताया गया।',
  'Rent was not deducted, because no HRA was received. A separate deduction for such rent is not worked out here.':
    'किराया नहीं घटाया गया, क्योंकि HRA नहीं मिला। ऐसे किराये की अलग कटौती का हिसाब यहाँ नहीं होता।',
  'The HRA exemption is held to {0} of basic pay, because the city given is not one that gets {1} this year.':
    'HRA की छूट मूल वेतन के {0} तक सीमित है, क्योंकि बताए गए शहर को इस साल {1} नहीं मिलता।',
  'The HRA exemption is held to {0} of basic pay, because no city was given; the largest get {1} this year.':
    'HRA की छूट मूल वेतन के {0} तक सीमित है, क्योंकि शहर नहीं बताया गया; सबसे बड़े शहरों को इस साल {1} मिलता है।',
  'Employer NPS was not deducted, because its limit depends on basic pay, which is missing.':
    'नियोक्ता का NPS नहीं घटाया गया, क्योंकि उसकी सीमा मूल वेतन पर निर्भर है, जो नहीं बताया गया।',
  'Employer NPS was deducted as given in both regimes, though on this basic pay the old regime allows only {0}.':
    'नियोक्ता का NPS दोनों व्यवस्थाओं में जितना बताया गया उतना घटाया गया, हालाँकि इस मूल वेतन पर पुरानी व्यवस्था में केवल {0} मान्य है।',
  'Employer NPS was deducted as given in both regimes, without checking its limit, which is a share of basic pay.':
    'नियोक्ता का NPS दोनों व्यवस्थाओं में जितना बताया गया उतना घटाया गया। उसकी सीमा, जो मूल वेतन का एक हिस्सा है, नहीं जाँची गई।',
  'Medical bills were left out for anyone not marked as {0} or over.':
    'जिनकी उम्र {0} या ज़्यादा नहीं बताई गई, उनके इलाज के बिल नहीं गिने गए।',
  'If the other income is from a business or profession, choosing the old regime carries forward, and can be withdrawn only once.':
    'अगर अन्य आय व्यवसाय या पेशे से है, तो पुरानी व्यवस्था का चुनाव आगे भी लागू रहता है और केवल एक बार वापस लिया जा सकता है।',
  'For a resident individual under the {0}, where the new regime ({1}) is the default. Tax already deducted or paid is not subtracted.':
    '{0} के तहत निवासी व्यक्ति के लिए, जिसमें नई व्यवस्था ({1}) अपने आप लागू होती है। पहले से कटा या चुकाया गया टैक्स नहीं घटाया गया है।',
  'This is an estimate, not tax advice. Ask a chartered accountant (CA) before you choose a regime or file a return.':
    'यह अनुमान है, टैक्स की सलाह नहीं। व्यवस्था चुनने या रिटर्न भरने से पहले चार्टर्ड अकाउंटेंट (CA) से पूछिए।',
  'Employer NPS': 'नियोक्ता का NPS',
  'Your employer would have to pay that part of your salary into NPS, where it is locked until retirement.':
    'आपके नियोक्ता को वेतन का उतना हिस्सा NPS में डालना होगा, जहाँ वह रिटायरमेंट तक बँधा रहता है।',
  'The old regime allows only {0}.': 'पुरानी व्यवस्था में केवल {0} मान्य है।',
  'Savings and life insurance': 'बचत और जीवन बीमा',
  'Most of these savings are locked in for years.': 'इनमें से ज़्यादातर बचतें सालों तक बँधी रहती हैं।',
  'NPS is locked until retirement.': 'NPS रिटायरमेंट तक बँधा रहता है।',
  'Health insurance': 'स्वास्थ्य बीमा',
  'A premium costs more than the tax it saves, so buy only cover that you need.':
    'प्रीमियम उससे बचने वाले टैक्स से ज़्यादा होता है, इसलिए उतना ही बीमा लीजिए जितना चाहिए।',
  'Parents’ health insurance': 'माता-पिता का स्वास्थ्य बीमा',
  'It counts only if you pay for their cover.': 'यह तभी गिना जाता है जब उनका प्रीमियम आप भरते हों।',
  'Interest costs more than the tax it saves, so this is no reason to borrow.':
    'ब्याज उससे बचने वाले टैक्स से ज़्यादा होता है, इसलिए यह कर्ज़ लेने की वजह नहीं है।',
  'It would make the old regime cheaper. {0}': 'इससे पुरानी व्यवस्था सस्ती हो जाएगी। {0}',
  'You owe no tax, so there is nothing to save.': 'आप पर कोई टैक्स नहीं बनता, इसलिए बचाने को कुछ नहीं है।',
  'Filling this alone saves nothing: the new regime, which does not allow it, would still cost no more.':
    'केवल इसे भरने से कुछ नहीं बचता: नई व्यवस्था में यह मान्य नहीं है, फिर भी उसमें टैक्स ज़्यादा नहीं होगा।',
  'Filling this would not lower your tax.': 'इसे भरने से आपका टैक्स नहीं घटेगा।',
  'Untaxed long-term equity gains': 'इक्विटी का करमुक्त दीर्घकालिक लाभ',
  'Fully used.': 'पूरा इस्तेमाल हो चुका है।',
  'Using it does not lower this year’s tax, and it does not carry forward. The gains still count as income for surcharge and the old regime’s rebate.':
    'इसके इस्तेमाल से इस साल का टैक्स नहीं घटता, और यह अगले साल में नहीं जुड़ता। सरचार्ज और पुरानी व्यवस्था की रिबेट के लिए यह लाभ फिर भी आय में गिना जाता है।',
  'section {0}': 'धारा {0}',
  'The other books are open now, so nothing was changed.': 'अब दूसरा हिसाब खुला है, इसलिए कुछ नहीं बदला गया।',
  'The Tax page can have at most {0} people.': 'टैक्स के पेज पर ज़्यादा से ज़्यादा {0} लोग हो सकते हैं।',
  'The books no longer show that.': 'हिसाब में अब वह नहीं दिखता।',
  'The books show only {0}. Type any more under the yearly figures.':
    'हिसाब में केवल {0} है। इससे ज़्यादा हो तो साल के आँकड़ों में लिखिए।',
  'Only {0} of {1} is left, since the rest is counted already.':
    '{1} में से केवल {0} बचा है, क्योंकि बाकी पहले से गिना जा चुका है।',
  'Rename an earner in the plan’s Household step.': 'कमाने वाले का नाम योजना के परिवार वाले चरण में बदलिए।',
  '{0} is no longer on the Tax page.': '{0} अब टैक्स के पेज पर नहीं हैं।',
  '{0} is on the Tax page already.': '{0} पहले से टैक्स के पेज पर हैं।',
  'The part of {0} that is allowed': '{0} में से मान्य हिस्सा',
  'Gross salary or pension': 'कुल वेतन या पेंशन',
  'Employer’s contributions taxed as pay': 'नियोक्ता का अंशदान, जिस पर वेतन की तरह टैक्स लगता है',
  'PF, NPS and superannuation above {0}': '{0} से ऊपर का PF, NPS और सुपरएनुएशन',
  'HRA exemption': 'HRA की छूट',
  'The least of HRA received ({0}), rent less {1} of basic pay ({2}) and {3} of basic pay ({4})':
    'इनमें सबसे कम: मिला हुआ HRA ({0}), किराये में से मूल वेतन का {1} घटाकर ({2}), और मूल वेतन का {3} ({4})',
  'Standard deduction': 'मानक कटौती',
  'Professional tax': 'प्रोफ़ेशनल टैक्स',
  'Rent received, less municipal tax': 'मिला हुआ किराया, नगरपालिका का टैक्स घटाकर',
  '{0} allowance on that rent': 'उस किराये पर {0} की कटौती',
  'Interest on let-out homes': 'किराये पर दिए घरों के लोन का ब्याज',
  'Interest on your own home': 'अपने घर के लोन का ब्याज',
  'House-property loss that cannot be used this year': 'मकान का वह घाटा जो इस साल नहीं घटाया जा सकता',
  'At most {0} can be set against other income': 'दूसरी आय में से ज़्यादा से ज़्यादा {0} घटाया जा सकता है',
  'The new regime does not set it against other income': 'नई व्यवस्था में यह दूसरी आय में से नहीं घटता',
  Dividends: 'लाभांश',
  'Short-term equity gains': 'इक्विटी का अल्पकालिक लाभ',
  'Long-term equity gains': 'इक्विटी का दीर्घकालिक लाभ',
  'Bank interest': 'बैंक का ब्याज',
  'Deductions that cannot be used': 'कटौतियाँ जो इस्तेमाल नहीं हो सकतीं',
  'They cannot exceed income, or reduce equity gains': 'वे आय से ज़्यादा नहीं हो सकतीं, और उनसे इक्विटी का लाभ नहीं घटता',
  'Rounding to ₹10': 'निकटतम ₹10 तक',
  '{0} of {1}, after {2} of unused zero-rate band': 'शून्य दर वाले स्लैब का बचा हुआ {2} घटाकर, {1} का {0}',
  '{0} on {1} to {2}': '{1} से {2} पर {0}',
  'Tax on short-term gains': 'अल्पकालिक लाभ पर टैक्स',
  'Tax on long-term gains': 'दीर्घकालिक लाभ पर टैक्स',
  '{0}; the first {1} is untaxed': '{0}; पहले {1} पर टैक्स नहीं है',
  'Rebate, as marginal relief': 'रिबेट, सीमांत राहत के रूप में',
  Rebate: 'रिबेट',
  'Slab tax cannot exceed the income above {0}': 'स्लैब का टैक्स {0} से ऊपर की आय से ज़्यादा नहीं हो सकता',
  'For income up to {0}': '{0} तक की आय के लिए',
  'Surcharge at {0}': '{0} की दर से सरचार्ज',
  'For income above {0}; {1} on the tax on gains and dividends': '{0} से ऊपर की आय के लिए; लाभ और लाभांश के टैक्स पर {1}',
  'For income above {0}': '{0} से ऊपर की आय के लिए',
  'Marginal relief on surcharge': 'सरचार्ज पर सीमांत राहत',
  'The extra tax cannot exceed the income above {0}': 'अतिरिक्त टैक्स {0} से ऊपर की आय से ज़्यादा नहीं हो सकता',
  'Health and education cess at {0}': '{0} की दर से स्वास्थ्य और शिक्षा उपकर',
  'Gross total income': 'सकल कुल आय',
  'Total income': 'कुल आय',
  'Worked out from EMIs of {0} and a balance of {1} at {2}%. The lender’s certificate has the exact figure.':
    '{0} की EMI और {2}% पर {1} के बकाये से निकाला गया है। सही आँकड़ा ऋणदाता के प्रमाणपत्र में है।',
  'From the loan’s statement. The lender’s certificate has the exact figure.':
    'लोन के स्टेटमेंट से। सही आँकड़ा ऋणदाता के प्रमाणपत्र में है।',
  'EMI by the loan’s schedule': 'लोन की समय-सारणी के अनुसार EMI',
  'The books cover only {0}, so the year’s total may be higher.':
    'हिसाब में केवल {0} है, इसलिए पूरे साल का जोड़ ज़्यादा हो सकता है।',
  'A health premium that is paid in cash does not count.': 'नकद में भरा गया स्वास्थ्य बीमा का प्रीमियम नहीं गिना जाता।',
  'If this is a home or education loan, add it with its rate and EMI under Money, Net worth, to see its interest here.':
    'अगर यह होम लोन या शिक्षा ऋण है, तो इसका ब्याज यहाँ देखने के लिए इसे दर और EMI के साथ Money में Net worth के नीचे जोड़िए।',
  'This looks like a motor or other general policy, which gives no deduction.':
    'यह वाहन की या कोई और साधारण बीमा पॉलिसी लगती है, जिस पर कटौती नहीं मिलती।',
  'The statement does not say what this policy covers. Confirm it only if it is health cover: a motor policy does not count.':
    'स्टेटमेंट से पता नहीं चलता कि यह पॉलिसी किस चीज़ की है। स्वास्थ्य बीमा हो तभी पुष्टि कीजिए: वाहन की पॉलिसी नहीं गिनी जाती।',
  'Day care, coaching, hobby classes, books and transport do not count as tuition.':
    'डे केयर, कोचिंग, शौक की कक्षाएँ, किताबें और आने-जाने का खर्च ट्यूशन फ़ीस में नहीं गिने जाते।',
  'Only a tax-saving (ELSS) fund counts, and the statement does not name one. A fund statement would.':
    'केवल टैक्स बचाने वाला (ELSS) फ़ंड गिना जाता है, और स्टेटमेंट में ऐसे किसी फ़ंड का नाम नहीं है। फ़ंड के स्टेटमेंट में वह होगा।',
  'It counts for your own, your spouse’s or your child’s account.':
    'यह आपके अपने, जीवनसाथी के या बच्चे के खाते के लिए गिना जाता है।',
  'It counts if the units are in your name. They are locked for three years.':
    'यह तब गिना जाता है जब यूनिटें आपके नाम पर हों। वे तीन साल तक बँधी रहती हैं।',
  'It counts for a policy on you, your spouse or your child, usually up to a tenth of the sum assured.':
    'यह आपकी, जीवनसाथी की या बच्चे की पॉलिसी के लिए गिना जाता है, आम तौर पर बीमा राशि के दसवें हिस्से तक।',
  'Only the tuition fee counts, for full-time study in India by up to two children. Leave out transport, development fees and donations.':
    'केवल ट्यूशन फ़ीस गिनी जाती है, दो बच्चों तक की भारत में पूर्णकालिक पढ़ाई के लिए। बस का खर्च, विकास शुल्क और दान छोड़ दीजिए।',
  'It counts for an owner of a finished home. Joint owners each claim the share that they paid.':
    'यह बन चुके घर के मालिक के लिए गिना जाता है। साझे मालिक अपने-अपने चुकाए हिस्से का दावा करते हैं।',
  'This is for a finished home that you own and live in. Joint owners each claim the share that they paid.':
    'यह उस बन चुके घर के लिए है जो आपका है और जिसमें आप रहते हैं। साझे मालिक अपने-अपने चुकाए हिस्से का दावा करते हैं।',
  'It counts for the borrower, in the first eight years of repayment.':
    'यह कर्ज़ लेने वाले के लिए, चुकाने के पहले आठ सालों में गिना जाता है।',
  'Only your own Tier I account counts. What comes off your pay is counted apart from this.':
    'केवल आपका अपना टियर I खाता गिना जाता है। जो वेतन से कटता है, वह इससे अलग गिना जाता है।',
  'It counts for you, your spouse and children, or apart from that for your parents. Spread a premium for several years over them.':
    'यह आपके, जीवनसाथी और बच्चों के लिए, या उससे अलग माता-पिता के लिए गिना जाता है। कई सालों का प्रीमियम उन सालों में बाँटिए।',
  'It counts only for the home you live in, and only against HRA. Give your HRA and basic pay too.':
    'यह केवल उस घर के लिए गिना जाता है जिसमें आप रहते हैं, और केवल HRA के बदले। अपना HRA और मूल वेतन भी दीजिए।',
  'This is income, so confirming it can raise the tax. The old regime deducts a part.':
    'यह आय है, इसलिए पुष्टि करने से टैक्स बढ़ सकता है। पुरानी व्यवस्था में इसका एक हिस्सा घट जाता है।',
  'This is income, so confirming it can raise the tax. The bank’s certificate also has what accrued unpaid, and tax taken off.':
    'यह आय है, इसलिए पुष्टि करने से टैक्स बढ़ सकता है। बैंक के प्रमाणपत्र में वह ब्याज भी होता है जो बना पर मिला नहीं, और कटा हुआ टैक्स भी।',
  'your wife': 'आपकी पत्नी',
  'your husband': 'आपके पति',
  'your spouse': 'आपके जीवनसाथी',
  'your father-in-law': 'आपके ससुर',
  'your mother-in-law': 'आपकी सास',
  'your father': 'आपके पिता',
  'your mother': 'आपकी माँ',
  'your grandfather': 'आपके दादा या नाना',
  'your grandmother': 'आपकी दादी या नानी',
  'your son': 'आपका बेटा',
  'your daughter': 'आपकी बेटी',
  'your brother': 'आपके भाई',
  'your sister': 'आपकी बहन',
  'your uncle': 'आपके अंकल',
  'your aunt': 'आपकी आंटी',
  'your friend': 'आपके दोस्त',
  'that person': 'वह व्यक्ति',
  you: 'आप',
  'each of you': 'आप में से हर एक',
  'that income': 'वह आय',
  'From what you said: {0}.': 'आपके बताए अनुसार: {0}।',
  'From what you said, with the rest as saved: {0}.': 'आपके बताए अनुसार, और बाकी जैसा सहेजा हुआ है: {0}।',
  'From the saved figures: {0}.': 'सहेजे हुए आँकड़ों से: {0}।',
  'Age {0}.': 'उम्र {0}।',
  'I took the age as under 60. If it is more, tell me, since the old regime then charges less.':
    'मैंने उम्र 60 से कम मानी है। ज़्यादा हो तो बताइए, क्योंकि तब पुरानी व्यवस्था में टैक्स कम लगता है।',
  'The gross salary is worked back from the take-home pay.': 'कुल वेतन हाथ में आने वाले वेतन से उलटा हिसाब लगाकर निकाला गया है।',
  'I took the CTC as the gross salary. Without the employer’s PF and gratuity, the tax is a little less.':
    'मैंने CTC को कुल वेतन माना है। नियोक्ता का PF और ग्रेच्युटी हटाने पर टैक्स थोड़ा कम होगा।',
  'I took the smaller figures as a month’s. If one is a year’s, say “a year” after it.':
    'छोटे आँकड़ों को मैंने एक महीने का माना है। कोई साल का हो तो उसके बाद “सालाना” कहिए।',
  'I did not use {0}.': 'मैंने {0} को नहीं गिना।',
  'For {0}, the tax for FY {1} is nil.': '{0}: वित्त वर्ष {1} का टैक्स शून्य है।',
  'For {0}, the tax for FY {1} is {2}.': '{0}: वित्त वर्ष {1} का टैक्स {2} है।',
  'No single unused allowance would lower it.': 'कोई एक बची हुई कटौती इसे कम नहीं करेगी।',
  '{0}: {1} more would save {2}.': '{0}: {1} और डालने से {2} बचेंगे।',
  'The old regime would match it at {0} of deductions and exemptions.':
    '{0} की कटौतियों और छूटों पर पुरानी व्यवस्था इसके बराबर पड़ेगी।',
  'I could not use {0} as an income in rupees.': 'मैं {0} को रुपयों में आय के रूप में नहीं ले सका।',
  'I have no income figure for {0}. What is the gross salary or pension? Say “12 lakh a year” or “80,000 a month”, with any deductions.':
    '{0}: मेरे पास आय का आँकड़ा नहीं है। कुल वेतन या पेंशन कितनी है? “12 लाख सालाना” या “80,000 महीना” कहिए, और कटौतियाँ हों तो वे भी।',
  'Each person is taxed alone, so I need each one’s income. Say, for example, “I earn 18 lakh and my wife earns 12 lakh”.':
    'हर व्यक्ति पर टैक्स अलग लगता है, इसलिए मुझे हर एक की आय चाहिए। जैसे, कहिए “मेरी सैलरी 18 लाख और मेरी पत्नी की सैलरी 12 लाख है”।',
  'I can work with amounts of up to ₹1,000 crore a year.': 'मैं साल के ₹1,000 करोड़ तक की रकम का हिसाब कर सकता हूँ।',
  'I do not know which of you is asking, so here is each.': 'मुझे नहीं पता कि आप में से कौन पूछ रहा है, इसलिए यह हर एक का है।',
  'This is an estimate, and I have changed nothing that is saved.': 'यह अनुमान है, और मैंने सहेजा हुआ कुछ भी नहीं बदला है।',
  'Tax for {0}': '{0} का टैक्स',
  '{0} ({1} a month)': '{0} (महीने के {1})',
  'a pension of {0}': '{0} की पेंशन',
  'a gross salary of {0}': '{0} का कुल वेतन',
  'basic pay of {0}': '{0} का मूल वेतन',
  'other income of {0}': '{0} की अन्य आय',
  'savings interest of {0}': 'बचत खाते का {0} ब्याज',
  'deposit interest of {0}': 'जमा पर {0} ब्याज',
  'dividends of {0}': '{0} का लाभांश',
  'short-term equity gains of {0}': 'इक्विटी का {0} अल्पकालिक लाभ',
  'long-term equity gains of {0}': 'इक्विटी का {0} दीर्घकालिक लाभ',
  'rent received of {0}': 'मिला हुआ {0} किराया',
  'HRA of {0}': '{0} का HRA',
  'rent paid of {0}': 'दिया गया {0} किराया',
  '{0} under 80C': '80C में {0}',
  '{0} in NPS': 'NPS में {0}',
  'employer NPS of {0}': 'नियोक्ता का {0} NPS',
  'health premiums of {0}': 'स्वास्थ्य बीमा का {0} प्रीमियम',
  'parents’ health premiums of {0}': 'माता-पिता के स्वास्थ्य बीमा का {0} प्रीमियम',
  'medical costs of {0}': 'इलाज का {0} खर्च',
  'home-loan interest of {0}': 'होम लोन का {0} ब्याज',
  'professional tax of {0}': '{0} का प्रोफ़ेशनल टैक्स',
  '{0} of deductions or exempt HRA, taken as allowed in full': '{0} की कटौतियाँ या करमुक्त HRA, जिन्हें पूरा मान्य माना गया है',
  'education-loan interest of {0}': 'शिक्षा ऋण का {0} ब्याज',
  'no income': 'कोई आय नहीं',
  'no deductions claimed': 'किसी कटौती का दावा नहीं',
  'I have the tax rules only for FY {0}, and not for {1}.': 'मेरे पास केवल वित्त वर्ष {0} के टैक्स के नियम हैं, {1} के नहीं।',
  'The saved figures are practice ones.': 'सहेजे हुए आँकड़े अभ्यास के हैं।',
  'The saved figures are your real ones.': 'सहेजे हुए आँकड़े आपके असली आँकड़े हैं।',
  '{0}, FY {1}:': '{0}, वित्त वर्ष {1}:',
  'FY {0}:': 'वित्त वर्ष {0}:',
};
