export const planRuling: Record<string, string> = {
  'It needs less than the diagnosis says, since a cleared debt has no minimum.':
    'इसकी ज़रूरत आकलन में बताई रक़म से कम है, क्योंकि चुके हुए कर्ज़ की कोई किस्त नहीं होती।',
  'You could afford to retire': 'आप रिटायर हो सकेंगे',
  'With under one month of essentials in the buffer, that gap is filled first.':
    'आपात बचत में एक महीने का ज़रूरी खर्च भी न हो, तो पहले वह कमी भरी जाती है।',
  'Debt at 15% APR or more comes before investing.': '15% सालाना या उससे महँगा कर्ज़ निवेश से पहले आता है।',
  'Debt under 10% gets its minimum, and the rest goes to long-horizon investing.':
    '10% से सस्ते कर्ज़ को सिर्फ़ न्यूनतम भुगतान मिलता है, और बाक़ी लंबी अवधि के निवेश में जाता है।',
  'After those, in that order, the remaining asks are scaled in proportion to what is left.':
    'इसी क्रम में इनके बाद, बची रक़म बाक़ी माँगों में उनके अनुपात से बँटती है।',
  'The parts do not exceed the pool, nor the moves the savings':
    'हिस्से महीने की बचत से, और आज के क़दम जमा बचत से ज़्यादा नहीं हैं',
  'Percentages total 100': 'प्रतिशतों का जोड़ 100 है',
  'Nothing is negative, and minimums are reserved': 'कोई आँकड़ा शून्य से कम नहीं है, और न्यूनतम भुगतान अलग रखे गए हैं',
  'No named product, no promised return, no figure from outside the plan':
    'न किसी उत्पाद का नाम, न रिटर्न का वादा, न योजना से बाहर का कोई आँकड़ा',
  'Payoff times come from simulation': 'कर्ज़ चुकने का समय महीने-दर-महीने की गणना से आया है',
  'Every specialist’s output fits its schema': 'हर विशेषज्ञ का नतीजा अपने तय ढाँचे में है',
  '15% or more: paid before investing (R2)': '15% या ज़्यादा: निवेश से पहले चुकाया जाता है (R2)',
  'Between 10% and 15%: a judgement': '10% और 15% के बीच: विवेक का फ़ैसला',
  'Under 10%: gets its minimum (R3)': '10% से कम: सिर्फ़ न्यूनतम भुगतान (R3)',
  'This plan is education, not registered investment advice. Its projections rest on assumptions, and markets can fall. For legal questions, filing a tax return or settling a debt, see a chartered accountant (CA).':
    'यह योजना जानकारी के लिए है, पंजीकृत निवेश सलाह नहीं। इसके अनुमान मान्यताओं पर टिके हैं, और बाज़ार गिर भी सकता है। क़ानूनी सवालों, टैक्स रिटर्न भरने या कर्ज़ के निपटारे के लिए चार्टर्ड अकाउंटेंट (CA) से मिलें।',
  '1 month': '1 महीना',
  '{0} months': '{0} महीने',
  '{0} years': '{0} साल',
  '₹{0} crore': '₹{0} करोड़',
  '₹{0} lakh': '₹{0} लाख',
  conservative: 'सतर्क',
  moderate: 'संतुलित',
  aggressive: 'जोखिम उठाने वाली',
  Budgeting: 'बजट',
  Coordinator: 'समन्वयक',
  'That leaves a pool of {0}.': 'इससे बाँटने को {0} बचते हैं।',
  'The buffer is {0} short.': 'आपात बचत में {0} कम हैं।',
  'The buffer is full.': 'आपात बचत पूरी है।',
  'I propose {0} for it, {1} for debt and {2} for investing.':
    'मेरा प्रस्ताव है: इसके लिए {0}, कर्ज़ के लिए {1} और निवेश के लिए {2}।',
  '{0} comes in. Essentials take {1}, lifestyle {2} and minimums {3}.':
    '{0} आते हैं। ज़रूरी खर्च में {1}, जीवनशैली में {2} और न्यूनतम भुगतानों में {3} जाते हैं।',
  'Yearly bills take {0}.': 'सालाना बिलों में {0} जाते हैं।',
  'That is {0} more than comes in.': 'यह आमदनी से {0} ज़्यादा है।',
  'There is no pool to share.': 'बाँटने को कुछ नहीं बचता।',
  'From savings': 'बचत में से',
  'Your savings and investments can safely pay {0} a month.': 'आपकी बचत और निवेश से हर महीने {0} सुरक्षित रूप से निकल सकते हैं।',
  'Take {0} out of the {1} of lifestyle spending. Subscriptions, eating out and shopping are the quickest to change.':
    'जीवनशैली के {1} के खर्च में से {0} घटाएँ। सब्सक्रिप्शन, बाहर का खाना और ख़रीदारी सबसे जल्दी घटते हैं।',
  'Look for {0} in the {1} of essentials: phone plans, transport, groceries and rent.':
    '{1} के ज़रूरी खर्च में {0} की गुंजाइश खोजें: फ़ोन प्लान, आना-जाना, राशन और किराया।',
  'Beyond cutting': 'कटौती से आगे',
  'No debt is left, so I ask for nothing.': 'कोई कर्ज़ बाक़ी नहीं है, इसलिए मेरी कोई माँग नहीं।',
  'A home loan under {0}% can run its course, so I ask for nothing.':
    '{0}% से सस्ता होम लोन अपनी अवधि तक चल सकता है, इसलिए मेरी कोई माँग नहीं।',
  'With one debt to pay off, the avalanche and the snowball are the same.':
    'चुकाने को एक ही कर्ज़ हो, तो एवलांच और स्नोबॉल में कोई फ़र्क़ नहीं।',
  'Every rupee paid off {0} stops interest at {1}%, and that saving is certain.':
    '{0} में चुकाया हर रुपया {1}% का ब्याज रोकता है, और यह बचत पक्की है।',
  'I ask for {0} a month on top of the minimums.': 'मेरी माँग न्यूनतम भुगतानों के ऊपर हर महीने {0} है।',
  'I ask for nothing extra, only that each freed minimum rolls on to the next debt.':
    'मेरी कोई अतिरिक्त माँग नहीं, बस हर ख़त्म हुई किस्त अगले कर्ज़ में लगती रहे।',
  'Even that does not clear {0}.': 'इतने से भी {0} नहीं चुकता।',
  'Held level, that would finish with {0} in {1}.': 'इतना ही देते रहें, तो {0} से {1} में छुटकारा मिल जाएगा।',
  'It saves about {0} of interest against paying only the minimums.':
    'सिर्फ़ न्यूनतम देने के मुक़ाबले इससे लगभग {0} का ब्याज बचता है।',
  'The avalanche pays the highest rate first, and the snowball the smallest balance.':
    'एवलांच में सबसे महँगा कर्ज़ पहले चुकता है, और स्नोबॉल में सबसे छोटा।',
  'The avalanche slows the interest most.': 'ब्याज को एवलांच सबसे ज़्यादा रोकता है।',
  'Here the snowball closes a debt in {0} instead of {1}, for only {2} more interest. Choose it if an early win would keep you going.':
    'यहाँ स्नोबॉल से एक कर्ज़ {1} की जगह {0} में बंद हो जाता है, और ब्याज सिर्फ़ {2} ज़्यादा लगता है। जल्दी मिली कामयाबी से हौसला बना रहे, तो इसे चुनें।',
  'Here they come to the same.': 'यहाँ दोनों बराबर पड़ते हैं।',
  'The avalanche costs {0} less.': 'एवलांच {0} सस्ता पड़ता है।',
  'The minimum of {0} will never clear {1}: its interest alone is {2} a month.':
    '{0} के न्यूनतम भुगतान से {1} कभी नहीं चुकेगा: उसका ब्याज ही हर महीने {2} है।',
  'The minimum of {0} would take more than {1} to clear {2}.': '{0} के न्यूनतम भुगतान से {2} चुकने में {1} से ज़्यादा लगेंगे।',
  'No health cover is recorded. Without it, a hospital bill comes out of your savings.':
    'कोई स्वास्थ्य बीमा दर्ज नहीं है। उसके बिना अस्पताल का बिल आपकी बचत से जाएगा।',
  'Never let it lapse, since new cover is dear and slow to start at an older age.':
    'इसे कभी बंद न होने दें, क्योंकि बड़ी उम्र में नया बीमा महँगा होता है और देर से लागू होता है।',
  'Check that it would outlast a change of job.': 'देख लें कि नौकरी बदलने पर भी यह चलता रहेगा।',
  'You have {0} of health cover.': 'आपके पास {0} का स्वास्थ्य बीमा है।',
  'If your income stopped, your {0} in cash would last {1}.': 'आमदनी रुक जाए, तो आपकी {0} की नक़दी {1} चलेगी।',
  'An uneven income makes a lean stretch more likely.': 'आमदनी ऊपर-नीचे होती हो, तो तंगी का दौर आने की आशंका ज़्यादा है।',
  'As things stand, savings pay for {0} a month beyond your pension.': 'अभी पेंशन से ऊपर के {0} हर महीने बचत से जाते हैं।',
  'As things stand, your pension covers your spending with {0} a month to spare.':
    'अभी पेंशन से आपका खर्च निकल जाता है, और हर महीने {0} बचते हैं।',
  'As things stand, {0} more goes out each month than comes in.': 'अभी हर महीने आमदनी से {0} ज़्यादा खर्च होते हैं।',
  'As things stand, {0} is left each month, which is {1}% of income against a guide of {2}%.':
    'अभी हर महीने {0} बचते हैं, जो आमदनी का {1}% है; मानक {2}% है।',
  'Your needs are above the guide.': 'आपकी ज़रूरतों का खर्च मानक से ऊपर है।',
  'Your wants are above the guide.': 'आपके शौक़ का खर्च मानक से ऊपर है।',
  '{0} months of today’s expenses, at {1} a month, is {2}.': 'हर महीने {1} के हिसाब से, आज का {0} महीने का खर्च {2} है।',
  'Your emergency fund is {0} short of that.': 'आपकी आपात निधि उससे {0} कम है।',
  'You have that.': 'इतना आपके पास है।',
  'Your savings can go towards it.': 'आपकी बचत इसमें लग सकती है।',
  'What is saved could replace this pay, so no life cover is needed.':
    'जो जमा है वह इस वेतन की जगह ले सकता है, इसलिए जीवन बीमा की ज़रूरत नहीं।',
  '{0} times a year’s take-home pay, with debts added and savings taken off, calls for about {1} of life cover.':
    'साल भर के हाथ में आने वाले वेतन का {0} गुना लेकर, कर्ज़ जोड़ने और बचत घटाने पर लगभग {1} का जीवन बीमा चाहिए।',
  'None is recorded.': 'कोई दर्ज नहीं है।',
  'It is {0} short.': 'इसमें {0} कम हैं।',
  'You have no debt at {0}% or more.': 'आप पर {0}% या उससे महँगा कोई कर्ज़ नहीं है।',
  'You owe {0} on {1}. That costs {2} a month in interest.': '{1} पर आपके {0} बाक़ी हैं। इस पर हर महीने {2} का ब्याज लगता है।',
  'A card’s interest is counted with {0}% GST.': 'कार्ड का ब्याज {0}% GST के साथ गिना गया है।',
  'New purchases bear interest too while a balance is carried.': 'बकाया रहते नई ख़रीद पर भी ब्याज लगता है।',
  'Nothing left to pay by {0}.': '{0} तक कुछ बाक़ी न रहे।',
  '{0} today is about {1} by {2}, at {3}% inflation.': '{3}% महँगाई पर, आज के {0} {2} तक लगभग {1} हो जाएँगे।',
  'Enough to live on from {0}. The plan works out what that takes.':
    '{0} से गुज़ारे लायक़ रक़म। कितनी चाहिए, यह योजना निकालती है।',
  '{0} months of expenses by {1}.': '{1} तक {0} महीने का खर्च।',
  'It has no target yet. Give it one, so that the plan can set money aside for it.':
    'इसकी अभी कोई रक़म तय नहीं है। रक़म दें, ताकि योजना इसके लिए पैसा अलग रख सके।',
  'Money invested now has at least {0} to compound, and a month that is missed does not come back.':
    'अभी लगाए पैसे को बढ़ने के लिए कम से कम {0} मिलते हैं, और छूटा महीना लौटकर नहीं आता।',
  'I ask for {0} a month.': 'मेरी माँग हर महीने {0} है।',
  'I ask for nothing now.': 'अभी मेरी कोई माँग नहीं।',
  'The mix is {0}% equity, {1}% fixed income and {2}% gold.': 'बँटवारा है: {0}% इक्विटी, {1}% निश्चित आय और {2}% सोना।',
  'Equity starts at 100 minus your age of {0}.': 'इक्विटी की शुरुआत 100 में से आपकी उम्र {0} घटाकर होती है।',
  '{0} adds {1} points.': '{0} से इसमें {1} अंक जुड़ते हैं।',
  '{0} takes off {1} points.': '{0} से इसमें {1} अंक घटते हैं।',
  '{0} leaves it there.': '{0} से इसमें कोई बदलाव नहीं होता।',
  'Your {0} profile': 'आपकी {0} प्रोफ़ाइल',
  'Living on savings': 'बचत पर गुज़ारे',
  'Gold takes {0} points from the rest, which leaves {1}% in fixed income.':
    'बाक़ी में से {0} अंक सोने को जाते हैं, और निश्चित आय में {1}% रहता है।',
  'These are assumptions, not forecasts: a return of {0}% a year after tax and costs, and inflation of {1}%, with which pay and spending rise each year.':
    'ये मान्यताएँ हैं, भविष्यवाणी नहीं: टैक्स और शुल्क के बाद सालाना {0}% रिटर्न, और {1}% महँगाई, जिसके साथ वेतन और खर्च हर साल बढ़ते हैं।',
  'Pensions rise with prices.': 'पेंशन महँगाई के साथ बढ़ती है।',
  'Pensions stay level once they begin.': 'पेंशन शुरू होने के बाद उतनी ही रहती है।',
  'The range covers eight in ten simulated markets that swing by {0}% a year.':
    'यह दायरा साल में {0}% ऊपर-नीचे होने वाले दस में से आठ काल्पनिक बाज़ारों का है।',
  'The monthly surplus does not get it there.': 'महीने की बचत से यह पूरा नहीं होता।',
  'At this pace it is met in {0}.': 'इस रफ़्तार से यह {0} में पूरा होगा।',
  'The {0} that it takes is there by {1}.': 'इसके लिए ज़रूरी {0} {1} तक जुट जाते हैं।',
  'It takes {0} by {1}, and nothing is free for it before then.':
    'इसके लिए {1} तक {0} चाहिए, और उससे पहले इसके लिए कुछ नहीं बचता।',
  'It takes {0} by {1}, and is {2} short then.': 'इसके लिए {1} तक {0} चाहिए, और तब {2} कम पड़ते हैं।',
  'To be on time, lower its target or find about {0} more a month for it.':
    'समय पर पूरा करने के लिए इसकी रक़म घटाएँ, या इसके लिए हर महीने लगभग {0} और निकालें।',
  'A weaker market could leave it at {0}, so move it to deposits as the date comes near.':
    'बाज़ार कमज़ोर रहा तो यह {0} पर रह सकता है, इसलिए तारीख़ पास आने पर इसे बैंक जमा में ले आएँ।',
  'It takes {0} by {1}, and the plan gives it nothing, because the money is needed for living in retirement. Make it smaller or later, or give it high priority to put it first all the same.':
    'इसके लिए {1} तक {0} चाहिए, और योजना इसे कुछ नहीं देती, क्योंकि वह पैसा रिटायरमेंट में गुज़ारे के लिए चाहिए। इसे छोटा करें या आगे बढ़ाएँ, या फिर भी पहले रखना हो तो इसे ऊँची प्राथमिकता दें।',
  'Retirement has about {0} to spare at the assumed return, so long-term money could make up the rest. The plan does not use it unless you assign it.':
    'माने गए रिटर्न पर रिटायरमेंट में लगभग {0} फ़ालतू हैं, इसलिए कमी लंबी अवधि के पैसे से पूरी हो सकती है। आप उसे इस लक्ष्य के नाम न करें, तो योजना उसे नहीं छूती।',
  'This is the same money that retirement counts on.': 'यह वही पैसा है जिस पर रिटायरमेंट टिका है।',
  'It is met today.': 'यह आज ही पूरा है।',
  'You wanted it by {0}.': 'आप इसे {0} तक चाहते थे।',
  'At the assumed return the money lasts.': 'माने गए रिटर्न पर पैसा अंत तक चलता है।',
  'In {0}% of simulated markets it lasts until the youngest of you is at least {1}.':
    '{0}% काल्पनिक बाज़ारों में यह आप में सबसे छोटे की उम्र कम से कम {1} होने तक चलता है।',
  'In {0}% of simulated markets it lasts until you are {1}.': '{0}% काल्पनिक बाज़ारों में यह आपकी उम्र {1} होने तक चलता है।',
  'You need {0} a month from your savings.': 'आपको बचत से हर महीने {0} चाहिए।',
  'Your pension covers your spending today.': 'आज आपका खर्च पेंशन से निकल जाता है।',
  'As prices rise, living as you do takes about {0} in all, and you have {1} beyond your buffer and goals.':
    'बढ़ती महँगाई में ऐसे ही रहने के लिए कुल लगभग {0} चाहिए, और आपात बचत व लक्ष्यों के अलावा आपके पास {1} हैं।',
  'You may safely draw up to {0} a month now, which is spending of {1} raised with prices each year.':
    'अभी आप हर महीने {0} तक सुरक्षित रूप से निकाल सकते हैं, यानी {1} का खर्च, जो हर साल महँगाई के साथ बढ़े।',
  'Spending of up to {0} a month, raised with prices each year, is safe.':
    'हर महीने {0} तक का खर्च, हर साल महँगाई के साथ बढ़ाते हुए, सुरक्षित है।',
  'Safe means that it lasts in {0}% of those markets.': 'सुरक्षित का मतलब है कि पैसा उनमें से {0}% बाज़ारों में चलता है।',
  'To stop work in {0} and live as you do now, you need about {1} by then.':
    '{0} में काम छोड़कर आज की तरह रहने के लिए, तब तक लगभग {1} चाहिए।',
  'On this plan there is nothing left for it by then.': 'इस योजना में तब तक इसके लिए कुछ नहीं बचता।',
  'This plan reaches about {0}, which is {1} short.': 'यह योजना लगभग {0} तक पहुँचती है, यानी {1} कम।',
  'This plan reaches about {0}.': 'यह योजना लगभग {0} तक पहुँचती है।',
  'About {0} more a month, raised with prices each year, would close the gap.':
    'हर महीने लगभग {0} और, हर साल महँगाई के साथ बढ़ाते हुए, यह कमी पूरी कर देंगे।',
  'So would working {0} longer.': '{0} और काम करने से भी यह पूरी हो जाएगी।',
  'The {0}% rule would ask for nothing, since it looks only at the first year of retirement.':
    '{0}% का नियम कुछ नहीं माँगेगा, क्योंकि वह रिटायरमेंट का सिर्फ़ पहला साल देखता है।',
  'For comparison only: the {0}% rule would ask for {1}. It comes from US history, and knows nothing of your loans, pensions or age.':
    'सिर्फ़ तुलना के लिए: {0}% का नियम {1} माँगेगा। वह अमेरिका के इतिहास से बना है, और आपके कर्ज़, पेंशन या उम्र को नहीं जानता।',
  'You would sell after a sharp fall.': 'तेज़ गिरावट के बाद आप बेच देंगे।',
  'You would wait out a sharp fall.': 'तेज़ गिरावट में आप इंतज़ार करेंगे।',
  'You would buy more after a sharp fall.': 'तेज़ गिरावट के बाद आप और ख़रीदेंगे।',
  'You owe nothing.': 'आप पर कोई कर्ज़ नहीं है।',
  'You have debt at {0}% or more.': 'आप पर {0}% या उससे महँगा कर्ज़ है।',
  'Minimums take {0}% of your income.': 'आपकी आमदनी का {0}% न्यूनतम भुगतानों में जाता है।',
  'Your savings may be needed for living costs at any time.': 'गुज़ारे के लिए आपकी बचत की ज़रूरत कभी भी पड़ सकती है।',
  'On average, the money is needed in {0}.': 'औसतन, पैसे की ज़रूरत {0} में है।',
  'You are {0} and retired.': 'आपकी उम्र {0} है और आप रिटायर हो चुके हैं।',
  'You are {0} and working.': 'आपकी उम्र {0} है और आप काम करते हैं।',
  Horizon: 'अवधि',
  'Your cash covers {0} of expenses.': 'आपकी नक़दी से खर्च {0} चल सकता है।',
  'You put it at {0} out of {1}.': 'आपने इसे {1} में से {0} बताया।',
  'Reaction to a fall': 'गिरावट पर प्रतिक्रिया',
  'Nobody relies on your income.': 'आपकी आमदनी पर कोई निर्भर नहीं है।',
  'People who rely on your income: {0}.': 'आपकी आमदनी पर निर्भर लोग: {0}।',
  '{0} builds your buffer': '{0} आपात बचत में जाते हैं',
  '{0} goes to debt': '{0} कर्ज़ में जाते हैं',
  '{0} is saved or invested': '{0} बचत या निवेश में जाते हैं',
  'You have {0} a month to work with. For now, {1}.': 'आपके पास हर महीने लगाने को {0} हैं। फ़िलहाल {1}।',
  'Your savings can clear {0} today.': 'आपकी बचत से {0} आज ही चुक सकता है।',
  'Your emergency fund can be full today, from savings.': 'बचत से आपकी आपात निधि आज ही पूरी हो सकती है।',
  'On these assumptions, retirement and each goal with a target are within reach.':
    'इन मान्यताओं पर रिटायरमेंट और तय रक़म वाला हर लक्ष्य पहुँच में है।',
  'Not within {0}': '{0} में भी नहीं',
  'The emergency fund is full': 'आपात निधि पूरी',
  '{0} short': '{0} कम',
  'Left to share this month': 'इस महीने बाँटने को बचा',
  'Retirement takes': 'रिटायरमेंट के लिए चाहिए',
  'The plan has for it': 'योजना में उसके लिए है',
  'Chance that the money lasts': 'पैसा अंत तक चलने की संभावना',
  'With {0} added to the savings that you have, the plan’s moves become these.':
    'आपकी मौजूदा बचत में {0} जुड़ने पर योजना के क़दम ये होंगे।',
  'By the plan’s rules, this is where {0} goes.': 'योजना के नियमों से {0} यहाँ जाते हैं।',
  'Leave {0} of your savings in the bank': 'अपनी बचत के {0} बैंक में ही रहने दें',
  'Take off any tax on it first.': 'इस पर टैक्स बनता हो, तो पहले उसे घटा लें।',
  'Prepay: the plan clears {0} today, from your savings.': 'पहले चुकाएँ: योजना {0} को आज ही आपकी बचत से चुकाती है।',
  'Neither yet. You have under a month of essentials put by, and the plan fills that first.':
    'अभी दोनों नहीं। आपके पास एक महीने का ज़रूरी खर्च भी जमा नहीं है, और योजना पहले उसे पूरा करती है।',
  'Prepay: at {0}%, {1} comes before any investing.': 'पहले चुकाएँ: {0}% पर {1} हर निवेश से पहले आता है।',
  'Neither yet. {0} costs more, and the plan clears that first.':
    'अभी दोनों नहीं। {0} ज़्यादा महँगा है, और योजना पहले उसे चुकाती है।',
  'At {0}%, the plan pays {1} off early while it also saves.':
    '{0}% पर योजना {1} को जल्दी चुकाती है, और साथ में बचत भी करती है।',
  'The plan invests, and pays {0} only its minimum, as it does any debt under {1}%.':
    'योजना निवेश करती है, और {1}% से सस्ते हर कर्ज़ की तरह {0} को सिर्फ़ न्यूनतम देती है।',
  'Prepaying would end it in {0} instead of {1}, and save about {2} of interest.':
    'पहले चुकाने से यह {1} की जगह {0} में ख़त्म होगा, और लगभग {2} का ब्याज बचेगा।',
  'It could come only from what the plan invests, which is {0} this month.':
    'यह सिर्फ़ योजना के निवेश वाले हिस्से से आ सकता है, जो इस महीने {0} है।',
  'This takes it to be new money. Ask what to do with it, and the plan shares it by its rules.':
    'यहाँ इसे नया पैसा माना गया है। पूछें कि इसका क्या करें, तो योजना इसे अपने नियमों से बाँट देगी।',
  'Prepaying earns a certain {0}% a year, less any tax relief that you get on the interest. Investing has to beat that after tax, and the plan counts on only {1}%.':
    'पहले चुकाने से सालाना {0}% की पक्की बचत होती है, जिसमें से ब्याज पर मिलने वाली टैक्स छूट घटेगी। निवेश को टैक्स के बाद इससे ज़्यादा देना होगा, और योजना सिर्फ़ {1}% मानती है।',
  'The plan prefers investing because that money stays within reach for your goals and for a bad year, while a prepayment cannot be taken back. With those provided for, prepaying is a sound choice too.':
    'योजना निवेश को इसलिए चुनती है कि वह पैसा लक्ष्यों और बुरे साल के लिए हाथ में रहता है, जबकि चुकाया हुआ वापस नहीं मिलता। इनका इंतज़ाम हो, तो पहले चुकाना भी ठीक फ़ैसला है।',
  '{0} would stop in {1}. What follows is for the day that the last of you stops.':
    '{0} का काम {1} में रुकेगा। आगे के आँकड़े उस दिन के हैं जब आप में से आख़िरी व्यक्ति काम छोड़ेगा।',
  'No, not on this plan.': 'नहीं, इस योजना में नहीं।',
  'You can, but with little margin.': 'हो सकता है, पर गुंजाइश कम है।',
  'Yes, on these assumptions.': 'हाँ, इन मान्यताओं पर।',
  'That leaves {0} a month to share.': 'इससे हर महीने बाँटने को {0} बचते हैं।',
  'Every date in this plan assumes that you close the gap without borrowing.':
    'इस योजना की हर तारीख़ यह मानकर है कि आप यह कमी बिना उधार के पूरी कर लेंगे।',
  '{0} would still be owed then, and the plan clears that first.': '{0} तब भी बाक़ी होगा, और योजना पहले उसे चुकाती है।',
  'You have under a month of essentials put by, and the plan fills that first.':
    'आपके पास एक महीने का ज़रूरी खर्च भी जमा नहीं है, और योजना पहले उसे पूरा करती है।',
  'It would leave you up to {0} short each month.': 'इससे हर महीने {0} तक कम पड़ेंगे।',
  'More goes out each month than comes in, and closing that gap comes first.':
    'हर महीने आमदनी से ज़्यादा खर्च होता है, और पहले वह कमी पूरी करनी है।',
  'At the assumed return, your savings would run out at {0}.': 'माने गए रिटर्न पर आपकी बचत {0} की उम्र में ख़त्म हो जाएगी।',
  'These dates move: {0}.': 'ये तारीख़ें खिसकती हैं: {0}।',
  'Your emergency fund would not be full by then.': 'तब तक आपकी आपात निधि पूरी नहीं होगी।',
  'Retirement would be {0} short.': 'रिटायरमेंट में {0} कम पड़ेंगे।',
  'Retirement is short already, and would be {0} short.': 'रिटायरमेंट में पहले से कमी है, और तब {0} कम पड़ेंगे।',
  'The money for retirement would last in {0}% of simulated markets.':
    'रिटायरमेंट का पैसा {0}% काल्पनिक बाज़ारों में अंत तक चलेगा।',
  'You can, but at a cost.': 'हो सकता है, पर इसकी क़ीमत है।',
  'Yes. It fits the plan, and no goal is later for it.': 'हाँ। यह योजना में बैठता है, और इससे कोई लक्ष्य आगे नहीं खिसकता।',
  'This takes the place of the goal of that name in your plan.': 'यह आपकी योजना के इसी नाम वाले लक्ष्य की जगह लेता है।',
  'With prices rising, it takes about {0} by {1}.': 'महँगाई के साथ, इसके लिए {1} तक लगभग {0} चाहिए।',
  '{0} would come from savings that your buffer and costly debts do not need.':
    '{0} उस बचत से आएँगे जिसकी आपात बचत और महँगे कर्ज़ों को ज़रूरत नहीं।',
  'It would take {0} of this month’s surplus.': 'इसमें इस महीने की बचत के {0} लगेंगे।',
  'It would be {0} short on the day.': 'उस दिन {0} कम पड़ेंगे।',
  'At this pace it is not met within {0}.': 'इस रफ़्तार से यह {0} में भी पूरा नहीं होता।',
  'Savings and the surplus are not enough. It takes selling about {0} of investments, with any tax on the gain.':
    'जमा बचत और महीने की बचत काफ़ी नहीं हैं। लगभग {0} के निवेश बेचने होंगे, और मुनाफ़े पर टैक्स लग सकता है।',
  'Borrowing {0} at {1}% means an EMI of {2} for {3}, with about {4} of interest.':
    '{1}% पर {0} उधार लेने का मतलब है {3} तक {2} की EMI, और लगभग {4} का ब्याज।',
  'A loan at {0}% or more is the kind of debt that the plan clears before anything else.':
    '{0}% या उससे महँगा लोन वही कर्ज़ है जिसे योजना सबसे पहले चुकाती है।',
  'This counts it for life, rising with prices.': 'यहाँ इसे जीवन भर का, महँगाई के साथ बढ़ता खर्च माना गया है।',
  'Without that pay you are {0} short each month, which is {1} in {2}.':
    'उस वेतन के बिना हर महीने {0} कम पड़ते हैं, जो {2} में {1} होते हैं।',
  'That is before today’s moves, and with SIPs paused.': 'यह आज के क़दमों से पहले का है, और SIP रोककर।',
  'The other {0} would have to come from investments.': 'बाक़ी {0} निवेश से निकालने होंगे।',
  'Your savings and emergency fund would last {0} without that pay.': 'उस वेतन के बिना आपकी बचत और आपात निधि {0} चलेंगी।',
  'Even with your investments, {0} is missing. Cut spending at once, and talk to your lenders before you miss a payment.':
    'निवेश मिलाकर भी {0} कम हैं। खर्च तुरंत घटाएँ, और कोई भुगतान चूकने से पहले कर्ज़ देने वालों से बात करें।',
  'The other income covers your expenses of {0} a month.': 'दूसरी आमदनी से आपका हर महीने {0} का खर्च निकल जाता है।',
  'Time off': 'काम से छुट्टी',
  '{0} + {1} + {2} = {3}, of a pool of {4}.': '{0} + {1} + {2} = {3}, बाँटने के {4} में से।',
  'A part’s pieces come to more than the part.': 'किसी हिस्से के टुकड़ों का जोड़ उस हिस्से से ज़्यादा है।',
  '{0} of {1} in savings is moved, kept or assigned.': '{1} की बचत में से {0} लगाए, रखे या लक्ष्यों के नाम किए गए हैं।',
  'The split and the asset mix each total 100%.': 'महीने के और निवेश के बँटवारे, दोनों का जोड़ 100% है।',
  'The asset mix totals 100%.': 'निवेश के बँटवारे का जोड़ 100% है।',
  'A set of percentages totals {0}.': 'प्रतिशतों के एक समूह का जोड़ {0} है।',
  'A figure is negative: {0}.': 'एक आँकड़ा शून्य से कम है: {0}।',
  'The plan spends money that the minimums or the yearly bills need.':
    'योजना वह पैसा खर्च करती है जो न्यूनतम भुगतानों या सालाना बिलों को चाहिए।',
  '{0} of minimums is taken out before anything is shared.': 'कुछ भी बाँटने से पहले न्यूनतम भुगतानों के {0} अलग किए जाते हैं।',
  'Every figure in the text is in the plan, and only categories are named.':
    'लिखा हुआ हर आँकड़ा योजना में है, और सिर्फ़ श्रेणियों के नाम लिए गए हैं।',
  'There is no debt to pay off early.': 'जल्दी चुकाने को कोई कर्ज़ नहीं है।',
  'The two payoffs are not of the same debts.': 'दोनों गणनाएँ एक ही कर्ज़ों की नहीं हैं।',
  never: 'कभी नहीं',
  'A payoff time does not match its month-by-month balances.': 'चुकने का एक समय अपने महीने-दर-महीने बकाये से मेल नहीं खाता।',
  'The debt specialist’s way: {0}. The ruling’s: {1}.': 'कर्ज़ विशेषज्ञ के तरीक़े से: {0}। फ़ैसले से: {1}।',
  '{0} does not fit: {1}.': '{0} ढाँचे में नहीं है: {1}।',
  'Every part has the shape that is asked of it.': 'हर हिस्सा अपने तय ढाँचे में है।',
  'It could not be checked.': 'इसकी जाँच नहीं हो सकी।',
  'No rule covers this.': 'इस पर कोई नियम लागू नहीं होता।',
  'The rules apply first to what you hold, and the month is ruled on as it stands after these moves.':
    'नियम पहले आपकी जमा पर लागू होते हैं, और महीने का फ़ैसला इन क़दमों के बाद की स्थिति पर है।',
  'Ruled: {0} to the buffer, {1} to debt and {2} to investing, of {3}.':
    'फ़ैसला: {3} में से {0} आपात बचत को, {1} कर्ज़ को और {2} निवेश को।',
  'I asked for {0}, and give up {1} of it for now.': 'मेरी माँग {0} थी, और फ़िलहाल उसमें से {1} छोड़ने पड़े।',
  'I asked for nothing, and give up nothing.': 'मेरी कोई माँग नहीं थी, और कुछ छोड़ना नहीं पड़ा।',
  'I asked for {0} and get {1}, so I give up nothing.': 'मेरी माँग {0} थी और {1} मिले, इसलिए कुछ छोड़ना नहीं पड़ा।',
  'buffer {0}, debt {1}, investing {2}': 'आपात बचत {0}, कर्ज़ {1}, निवेश {2}',
  'There is no surplus, so there is nothing to argue over.': 'कुछ बचता ही नहीं, इसलिए बहस का कोई मुद्दा नहीं।',
  'Budgeting wants {0} for the buffer, Debt wants {1} and Investing wants {2}.':
    'बजट को आपात बचत के लिए {0} चाहिए, कर्ज़ को {1} और निवेश को {2}।',
  'That is {0} from a pool of {1}.': 'यानी बाँटने के {1} में से {0} की माँग।',
  'So the question is where the rest goes.': 'तो सवाल यह है कि बाक़ी कहाँ जाए।',
  '{0} − {1} leaves {2}.': '{0} − {1} के बाद {2} बचते हैं।',
  'The buffer is {0} short of one month’s essentials.': 'आपात बचत एक महीने के ज़रूरी खर्च से {0} कम है।',
  'Up to {0} can go to {1}.': '{1} में {0} तक जा सकते हैं।',
  'Only the minimum goes to {0}.': '{0} को सिर्फ़ न्यूनतम मिलता है।',
  'The {0} that Debt would ask for it is added to Investing’s ask.': 'इसके लिए कर्ज़ की {0} की माँग निवेश की माँग में जुड़ती है।',
  'The claims come to {0} ({1}) and {2} is left. In proportion: {3}.':
    'माँगों का जोड़ {0} है ({1}) और {2} बचे हैं। अनुपात से: {3}।',
  'A part that needs less than its share gets just what it needs.':
    'जिस हिस्से को अपने भाग से कम चाहिए, उसे उतना ही मिलता है।',
  'No rule ranks {0}, between {1}% and {2}%, so this is a judgement: the interest saved is certain, while investing may do better or worse. It neither goes first nor waits, and gets {3} of what is left.':
    '{0} {1}% और {2}% के बीच है, जिस पर कोई नियम नहीं, इसलिए यह विवेक का फ़ैसला है: बचा हुआ ब्याज पक्का है, जबकि निवेश बेहतर भी रह सकता है और बदतर भी। यह न सबसे पहले आता है न इंतज़ार करता है, और बची रक़म में से इसे {3} मिलते हैं।',
  'You spend {0} a month more than your pension brings in, so the question is how much your savings can safely pay.':
    'आप हर महीने पेंशन से {0} ज़्यादा खर्च करते हैं, इसलिए सवाल यह है कि बचत से कितना निकालना सुरक्षित है।',
  '{0} more goes out each month than comes in. Closing that gap comes before saving, extra payments or investing.':
    'हर महीने आमदनी से {0} ज़्यादा खर्च होते हैं। यह कमी पूरी करना बचत, अतिरिक्त भुगतान और निवेश से पहले आता है।',
  'Every rupee that comes in is spoken for. There is something to share once spending is below income.':
    'आने वाला हर रुपया कहीं लगा है। खर्च आमदनी से कम होगा, तभी बाँटने को कुछ बचेगा।',
  'The buffer goes first, ahead of debt and investing. With under a month of essentials put by, one surprise would mean new borrowing.':
    'आपात बचत कर्ज़ और निवेश से पहले आती है। एक महीने का ज़रूरी खर्च भी जमा न हो, तो एक झटके में नया उधार लेना पड़ेगा।',
  'Paying off {0} comes before investing, because that interest is certain and a return is not.':
    '{0} चुकाना निवेश से पहले आता है, क्योंकि वह ब्याज पक्का है और रिटर्न नहीं।',
  'Only the minimum goes to {0}, which is cheap enough to wait.':
    '{0} को सिर्फ़ न्यूनतम मिलता है; वह इतना सस्ता है कि रुक सकता है।',
  'Investing comes before paying off {0} early: the rate is low, and money that is invested stays within your reach.':
    'निवेश {0} को जल्दी चुकाने से पहले आता है: दर कम है, और निवेश का पैसा आपके हाथ में रहता है।',
  'The buffer and investing both have a fair claim, so they share the pool in proportion to what each asked for.':
    'आपात बचत और निवेश, दोनों की माँग जायज़ है, इसलिए रक़म उनकी माँगों के अनुपात में बँटती है।',
  'Nothing else has a claim on the surplus, so it is all invested.':
    'बची रक़म पर और किसी की माँग नहीं है, इसलिए पूरी निवेश होती है।',
  'There is no surplus for it.': 'इसके लिए कुछ नहीं बचता।',
  'It waits behind {0}.': 'इसकी बारी {0} के बाद है।',
  'The first month of the buffer comes first.': 'आपात बचत का पहला महीना पहले आता है।',
  'Too little is left for it.': 'इसके लिए बहुत कम बचता है।',
  'The other {0} starts on the rest of it.': 'बाक़ी {0} से इसका आगे का हिस्सा शुरू होता है।',
  'No debt is left to pay.': 'चुकाने को कोई कर्ज़ बाक़ी नहीं है।',
  'It goes to {0}, on top of {1} of minimums.': 'यह {1} के न्यूनतम भुगतानों के ऊपर {0} में जाता है।',
  '{0} of minimums is enough for {1}, under {2}%.': '{2}% से सस्ते {1} के लिए {0} का न्यूनतम भुगतान काफ़ी है।',
  '{0} of minimums is paid in any case, and nothing extra for now.':
    '{0} के न्यूनतम भुगतान हर हाल में होते हैं, और फ़िलहाल कुछ अतिरिक्त नहीं।',
  '{0} stays in deposits for what is close.': '{0} नज़दीकी लक्ष्यों के लिए बैंक जमा में रहते हैं।',
  '{0} is for the long term, where the mix to aim for is {1}% equity.':
    '{0} लंबी अवधि के लिए हैं, जिसमें {1}% इक्विटी रखनी है।',
  '{0} in {1}': '{1} में {0}',
  'The same money is wanted for {0} and for the long term.': 'वही पैसा {0} के लिए भी चाहिए और लंबी अवधि के लिए भी।',
  'A near date goes first, but with no target there is nothing to set aside. Give it one.':
    'नज़दीकी तारीख़ पहले आती है, पर रक़म तय न हो तो अलग रखने को कुछ नहीं। इसकी रक़म दें।',
  'A near date leaves no time to recover from a fall, so it goes before the long horizon: {0} a month stays in deposits, out of equity.':
    'तारीख़ पास हो तो गिरावट से उबरने का समय नहीं मिलता, इसलिए यह लंबी अवधि से पहले आता है: हर महीने {0} इक्विटी से बाहर, बैंक जमा में रहते हैं।',
  'A near date goes before the long horizon, but goals of higher priority take all that there is for now.':
    'नज़दीकी तारीख़ लंबी अवधि से पहले आती है, पर फ़िलहाल सारा पैसा ऊँची प्राथमिकता वाले लक्ष्यों में जाता है।',
  'That is less than it needs. Unless later months make it up, the date or the target has to move.':
    'यह ज़रूरत से कम है। आगे के महीनों में भरपाई न हुई, तो तारीख़ या रक़म बदलनी होगी।',
  '{0} from {1} to {2}': '{0} को {1} से {2}',
  'The month has no surplus to pay for it.': 'महीने में इसके लिए कुछ नहीं बचता।',
  'The money is needed first for what the plan lists under each month.':
    'यह पैसा पहले योजना के हर महीने वाले कामों के लिए चाहिए।',
  'What is already invested stays invested.': 'जो निवेश हो चुका है, वह बना रहेगा।',
  'Your SIPs can run in full again from {0}.': 'आपकी SIP {0} से फिर पूरी चल सकती हैं।',
  'Check first that a missed payment brings no penalty, as it can with a deposit or a policy.':
    'पहले देख लें कि किस्त छूटने पर जुर्माना तो नहीं लगता, जैसा आवर्ती जमा या पॉलिसी में हो सकता है।',
  'Pause {0}': '{0} रोकें',
  'Lower {0}': 'घटाएँ: {0}',
  'That is as much as the month can spare.': 'महीने में इतनी ही गुंजाइश है।',
  'Raise {0}': 'बढ़ाएँ: {0}',
  'The month has room for it. This takes them to be equity funds, and is no view on the funds themselves.':
    'महीने में इसकी गुंजाइश है। इन्हें इक्विटी फ़ंड माना गया है; यह उन फ़ंडों पर कोई राय नहीं है।',
  'Get quotes for about {0} of term life cover for {1}': '{1} के लिए लगभग {0} के टर्म जीवन बीमा के भाव पता करें',
  'Get quotes for about {0} of term life cover': 'लगभग {0} के टर्म जीवन बीमा के भाव पता करें',
  'Buy plain term cover, and add the premium to your yearly bills.':
    'सादा टर्म बीमा लें, और उसका प्रीमियम अपने सालाना बिलों में जोड़ें।',
  'Be ready with {0} more for {1}': '{1} के लिए {0} और तैयार रखें',
  'The twelfths that you set aside will be that much short the first time.':
    'हर महीने अलग रखी रक़म पहली बार इतनी कम पड़ेगी।',
  'Hold it back from this plan’s extra payments and saving until then, which puts the dates back a little.':
    'तब तक इसे योजना के अतिरिक्त भुगतान और बचत में से रोक लें; इससे तारीख़ें थोड़ी आगे खिसकेंगी।',
  'If need be, take it from your emergency fund and put it back afterwards, or ask to pay in parts. Do not borrow for it.':
    'ज़रूरत पड़े तो आपात निधि से लें और बाद में लौटा दें, या किस्तों में देने की बात करें। इसके लिए उधार न लें।',
  'It is for bills that fall due before your monthly savings have caught up with them.':
    'यह उन बिलों के लिए है जो हर महीने की बचत जुड़ने से पहले आ जाएँगे।',
  'Put no new spending on {0} if you can help it': 'हो सके तो {0} पर नया खर्च न करें',
  'While a card carries a balance, each purchase bears interest from its first day.':
    'कार्ड पर बकाया रहते हर ख़रीद पर पहले दिन से ब्याज लगता है।',
  'Make sure that you have health cover': 'पक्का करें कि आपके पास स्वास्थ्य बीमा है',
  'You are drawing more than is safe': 'आप सुरक्षित सीमा से ज़्यादा निकाल रहे हैं',
  'Rising prices will outrun your pension and savings': 'महँगाई आपकी पेंशन और बचत से आगे निकल जाएगी',
  'Retirement is within reach, with little margin': 'रिटायरमेंट पहुँच में है, पर गुंजाइश कम है',
  'Retirement is short': 'रिटायरमेंट के लिए पैसा कम है',
  'You are {0} short each month': 'हर महीने {0} कम पड़ते हैं',
  'Your cash covers that for {0}.': 'आपकी नक़दी से यह कमी {0} तक पूरी होगी।',
  'Your cash does not cover a month of that.': 'आपकी नक़दी से यह कमी एक महीने भी पूरी नहीं होगी।',
  'The plan takes it from your long-term savings.': 'योजना इसे आपकी लंबी अवधि की बचत से लेती है।',
  'This plan does not clear {0}': 'इस योजना से {0} नहीं चुकता',
  'Its interest alone is {0} a month, and only what you pay beyond that brings it down. Borrow no more, ask the lender for a lower rate, and talk to a CA.':
    'इसका ब्याज ही हर महीने {0} है, और बकाया उसी से घटता है जो आप इससे ऊपर दें। और उधार न लें, कर्ज़ देने वाले से दर घटाने को कहें, और CA से बात करें।',
  '{0} is not met on time': '{0} समय पर पूरा नहीं होता',
  'The plan pays for {0} first. Making a goal smaller, or giving it low priority, leaves more for this.':
    'योजना पहले {0} का पैसा देती है। किसी लक्ष्य को छोटा करने या कम प्राथमिकता देने से इसके लिए ज़्यादा बचेगा।',
  'Use the new tax regime': 'नई टैक्स व्यवस्था लें',
  'Consider the old tax regime': 'पुरानी टैक्स व्यवस्था पर विचार करें',
  'Compare the tax regimes with the yearly figures': 'सालाना आँकड़ों से दोनों टैक्स व्यवस्थाओं की तुलना करें',
  'So far the tax is only an estimate from take-home pay. Rent, a home loan and deductions can change which is cheaper.':
    'अभी टैक्स हाथ में आने वाले वेतन से लगाया गया अनुमान भर है। किराये, होम लोन और कटौतियों से बदल सकता है कि कौन-सी सस्ती है।',
  'That is on the deductions that you have given. Confirm it with a CA before you file.':
    'यह आपकी बताई कटौतियों पर है। रिटर्न भरने से पहले CA से पुष्टि कर लें।',
  'Take term life cover if anyone comes to rely on your pay': 'कोई आपके वेतन पर निर्भर हो जाए, तो टर्म जीवन बीमा लें',
  'You have listed no dependants. A partner who could not pay a shared loan alone counts as one.':
    'आपने कोई आश्रित दर्ज नहीं किया है। जो साथी साझा लोन अकेले न चुका सके, वह भी आश्रित है।',
  'Trim lifestyle spending': 'जीवनशैली का खर्च घटाएँ',
  'It is {0} a month, against a guide of {1}.': 'यह हर महीने {0} है, जबकि मानक {1} है।',
  'Name a nominee on every account, and make a will': 'हर खाते में नॉमिनी दर्ज करें, और वसीयत बनाएँ',
  'Keep one list of your accounts and policies where your family can find it.':
    'अपने खातों और पॉलिसियों की एक सूची ऐसी जगह रखें जहाँ परिवार को मिल जाए।',
  'Review this plan in {0}, or sooner if your income, your health or your family changes.':
    'इस योजना को {0} में फिर देखें, या उससे पहले, अगर आमदनी, सेहत या परिवार में कुछ बदले।',
  'Draw {0} a month from your savings': 'बचत से हर महीने {0} निकालें',
  'Take it from deposits and fixed income, and top those up from equity after good years. Raise your spending by no more than prices rise.':
    'इसे बैंक जमा और निश्चित आय से लें, और अच्छे सालों के बाद इक्विटी से उन्हें भर दें। खर्च महँगाई से ज़्यादा न बढ़ाएँ।',
  'Find {0} more a month': 'हर महीने {0} और जुटाएँ',
  'Spend {0} less a month': 'हर महीने {0} कम खर्च करें',
  'Prices will rise faster than your income. That is the spending which can keep up with them for life, yearly bills included.':
    'महँगाई आपकी आमदनी से तेज़ बढ़ेगी। सालाना बिलों समेत इतना खर्च जीवन भर उसके साथ चल सकता है।',
  'Pay each month’s new purchases too, about {0}, which are already in your spending.':
    'हर महीने की लगभग {0} की नई ख़रीद भी चुकाएँ; वह आपके खर्च में पहले से गिनी है।',
  'Pay any new purchases too, on top of this.': 'कोई नई ख़रीद हो, तो उसे भी इसके ऊपर चुकाएँ।',
  'Interest with GST is {0} this month. Hold the payment level even when the statement asks for less.':
    'इस महीने GST समेत ब्याज {0} है। स्टेटमेंट कम माँगे, तब भी भुगतान इतना ही रखें।',
  'Ask the lender to put the extra against the principal, and whether there is a charge.':
    'कर्ज़ देने वाले से कहें कि अतिरिक्त रक़म मूलधन में लगाए, और पूछें कि कोई शुल्क तो नहीं।',
  'Pay {0} its {1}, and {2} extra': '{0} में उसके {1} दें, और {2} अतिरिक्त',
  'Pay {0} its {1} on time': '{0} में उसके {1} समय पर दें',
  '{0} in equity': 'इक्विटी में {0}',
  '{0} in fixed income': 'निश्चित आय में {0}',
  '{0} in gold': 'सोने में {0}',
  'Of all that you invest for the long term, count {0}. Anything else is for retirement.':
    'लंबी अवधि के कुल निवेश में से {0} गिनें। बाक़ी रिटायरमेंट के लिए है।',
  'Set aside {0} for {1}': '{1} के लिए {0} अलग रखें',
  'It is needed by {0}, so a recurring deposit keeps it clear of market falls.':
    'इसकी ज़रूरत {0} तक है, इसलिए आवर्ती जमा इसे बाज़ार की गिरावट से बचाएगी।',
  'Keep {0} going to your SIPs': 'अपनी SIP में {0} जाते रहने दें',
  'Across all that you hold, aim for {0}% equity, {1}% fixed income and {2}% gold.':
    'अपने कुल निवेश में {0}% इक्विटी, {1}% निश्चित आय और {2}% सोना रखने की कोशिश करें।',
  'The last {0} can stay in the bank.': 'आख़िरी {0} बैंक में रह सकते हैं।',
  'Beside your SIPs, invest {0}': 'SIP के अलावा {0} लगाएँ',
  'Invest {0}': '{0} लगाएँ',
  'Prefer low costs and a wide spread, and raise it with your income.':
    'कम खर्च वाले और फैले हुए निवेश चुनें, और आमदनी के साथ इसे बढ़ाएँ।',
  'Set aside {0} for yearly bills': 'सालाना बिलों के लिए {0} अलग रखें',
  'That is a twelfth of {0}. Keep it apart from the month’s spending.':
    'यह {0} का बारहवाँ हिस्सा है। इसे महीने के खर्च से अलग रखें।',
  'Move {0} to your emergency fund on payday': 'वेतन आते ही {0} आपात निधि में डालें',
  'When {0}’s bonus comes, give it to the plan': '{0} का बोनस आए, तो उसे योजना में लगाएँ',
  'When your bonus comes, give it to the plan': 'आपका बोनस आए, तो उसे योजना में लगाएँ',
  'It is about {0} a year after tax. Enter it as savings, and the rules say where it goes. Only retirement counts on it.':
    'टैक्स के बाद यह साल में लगभग {0} है। इसे बचत में दर्ज करें, और नियम बताएँगे कि यह कहाँ जाए। इसे सिर्फ़ रिटायरमेंट में गिना गया है।',
  'Spend a little less than comes in': 'आमदनी से थोड़ा कम खर्च करें',
  'Selling may bring an exit load, and tax on the gain: for equity, up to {0}% after a year and {1}% before.':
    'बेचने पर एग्ज़िट लोड और मुनाफ़े पर टैक्स लग सकता है: इक्विटी में एक साल के बाद {0}% तक, और उससे पहले {1}%।',
  'On today’s balance, a year’s interest would fall from about {0} to {1}.':
    'आज के बकाये पर साल का ब्याज लगभग {0} से घटकर {1} हो जाएगा।',
  'Over a year that sum costs about {0} as debt, and is assumed to earn {1}.':
    'कर्ज़ के रूप में यह रक़म साल में लगभग {0} की पड़ती है, जबकि इससे {1} की कमाई मानी गई है।',
  'You could sell {0} of investments to pay off {1}': 'आप {1} चुकाने के लिए {0} के निवेश बेच सकते हैं',
  'You could use {0} of your emergency fund to pay off {1}': 'आप {1} चुकाने के लिए आपात निधि के {0} लगा सकते हैं',
  'The fund would fall to {0} until it is rebuilt, so do it only if your income is secure.':
    'दोबारा भरने तक निधि {0} रह जाएगी, इसलिए ऐसा तभी करें जब आमदनी पक्की हो।',
  'You could use {0} that is kept for {1} to pay off {2}': 'आप {2} चुकाने के लिए {1} के नाम रखे {0} लगा सकते हैं',
  'It would have to be saved again, and the date may move.': 'इसे फिर से जोड़ना होगा, और तारीख़ खिसक सकती है।',
  'You could ask for a cheaper loan of {0} to replace {1}': 'आप {1} की जगह {0} का सस्ता लोन माँग सकते हैं',
  'That takes a loan at about {0}%. Count its fees, check that its EMI fits your month, and do not borrow again on what you have cleared.':
    'इसके लिए लगभग {0}% का लोन चाहिए। उसके शुल्क गिनें, देखें कि EMI महीने में बैठती है, और जो चुका दिया उस पर फिर उधार न लें।',
  'It would no longer count towards retirement, where it is assumed to earn {0} a year.':
    'फिर यह रिटायरमेंट में नहीं गिना जाएगा, जहाँ इससे साल में {0} की कमाई मानी गई है।',
  'You could move {0} of investments to your emergency fund': 'आप {0} के निवेश आपात निधि में ला सकते हैं',
  'You could assign {0} of investments to {1}': 'आप {0} के निवेश {1} के नाम कर सकते हैं',
  'You could free {0} of your emergency fund': 'आप आपात निधि के {0} दूसरे काम में ले सकते हैं',
  'It would still hold {0}, though less than now for a long emergency. Enter the rest as savings, and the plan will put it to use.':
    'उसमें तब भी {0} रहेंगे, हालाँकि लंबी मुसीबत के लिए अभी से कम। बाक़ी को बचत में दर्ज करें, और योजना उसे काम में लगा देगी।',
  'That frees its {0} a month.': 'इससे हर महीने के {0} बचेंगे।',
  'About {0}, on time.': 'लगभग {0}, समय पर।',
  'On time.': 'समय पर।',
  '{0} retires': '{0} का रिटायरमेंट',
  'You retire': 'आपका रिटायरमेंट',
  'It takes about {0}, and the plan has {1}.': 'इसके लिए लगभग {0} चाहिए, और योजना में {1} हैं।',
  'Your SIPs can run in full again': 'आपकी SIP फिर पूरी चल सकती हैं',
  'That frees {0} a year, at today’s prices.': 'इससे आज के भाव पर साल के {0} बचेंगे।',
  'No more to pay for {0}': '{0} का खर्च ख़त्म',
  '{0} is paid off in {1}': '{0} {1} में चुक जाएगा',
  'the buffer is full in {0}': 'आपात बचत {0} में पूरी हो जाएगी',
  'If you close the gap without borrowing, {0}.': 'आप यह कमी बिना उधार के पूरी कर लें, तो {0}।',
  'If you hold to it, {0}.': 'इस पर टिके रहें, तो {0}।',
  'At this pace you would still owe on {0} after {1}.': 'इस रफ़्तार से {1} बाद भी {0} बाक़ी रहेगा।',
  'The monthly surplus does not fill the buffer.': 'महीने की बचत से आपात बचत पूरी नहीं होती।',
  'With the buffer full and no debt left, nothing else is waiting.':
    'आपात बचत पूरी है और कोई कर्ज़ नहीं, इसलिए और कुछ बाक़ी नहीं है।',
  'Keep {0} of your savings as your emergency fund': 'अपनी बचत के {0} आपात निधि के रूप में रखें',
  'Add {0} of your savings to your emergency fund': 'अपनी बचत के {0} आपात निधि में जोड़ें',
  'While more goes out than comes in, this is your last cash. Do not put it towards a debt.':
    'जब तक खर्च आमदनी से ज़्यादा है, यही आपकी आख़िरी नक़दी है। इसे कर्ज़ में न लगाएँ।',
  'Cash for a bad month comes before any debt, or the next surprise is borrowed again.':
    'बुरे महीने की नक़दी हर कर्ज़ से पहले आती है, वरना अगले झटके में फिर उधार लेना पड़ेगा।',
  'That fills it: it then holds {0}.': 'इससे वह पूरी हो जाती है: तब उसमें {0} होंगे।',
  'It then holds {0} of the {1} that it should.': 'तब उसमें ज़रूरी {1} में से {0} होंगे।',
  'Keep it in a separate account or a deposit that you can reach within a day.':
    'इसे अलग खाते या ऐसी जमा में रखें जो एक दिन में निकल सके।',
  'Pay {0} off {1}': '{1} में {0} चुकाएँ',
  'Clear {0} with {1} of your savings': 'अपनी बचत के {1} से {0} पूरा चुकाएँ',
  'It costs {0}% a year, far more than savings earn.': 'इस पर सालाना {0}% लगता है, जो बचत की कमाई से कहीं ज़्यादा है।',
  'That leaves {0} to pay.': 'इसके बाद {0} बाक़ी रहेंगे।',
  'Ask the lender about any charge for paying early.': 'कर्ज़ देने वाले से पूछें कि जल्दी चुकाने का कोई शुल्क तो नहीं।',
  'Pay the last interest on its next statement too, and from then on every bill in full.':
    'अगले स्टेटमेंट का आख़िरी ब्याज भी चुकाएँ, और उसके बाद हर बिल पूरा।',
  'Set aside {0} of your savings for {1}': 'अपनी बचत के {0} {1} के लिए अलग रखें',
  'It is needed by {0}, so keep it in deposits.': 'इसकी ज़रूरत {0} तक है, इसलिए इसे बैंक जमा में रखें।',
  'It is needed by {0}, so it can be invested in the plan’s mix, in steps over {1} months.':
    'इसकी ज़रूरत {0} तक है, इसलिए इसे {1} महीनों में थोड़ा-थोड़ा करके योजना के बँटवारे से निवेश किया जा सकता है।',
  'At an assumed {0}% a year, it needs nothing more.': 'सालाना {0}% मानने पर इसे और कुछ नहीं चाहिए।',
  'Long-term investments': 'लंबी अवधि के निवेश',
  'Put the other {0} of your savings to long-term use': 'अपनी बचत के बाक़ी {0} लंबी अवधि के लिए लगाएँ',
  'By category: {0} in equity, {1} in fixed income and {2} in gold.':
    'श्रेणी के हिसाब से: इक्विटी में {0}, निश्चित आय में {1} और सोने में {2}।',
  'Deposits that you already have count as fixed income. Go into equity in steps over {0} months.':
    'आपकी मौजूदा बैंक जमा निश्चित आय में गिनी जाती है। इक्विटी में {0} महीनों में थोड़ा-थोड़ा करके जाएँ।',
  '{0} is more than cuts are likely to give. It needs more income or lower fixed costs.':
    '{0} कटौती से निकलना मुश्किल है। इसके लिए ज़्यादा आमदनी या कम तय खर्च चाहिए।',
  'Talk to a CA before you miss a payment.': 'कोई भुगतान चूकने से पहले CA से बात करें।',
  'The draw grows each year to keep up.': 'इसके लिए निकासी हर साल बढ़ती है।',
  'With a bank or a finance company, a missed payment brings a fee and marks your credit record.':
    'बैंक या फ़ाइनेंस कंपनी का भुगतान चूकने पर शुल्क लगता है और क्रेडिट रिकॉर्ड बिगड़ता है।',
  'It would free {0} of minimums each month.': 'इससे हर महीने न्यूनतम भुगतानों के {0} बचेंगे।',
  'It goes towards the coming year’s spending beyond your income.': 'यह आने वाले साल के, आमदनी से ऊपर के खर्च में लगेगा।',
  'Take the {0} of investments for {1} out of equity': '{1} के लिए रखे {0} के निवेश इक्विटी से निकाल लें',
  'It is needed by {0}, too soon to recover from a fall, and the plan counts it as deposits. Selling may bring tax on the gain.':
    'इसकी ज़रूरत {0} तक है, यानी गिरावट से उबरने का समय नहीं, और योजना इसे बैंक जमा मानती है। बेचने पर मुनाफ़े पर टैक्स लग सकता है।',
  'part of {0}': '{0} का एक हिस्सा',
  'It costs {0}% a year, more than the money is assumed to earn.':
    'इस पर सालाना {0}% लगता है, जो इस पैसे की मानी गई कमाई से ज़्यादा है।',
  'At the assumed return the money runs out {0} from now.': 'माने गए रिटर्न पर पैसा आज से {0} बाद ख़त्म हो जाएगा।',
  'At the assumed return the money runs out when you are {0}.': 'माने गए रिटर्न पर पैसा आपकी {0} की उम्र में ख़त्म हो जाएगा।',
  'For the long run, aim to live on {0} a month, and save the rest':
    'आगे के लिए, हर महीने {0} में गुज़ारे की कोशिश करें, और बाक़ी बचाएँ',
};
