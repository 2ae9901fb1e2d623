export const desktop = {
  'Review the waiting approval': 'रुकी हुई मंज़ूरी देखें',
  'A task needs you': 'एक काम को आपकी ज़रूरत है',
  'It cannot go on until you answer. Click to open FinPilot.':
    'आपके जवाब के बिना यह आगे नहीं बढ़ सकता। FinPilot खोलने के लिए क्लिक करें।',
  'Next bills': 'अगले बिल',
  'was due {0}': '{0} को देय था',
  'Open FinPilot': 'FinPilot खोलें',
  'Unlock FinPilot': 'FinPilot अनलॉक करें',
  'Lock now': 'अभी लॉक करें',
  'Quit FinPilot': 'FinPilot बंद करें',
  'Something is due in FinPilot': 'FinPilot में किसी काम का समय हो गया है',
  'Unlock it to see what.': 'देखने के लिए इसे अनलॉक करें।',
  'FinPilot is not locked': 'FinPilot लॉक नहीं हुआ',
  'FinPilot is locked': 'FinPilot लॉक है',
  'It cannot remind you of bills until you unlock it.': 'अनलॉक होने तक यह आपको बिलों की याद नहीं दिला सकता।',
  'FinPilot is still running': 'FinPilot अब भी चल रहा है',
  'It is in the tray, to remind you of bills. Quit it there.': 'बिलों की याद दिलाने के लिए यह ट्रे में है। इसे वहीं से बंद करें।',
};
