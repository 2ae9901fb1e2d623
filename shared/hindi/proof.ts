export const proof: Record<string, string> = {
  'I need you to sign in to the bank first': 'पहले आपको बैंक में साइन इन करना होगा',
  'Recorded on your word.': 'आपके कहने पर दर्ज किया गया।',
  'that is your word, and is recorded as such': 'यह आपने बताया है, और इसी रूप में दर्ज हुआ है',
  'The bank keeps no record of “{0}” that I can read. {1}':
    'बैंक में “{0}” का ऐसा कोई रिकॉर्ड नहीं है जिसे FinPilot पढ़ सके। {1}',
  'the check was interrupted': 'जाँच बीच में रुक गई',
  'You did this yourself in the bank.': 'यह आपने बैंक में खुद किया है।',
  'It went through.': 'यह हो गया है।',
  'the bank shows it as pending, and may still reverse it': 'बैंक इसे लंबित दिखा रहा है, और अब भी पलट सकता है',
  'You approved {0}, but the bank paid you {1}. Check this with your bank.':
    'आपने {0} की मंज़ूरी दी थी, पर बैंक ने आपको {1} दिए। इस बारे में अपने बैंक से पूछें।',
  'You approved {0}, but the bank took {1}. Check this with your bank.':
    'आपने {0} की मंज़ूरी दी थी, पर बैंक ने {1} काटे। इस बारे में अपने बैंक से पूछें।',
  'I will not send it again.': 'इसे दोबारा नहीं भेजा जाएगा।',
  'I will not send it again; I am checking with the bank.': 'इसे दोबारा नहीं भेजा जाएगा; बैंक में जाँच की जा रही है।',
  '“{0}” may or may not have gone through.': '“{0}” वाला काम हुआ है या नहीं, यह अभी पक्का नहीं है।',
  'Look in the bank view, and tell me how it ended.': 'बैंक की स्क्रीन में देखें, और मुझे बताएँ कि क्या हुआ।',
  'You approved {0}': 'आपने {0} की मंज़ूरी दी थी',
  'The bank’s record differs where marked. Check this with your bank.':
    'बैंक का रिकॉर्ड निशान लगी जगहों पर अलग है। इस बारे में अपने बैंक से पूछें।',
  'Reference {0}.': 'रेफ़रेंस नंबर {0}।',
  'The bank’s history does not agree with its receipt.': 'बैंक का रिकॉर्ड उसकी रसीद से मेल नहीं खाता।',
  '“{0}” did not go through: {1}. {2}': '“{0}” वाला काम नहीं हुआ: {1}। {2}',
  'the bank did not show that account’s history': 'बैंक ने उस खाते के लेन-देन नहीं दिखाए',
  'I could not read the transaction history on this site': 'इस साइट पर लेन-देन का रिकॉर्ड पढ़ा नहीं जा सका',
  'the bank reversed it, and the money is back in your account': 'बैंक ने इसे पलट दिया, और पैसे आपके खाते में वापस आ गए हैं',
  'the bank has reversed a payment like this one, which may be another':
    'बैंक ने इसके जैसा एक भुगतान पलटा है, पर वह कोई और भी हो सकता है',
  'I could not read the bank’s history': 'बैंक का रिकॉर्ड पढ़ा नहीं जा सका',
  'I could not read the bank’s history beforehand, so I have nothing to compare it with':
    'पहले बैंक का रिकॉर्ड पढ़ा नहीं जा सका था, इसलिए मिलान के लिए मेरे पास कुछ नहीं है',
  'I could not read the history of the right account': 'सही खाते का रिकॉर्ड पढ़ा नहीं जा सका',
  'the history has a payment like this one, but it may be another':
    'रिकॉर्ड में इसके जैसा एक भुगतान है, पर वह कोई और भी हो सकता है',
  'the history has new entries, though none that looks like this one': 'रिकॉर्ड में नए लेन-देन हैं, पर कोई इसके जैसा नहीं लगता',
  'the history no longer reaches back to the attempt': 'रिकॉर्ड में अब उस कोशिश के समय तक के लेन-देन नहीं दिखते',
  'the history does not show it, but the balance has changed': 'यह रिकॉर्ड में नहीं दिख रहा, पर बैलेंस बदल गया है',
  'I could not read your profile': 'आपकी प्रोफ़ाइल पढ़ी नहीं जा सकी',
  'your profile does not show the new value': 'आपकी प्रोफ़ाइल में नया विवरण नहीं दिख रहा',
  'I could not read your list of payees': 'आपके प्राप्तकर्ताओं की सूची पढ़ी नहीं जा सकी',
  'your list of payees has changed in another way': 'आपके प्राप्तकर्ताओं की सूची में कोई और बदलाव हुआ है',
  'the bank keeps no record of it that I can read': 'बैंक में इसका ऐसा कोई रिकॉर्ड नहीं है जिसे FinPilot पढ़ सके',
  'the bank’s page is in the way, and I have no safe way past it':
    'बैंक का पेज आड़े आ रहा है, और उससे आगे जाने का कोई सुरक्षित तरीका नहीं है',
  'the bank’s records do not show it so far': 'बैंक के रिकॉर्ड में यह अब तक नहीं दिखा है',
  'I cannot tell whether “{0}” went through: {1}. I will keep checking. Check with your bank before you do it again.':
    'पता नहीं चल रहा कि “{0}” वाला काम हुआ या नहीं: {1}। जाँच जारी रहेगी। इसे दोबारा करने से पहले अपने बैंक में देख लें।',
  'I did not press the bank’s last button, but the bank already had the form.':
    'बैंक का आखिरी बटन नहीं दबाया गया, पर फ़ॉर्म बैंक तक पहुँच चुका था।',
  'The connection failed, or the bank answered with an error.': 'कनेक्शन टूट गया, या बैंक ने जवाब में गड़बड़ी बताई।',
  'The bank’s page sent nothing when I pressed its button.': 'बटन दबाने पर बैंक के पेज ने कुछ नहीं भेजा।',
  'the bank’s records show no sign of it, well after the attempt':
    'कोशिश के काफ़ी देर बाद भी बैंक के रिकॉर्ड में इसका कोई निशान नहीं है',
  'I must correct what I told you.': 'पहले बताई गई बात में सुधार है।',
  'The bank says it is accepted, reference {0}.': 'बैंक के मुताबिक यह स्वीकार हो गया है, संदर्भ {0}।',
  'The bank says it is accepted.': 'बैंक के मुताबिक यह स्वीकार हो गया है।',
  'It keeps no record of this that I can read, so tell me when you have seen it done.':
    'बैंक में इसका ऐसा कोई रिकॉर्ड नहीं है जिसे पढ़ा जा सके, इसलिए पूरा होने पर आप बता दें।',
  'In its own words: “{0}”': 'बैंक के अपने शब्दों में: “{0}”',
  'I told you that no money had moved, but the bank’s records now show a payment like it. Unless you made that yourself, it is this one.':
    'पहले बताया गया था कि पैसे नहीं गए, पर अब बैंक के रिकॉर्ड में ऐसा ही एक भुगतान दिख रहा है। अगर वह आपने खुद नहीं किया, तो वह यही है।',
  'the history lists it, but the balance has not moved': 'यह लेन-देन की सूची में है, पर बैलेंस नहीं बदला है',
  'I pressed nothing more, but the step that you had approved had already gone through.':
    'आगे कुछ नहीं दबाया गया, पर जिस कदम को आपने मंज़ूरी दी थी उससे यह पहले ही हो चुका था।',
};
