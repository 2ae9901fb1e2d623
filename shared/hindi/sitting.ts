export const sitting = {
  Payments: 'भुगतान',
  'I will ask about these by themselves afterwards: {0}.': 'इनके बारे में बाद में अलग से पूछा जाएगा: {0}।',
  '1 payment': '1 भुगतान',
  '{0} payments': '{0} भुगतान',
  'The account is short by': 'खाते में कम पड़ेंगे',
  'Balance afterwards': 'इसके बाद बैलेंस',
  Pay: 'भरें',
  'Pay the ticked bills': 'चुने हुए बिल भरें',
  '{0}, only {1}': '{0}, सिर्फ़ {1}',
  '{0}, keeping {1}': '{0}, खाते में {1} छोड़कर',
  'Pay the bills that are ticked': 'चुने हुए बिल भरना',
  '{0} has {1} due on {2}. Shall I pay that?': '{0} के {1} {2} तक भरने हैं। यही भरना है?',
  '{0} has {1} due. Shall I pay that?': '{0} के {1} बाकी हैं। यही भरना है?',
  'Next is {0}, {1} on {2}.': 'अगला बिल {0} का है: {1}, {2} को।',
  'By {0} there are {1}, {2} in all.': '{0} तक {1} बिल हैं, कुल {2}।',
  'No bill is due by then.': 'तब तक कोई बिल नहीं भरना है।',
  'There are {0} bills to pay, {1} in all. I will read each from the bank, then ask you once.':
    '{0} बिल भरने हैं, कुल {1}। हर बिल बैंक से पढ़कर आपसे एक ही बार पूछा जाएगा।',
  'I could not read the balance, so I cannot tell how much would stay in the account. I have paid nothing.':
    'बैलेंस पढ़ा नहीं जा सका, इसलिए पता नहीं कि खाते में कितना बचेगा। कोई भुगतान नहीं हुआ।',
  'No bill is due under {0}.': '{0} के नाम से कोई बिल बाकी नहीं है।',
  'Queued {0} of {1} payments.': '{1} में से {0} भुगतान कतार में हैं।',
  'I will pay {0} of the {1}, and leave the rest.': '{1} में से {0} भरे जाएँगे, बाकी छोड़ दिए जाएँगे।',
  'The bank shows this bill on autopay. If you pay it too, it may be paid twice.':
    'बैंक में यह बिल ऑटोपे पर है। आप भी भरेंगे तो यह दो बार भर सकता है।',
  'The bank shows this bill as paid or scheduled. This would be a second payment.':
    'बैंक में यह बिल भरा हुआ या शेड्यूल दिख रहा है। यह दूसरा भुगतान होगा।',
  'You marked this bill as on autopay. If you pay it too, it may be paid twice.':
    'आपने इस बिल को ऑटोपे पर बताया था। आप भी भरेंगे तो यह दो बार भर सकता है।',
  'You marked this bill as paid on {0}. This would be a second payment.':
    'आपने {0} को इस बिल को भरा हुआ बताया था। यह दूसरा भुगतान होगा।',
  'This pays it in full': 'इससे पूरा बकाया चुक जाएगा',
  'Due date': 'आख़िरी तारीख़',
  'The account does not hold enough': 'खाते में इतनी रकम नहीं है',
  'To keep {0} in the account': 'खाते में {0} रखने के लिए',
  Gold: 'सोना',
  'due {0}': '{0} तक',
  'from {0}': '{0} से',
  'with a fee of {0}': '{0} शुल्क के साथ',
  'Make the payments that are ticked': 'चुने हुए भुगतान करें',
  'This is not just as the list that you approved showed it, so I am asking again. Nothing was sent.':
    'यह आपकी मंज़ूर की हुई सूची से अलग है, इसलिए फिर से पूछा जा रहा है। कुछ भेजा नहीं गया।',
  'That answer is not for this dialog.': 'यह जवाब इस डायलॉग के लिए नहीं है।',
  'That list is not this bank’s. Ask which bills are due.': 'यह सूची इस बैंक की नहीं है। पूछिए कि कौन से बिल बाकी हैं।',
  '{0} holds {1}, which covers the {2} to pay. I will ask before anything is paid.':
    '{0} में {1} हैं, जो {2} के भुगतान के लिए काफ़ी हैं। कुछ भी भरने से पहले आपसे पूछा जाएगा।',
};
