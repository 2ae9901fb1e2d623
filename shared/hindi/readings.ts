export const readings: Record<string, string> = {
  'Your click only points, and sends nothing.': 'आपका क्लिक सिर्फ़ इशारा है, उससे कुछ नहीं भेजा जाता।',
  'Which of these is the balance?': 'इनमें से बैलेंस कौन-सा है?',
  'Nothing around {0} would tell it from the other figures next time.':
    '{0} के आसपास ऐसा कुछ नहीं है जिससे अगली बार इसे बाक़ी रकमों से अलग पहचाना जा सके।',
  'I cannot read a balance there. It must be a whole sum, outside any list of transactions.':
    'वहाँ बैलेंस पढ़ा नहीं जा सका। वह पूरी रकम होनी चाहिए, और लेन-देन की सूची से बाहर।',
  'Click the balance in the bank view.': 'बैंक की स्क्रीन में बैलेंस पर क्लिक करें।',
  'That is all': 'बस इतना ही',
  'There is another account on this page': 'इस पेज पर एक और खाता है',
  'You pointed at {0}. Is that all?': 'आपने {0} की ओर इशारा किया। बस इतना ही?',
  'That is money that I owe': 'यह रकम मुझे चुकानी है',
  'I will count it as owed. Is that all?': 'इसे बकाया गिना जाएगा। बस इतना ही?',
  'Click the next account’s balance.': 'अगले खाते के बैलेंस पर क्लिक करें।',
  'Money out': 'गया पैसा',
  'Money in': 'आया पैसा',
  'The amount, in or out': 'रकम, आई हो या गई',
  'The balance afterwards': 'उसके बाद का बैलेंस',
  'Something else': 'कुछ और',
  'What does the column “{0}” hold?': '“{0}” कॉलम में क्या है?',
  'Which of these means that money went out?': 'इनमें से किसका मतलब है कि पैसा गया?',
  'I cannot read that list: I need a date and an amount in each row. Import a statement instead.':
    'वह सूची पढ़ी नहीं जा सकी: हर पंक्ति में तारीख़ और रकम चाहिए। इसकी जगह स्टेटमेंट इम्पोर्ट करें।',
  'Click any one transaction in the bank view.': 'बैंक की स्क्रीन में किसी एक लेन-देन पर क्लिक करें।',
  'That is not in a list whose dates I can read.': 'वह ऐसी सूची में नहीं है जिसकी तारीख़ें पढ़ी जा सकें।',
  '“{0}” could pay or change something, so I will not press it. If it only shows or fetches things, press it yourself in the bank view.':
    '“{0}” से भुगतान या कोई बदलाव हो सकता है, इसलिए इसे अपने आप नहीं दबाया जाएगा। अगर यह सिर्फ़ कुछ दिखाता या मँगाता है, तो बैंक की स्क्रीन में इसे ख़ुद दबाएँ।',
  'You typed in “{0}”. On the way to reading something I type only dates.':
    'आपने “{0}” में कुछ टाइप किया। कुछ पढ़ने के रास्ते में सिर्फ़ तारीख़ें टाइप की जाती हैं।',
  '“{0}” sends something to the bank. May I press it by myself, with no approval?':
    '“{0}” बैंक को कुछ भेजता है। क्या इसे बिना मंज़ूरी के अपने आप दबाया जा सकता है?',
  'Yes, it only shows or fetches things': 'हाँ, यह सिर्फ़ कुछ दिखाता या मँगाता है',
  'No, it may pay or change something': 'नहीं, इससे भुगतान या कोई बदलाव हो सकता है',
  'I cannot read a list of bills on that page.': 'उस पेज पर बिलों की सूची पढ़ी नहीं जा सकी।',
  'I could not take your steps again by myself, so I have kept nothing.':
    'आपके क़दम अपने आप दोहराए नहीं जा सके, इसलिए मैंने कुछ नहीं रखा।',
  'I tried your steps. {0}': 'मैंने आपके क़दम आज़माए। {0}',
  'No, let me point at it': 'नहीं, इशारा करके बताना है',
  'Is that what the bank shows?': 'क्या बैंक यही दिखाता है?',
  'No, forget it': 'नहीं, इसे भूल जाएँ',
  'I have kept nothing.': 'मैंने कुछ नहीं रखा।',
  'Download a statement in the bank view, starting from its menu. Choose the account, both dates, and CSV or Excel if you can. If the bank has no download, go to the list of transactions.':
    'बैंक की स्क्रीन में मेनू से शुरू करके एक स्टेटमेंट डाउनलोड करें। खाता, दोनों तारीख़ें और हो सके तो CSV या Excel चुनें। अगर बैंक में डाउनलोड नहीं है, तो लेन-देन की सूची तक जाएँ।',
  'I cannot read that file without asking about it. Show me another format, or first import one such file on the Money screen.':
    'वह फ़ाइल बिना कुछ पूछे पढ़ी नहीं जा सकती। कोई और फ़ॉर्मैट दिखाएँ, या पहले “हिसाब” स्क्रीन पर ऐसी एक फ़ाइल इम्पोर्ट करें।',
  'I tried your steps, and the bank gave me a statement that I can read. Transactions in it: {0}.':
    'मैंने आपके क़दम आज़माए, और बैंक से पढ़ने लायक़ स्टेटमेंट मिला। उसमें लेन-देन: {0}।',
  'the steps that you showed gave no statement that I could use': 'आपके दिखाए क़दमों से काम का कोई स्टेटमेंट नहीं मिला',
  'Read the figure beside {0}': '{0} के पास की रकम पढ़ना',
  'Read the figures beside {0}': '{0} के पास की रकमें पढ़ना',
  'Read the list headed “{0}”': '“{0}” शीर्षक वाली सूची पढ़ना',
  'Read the file that comes': 'आई हुई फ़ाइल पढ़ना',
  'Read the page': 'पेज पढ़ना',
  'Let you press {0} yourself': '{0} आपसे दबवाना',
  'I can no longer tell for sure which figure is your balance': 'अब पक्का पता नहीं चलता कि कौन-सी रकम आपका बैलेंस है',
  'I can no longer tell for sure which list holds your transactions': 'अब पक्का पता नहीं चलता कि आपके लेन-देन किस सूची में हैं',
};
