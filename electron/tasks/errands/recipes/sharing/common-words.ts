// The words that may leave in an exported profile unasked: those of banks' menus and forms, and of the markup behind
// them. A word that is missing costs the user one tick. Never add a month, a number, a place or a given name.
const ENGLISH = `a about above accept account acct action activate activity add additional address advance advice again
  agree alert all also amount an and annual another any apply approve are as at atm authorise authorize auto autopay
  available back balance bank banking be before below beneficiary between bill biller billing block book branch buy by
  c calculate cancel card cash category center centre certificate change charge check checking cheque chequebook choose
  city claim clear click close closure code collect comment complete condition confirm confirmation connection consent
  consumer contact continue create credit csv currency current custom customer cvv daily dashboard date day debit
  declaration delete delivery demand deposit description destination detail detailed digital display do document
  domestic done download draft due duration e each edit electricity email emi end enquiry enter excel existing expiry
  export favourite fd fee fetch file filter final financial find finish first fixed for form format frequency from full
  fund gas generate get give go gold gram have help here history holder home how i id ifsc immediate imps in income info
  information inquiry inr instalment installment instant instruction insurance interest international into invest
  investment is issue it item kyc last later latest leaf leaves limit line link list loan locker mail main make manage
  management mandate maturity me menu message method mini minimum mobile mode modify money month monthly more move much
  my name narration neft net new next nickname no nomination nominee note now number of offer ok on online open option
  optional or order other otp out outstanding overview own page paid party passbook password pay payable payee payment
  payout pdf pending period personal phone pin place plan please portfolio postal ppf preference prepaid preview
  previous primary principal print proceed product profile provider purchase purpose quarterly quick quote range rate rd
  re read reason receipt recent recharge recipient recurring redeem reference register registered remark remit
  remittance renew renewal repeat report request required reset review rs rtgs rupee s same save saved saving schedule
  scheme search security see select self sell send service set setting show source standing start state statement status
  step stop submit summary tax tds tenor tenure term text the these third this time to total transaction transfer type
  understand up update upi use utility value verify via view want water week weight what which who whom with withdraw
  within year yearly yes you your`;

const MARKUP = `acc amt app asp aspx bene benef box btn button chk ctl ddl desc dest drp dt field fld frm htm html
  index input jsp lbl lnk nav num opt php radio ref row sel src tab tile txn txt`;

const HINDI = `अंतरण अगला अनुरोध अन्य अपडेट अपना अपनी अपने अवधि आगे आदाता आपका आपके आवर्ती इतिहास ईमेल उद्देश्य उपभोक्ता और ऋण
  कर करें करो का कार्ड की के को खरीदें खाता खाते खोलें खोलो चालू चुनें चेक चेकबुक जमा जाएँ जारी जोड़ें टिप्पणी ट्रांसफर
  ट्रांसफ़र डाउनलोड तक तारीख तारीख़ तिथि दर्ज दिनांक दें देखें धन नंबर नई नया नाम पता पन्ने पर पुष्टि पृष्ठ पैसे प्रकार
  प्राप्तकर्ता प्रोफ़ाइल फंड बचत बढ़ें बिल बुक बैंक ब्याज भुगतान भेजें भेजो मँगाओ मुख्य में मेरा मेरी मेरे मोबाइल रकम रखें
  राशि रुपये लाभार्थी लिए लेनदेन विवरण शाखा शेष संख्या सबमिट सहमत सारांश सावधि से सेवा सेवाएँ सेवाएं स्टेटमेंट होम`;

const COMMON = new Set(`${ENGLISH} ${MARKUP} ${HINDI}`.normalize('NFKC').split(/\s+/));

export function isCommonWord(word: string): boolean {
  return [word, word.replace(/(?<=\p{L}{3})s$/u, ''), word.replace(/ies$/, 'y')].some((each) => COMMON.has(each));
}
