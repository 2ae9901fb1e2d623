export const schedules: Record<string, string> = {
  'I have started nothing, and scheduled nothing. I can schedule one payment at a time, for a date or to repeat: “Pay Airtel on the 5th of every month until March”. An errand can be scheduled once you have shown it to me.':
    'मैंने न कुछ शुरू किया है, न शेड्यूल। एक बार में एक भुगतान शेड्यूल हो सकता है, किसी तारीख के लिए या दोहराने के लिए: “मार्च तक हर महीने 5 तारीख को एयरटेल का बिल भर दो”। कोई दूसरा काम एक बार करके दिखाने के बाद शेड्यूल हो सकता है।',
  'Open that bank in Settings first, then ask me again. I have scheduled nothing.':
    'पहले सेटिंग्स में वह बैंक खोलें, फिर दोबारा कहें। मैंने कुछ शेड्यूल नहीं किया है।',
  'Pay the bills that are due': 'बकाया बिल भरें',
  'the last day': 'आखिरी दिन',
  'once, on {0}': 'एक बार, {0} को',
  'on the due date': 'देय तारीख पर',
  'a day before it is due': 'देय तारीख से एक दिन पहले',
  '{0} days before it is due': 'देय तारीख से {0} दिन पहले',
  'every day': 'हर दिन',
  'every {0} days': 'हर {0} दिन में',
  'every {0}': 'हर {0}',
  'every {0} weeks on {1}': 'हर {0} हफ़्ते में {1} को',
  'every year on {0} {1}': 'हर साल {0} {1} को',
  'every month on {0}': 'हर महीने {0} को',
  'every {0} months on {1}': 'हर {0} महीने में {1} को',
  '{0} at {1}': '{0}, {1} पर',
  'That schedule is no longer there.': 'वह शेड्यूल अब नहीं है।',
  'You already have that one, as schedule {0}.': 'यह पहले से है: शेड्यूल {0}।',
  'Nothing is due on that schedule now.': 'उस शेड्यूल में अभी कुछ देय नहीं है।',
  'That schedule has no date left to skip in that time.': 'उस अवधि में इस शेड्यूल की कोई तारीख छोड़ने के लिए नहीं बची है।',
  'That schedule has moved on since, so I cannot undo it.': 'वह शेड्यूल तब से बदल चुका है, इसलिए इसे वापस नहीं लिया जा सकता।',
  'You can have at most {0} schedules. Delete one first.': 'ज़्यादा से ज़्यादा {0} शेड्यूल हो सकते हैं। पहले कोई एक हटाएँ।',
  'That time has already passed, so I have scheduled nothing.': 'वह समय बीत चुका है, इसलिए मैंने कुछ शेड्यूल नहीं किया।',
  'I do not know when that bill is due. Ask “Which bills are due?” first, or give me a date.':
    'मुझे उस बिल की देय तारीख नहीं पता। पहले पूछें “कौन से बिल बाकी हैं?”, या कोई तारीख बताएँ।',
  'A scheduled payment is due': 'एक शेड्यूल किए भुगतान का समय हो गया है',
  'A scheduled payment was missed': 'एक शेड्यूल किया भुगतान छूट गया',
  'You have a payment to make': 'आपको एक भुगतान करना है',
  'A scheduled payment is still unpaid': 'एक शेड्यूल किया भुगतान अब भी बाकी है',
  'Open FinPilot to see it. Nothing is paid without your approval.':
    'देखने के लिए FinPilot खोलें। आपकी मंज़ूरी के बिना कोई भुगतान नहीं होता।',
  '“{0}” came due {1} times while I could not ask you, last on {2}. I have prepared nothing. Shall I prepare it once now?':
    '“{0}” का समय {1} बार आया जब आपसे पूछना संभव नहीं था, आखिरी बार {2} को। मैंने कुछ तैयार नहीं किया है। क्या अब इसे एक बार तैयार करूँ?',
  '“{0}” came due on {1}, while I could not ask you. I have prepared nothing. Shall I prepare it now?':
    '“{0}” का समय {1} को आया, जब आपसे पूछना संभव नहीं था। मैंने कुछ तैयार नहीं किया है। क्या अब इसे तैयार करूँ?',
  'Reminder: “{0}”, due on {1}. I will remind you each day until it is settled.':
    'रिमाइंडर: “{0}”, देय तारीख {1}। इसके निपटने तक रोज़ याद दिलाया जाएगा।',
  'Prepare it now': 'अभी तैयार करें',
  'Prepare it anyway': 'फिर भी तैयार करें',
  'It is paid': 'भुगतान हो चुका है',
  Dismiss: 'हटाएँ',
  'A schedule at {0} is due, and another bank is open.': '{0} के एक शेड्यूल का समय हो गया है, और दूसरा बैंक खुला है।',
  'Open {0} and prepare it': '{0} खोलकर इसे तैयार करें',
  '“{0}” looks paid already, on {1}, so I am leaving it this time.':
    'लगता है “{0}” का भुगतान {1} को हो चुका है, इसलिए इस बार इसे छोड़ दिया है।',
  '“{0}” is due, but you marked that bill as on autopay, so I am leaving it this time.':
    '“{0}” का समय हो गया है, पर आपने उस बिल को ऑटोपे पर बताया है, इसलिए इस बार इसे छोड़ दिया है।',
  '“{0}” is due, but a payment like it on {1} is not confirmed, so I have not prepared it. Check with the bank first.':
    '“{0}” का समय हो गया है, पर {1} के ऐसे ही एक भुगतान की पुष्टि नहीं हुई है, इसलिए मैंने इसे तैयार नहीं किया। पहले बैंक से जाँच लें।',
  'That schedule’s bank could not be opened.': 'उस शेड्यूल का बैंक नहीं खुल सका।',
  'From your schedules: “{0}”. I am preparing it for your approval.':
    'आपके शेड्यूल से: “{0}”। इसे आपकी मंज़ूरी के लिए तैयार किया जा रहा है।',
  'Schedule {0}: {1}': 'शेड्यूल {0}: {1}',
  'It is paused.': 'यह रुका हुआ है।',
  'It has no further date.': 'इसकी आगे कोई तारीख नहीं है।',
  'Next: {0}.': 'अगली बार: {0}।',
  'Reminder set: {0}.': 'रिमाइंडर लग गया: {0}।',
  'Scheduled at {0}: {1}.': '{0} में शेड्यूल हो गया: {1}।',
  'When it is due I will prepare it, and wait for your approval.':
    'समय आने पर यह तैयार होगा, और आपकी मंज़ूरी का इंतज़ार करेगा।',
  'That bank is read-only until you turn its payments on in Settings.':
    'जब तक आप सेटिंग्स में भुगतान चालू नहीं करते, वह बैंक केवल देखने के लिए है।',
  Undo: 'वापस लें',
  'Undone.': 'वापस ले लिया।',
  'I found no such schedule. Ask “What are my schedules?” to see them.':
    'ऐसा कोई शेड्यूल नहीं मिला। सब देखने के लिए कहें “मेरे शेड्यूल दिखाओ”।',
  'Which one? Say it again with its number, as in “schedule {0}”. {1}.':
    'कौन सा? उसके नंबर के साथ दोबारा कहें, जैसे “शेड्यूल {0}”। {1}।',
  'Skipped “{0}” on {1}.': '{1} का “{0}” छोड़ दिया।',
  'Paused: {0}.': 'रोक दिया: {0}।',
  'Resumed: {0}.': 'फिर चालू किया: {0}।',
  'Deleted: {0}.': 'हटा दिया: {0}।',
  'Noted as paid.': 'भुगतान हुआ मान लिया।',
  'I will not remind you of that one again.': 'इस बार की याद अब नहीं दिलाई जाएगी।',
  'Reminder: {0}': 'रिमाइंडर: {0}',
  Paused: 'रुका हुआ',
  Schedule: 'शेड्यूल',
  When: 'कब',
  Next: 'अगली बार',
  'These are your schedules. They are also in Money, under Schedules.': 'ये आपके शेड्यूल हैं। ये Money में Schedules के नीचे भी हैं।',
  'You have no schedules. Try “Pay the electricity bill on the 5th of every month”.':
    'आपका कोई शेड्यूल नहीं है। कहकर देखें: “हर महीने 5 तारीख को बिजली का बिल भर दो”।',
  'I have changed nothing. Try “make it 700”, “move it to the 7th” or “make it every Friday”.':
    'मैंने कुछ नहीं बदला। कहकर देखें: “make it 700”, “move it to the 7th” या “make it every Friday”।',
  'the first {0}': 'पहले {0}',
  'the second {0}': 'दूसरे {0}',
  'the third {0}': 'तीसरे {0}',
  'the fourth {0}': 'चौथे {0}',
  'the last {0}': 'आखिरी {0}',
  'every month, {0}': 'हर महीने, {0}',
  'every {0} months, {1}': 'हर {0} महीने में, {1}',
  '{0}, until {1}': '{0}, {1} तक',
  'Reminder: “{0}”. I have not seen the bank’s new due date; going by the last one, it is {1}.':
    'रिमाइंडर: “{0}”। बैंक की नई देय तारीख मैंने नहीं देखी है; पिछली के हिसाब से वह {1} है।',
  '“{0}”: the bank says that it is due on {1}.': '“{0}”: बैंक के अनुसार देय तारीख {1} है।',
  'The bank says that it is due on {0}.': 'बैंक के अनुसार देय तारीख {0} है।',
  'The bank shows no due date for it yet. I will look again every few days.':
    'बैंक अभी इसकी देय तारीख नहीं दिखा रहा। हर कुछ दिन में फिर देखा जाएगा।',
  'Next: about {0}. I will read the exact date at the bank.': 'अगली बार: लगभग {0}। सही तारीख बैंक से पढ़ी जाएगी।',
  'From your schedules: “{0}”. I am reading its next due date at the bank.':
    'आपके शेड्यूल से: “{0}”। बैंक से इसकी अगली देय तारीख पढ़ी जा रही है।',
  'Schedule {0}: read the due date': 'शेड्यूल {0}: देय तारीख पढ़ें',
  'First I will read that bill at the bank.': 'पहले वह बिल बैंक में देखा जाएगा।',
  'That was stopped, so I have scheduled nothing.': 'वह रुक गया, इसलिए मैंने कुछ शेड्यूल नहीं किया।',
  'Read the bank’s list of bills': 'बैंक की बिलों की सूची पढ़ें',
  'That could be “{0}” or “{1}”. Say it again with the one you mean.':
    'वह “{0}” भी हो सकता है और “{1}” भी। जो चाहिए उसका नाम लेकर दोबारा कहें।',
  'I do not know the whole amount, so I have scheduled nothing. Say it as in “Send 10,000 to Priya, half now and the rest on the 10th”.':
    'मुझे पूरी रकम नहीं पता, इसलिए कुछ शेड्यूल नहीं किया। ऐसे कहें: “प्रिया को 10,000 भेजो, आधा अभी और बाकी 10 तारीख को”।',
  'Those two parts do not add up to the whole amount, so I have scheduled nothing.':
    'दोनों हिस्सों का जोड़ पूरी रकम के बराबर नहीं है, इसलिए कुछ शेड्यूल नहीं किया।',
  'The rest would be due today as well. Name a later day for it.':
    'बाकी रकम भी आज ही देनी होगी। उसके लिए आगे की कोई तारीख बताएँ।',
  'One is due now, and waits for your word.': 'एक अभी देय है, और आपके कहने का इंतज़ार है।',
  'That is {0} times, the last on {1}.': 'यानी {0} बार, आखिरी बार {1} को।',
  'In two parts at {0}. Now: {1}. Then: {2}.': '{0} में दो हिस्सों में। अभी: {1}। फिर: {2}।',
  'Each waits for your approval.': 'दोनों के लिए आपकी मंज़ूरी ली जाएगी।',
  'This one looks paid already, on {0}.': 'लगता है इस बार का भुगतान {0} को हो चुका है।',
  'Prepare the first part': 'पहला हिस्सा तैयार करें',
  '“{0}” is not among the billers that I have seen at this bank.': 'इस बैंक में मैंने जो बिलर देखे हैं, उनमें “{0}” नहीं है।',
  '“{0}” is not among the payees that I have seen at this bank.': 'इस बैंक में मैंने जो प्राप्तकर्ता देखे हैं, उनमें “{0}” नहीं है।',
  'It has {0}.': 'वहाँ ये हैं: {0}।',
  'Add them at the bank before the date, or this cannot be paid.':
    'तारीख से पहले उन्हें बैंक में जोड़ें, वरना यह भुगतान नहीं हो सकेगा।',
  'It overlaps with schedule {0}, “{1}”, so you may pay twice.':
    'यह शेड्यूल {0}, “{1}”, से टकराता है, इसलिए भुगतान दो बार हो सकता है।',
};
