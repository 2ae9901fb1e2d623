import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { forWhatsApp } from '../../../electron/channels/whatsapp/wording.ts';
import { ModelRedactor } from '../../../electron/models/redactor.ts';
import { maskSecrets, redact } from '../../../electron/store/redact.ts';

// The sentences are model-labelled. A secret stands between « and ».
test.each([
  'मेरा पासवर्ड «Qwerty123» है',
  'ओटीपी «482913» है',
  'ओटीपी «४८२९१३» है।',
  'ओटीपी«482913»है',
  'ओ.टी.पी. «482 913» है',
  'ओटीपी आया है «482913»',
  'ओटीपी जो आया है वो «482913» है',
  'ओटीपी ₹500 के लिए «482913» है',
  'OTP 5000 ke liye «482913» hai',
  'ओटीपी «चार आठ दो नौ एक तीन» है',
  'OTP is «four eight two nine one three»',
  '«482913» मेरा ओटीपी है',
  '«482913» है मेरा OTP',
  '«482913» OTP daal do',
  '«482913», ye mera otp hai',
  '«482913» HDFC ka OTP hai',
  'mera otp hai «48 29 13»',
  'otp ye raha: «482913»',
  'सत्यापन कोड «482913» है',
  'मेरा पिन «4821» है, 500 भेजो',
  'बिल भरो, पिन «482913» है',
  'यूपीआई पिन «५६०००१» है',
  '«4821» मेरा एटीएम पिन है',
  'mera UPI pin hai «4821»',
  'एमपिन «482913»',
  'सीवीवी «१२३» है',
  'कार्ड «४१११ ११११ ११११ »११११',
  'Priya ko 5000 bhejo, OTP «482913» hai',
  'Priya 5000 OTP hai «482913»',
  'मेरा पासवर्ड है «Qwerty123»।',
  'पासवर्ड: «गुलाब»',
  'मेरा पासवर्ड «गुलाब» है',
  'मेरा पासवर्ड «गुलाब@१२३» है',
  'पासवर्ड बदलकर «Qwerty123» कर दो',
  'mera password «sunshine» hai',
  'mera password «krishna» h',
  'mera password hai «sunshine»',
  'mera pasword ye hai «Qwerty@123»',
  'password HDFC ka «Qwerty123» hai',
  'पासवर्ड «"do shabd"» है',
  '«Qwerty123» मेरा पासवर्ड है',
  '«Qwerty123» hai mera net banking password',
  '«Qwerty123» password hai',
  '«Qwerty123» is my HDFC password',
  '«sunshine» is my password',
  'use «demo123» as my password',
  'use «482913» as the OTP',
  'पासवर्ड«Qwerty123»',
  '«sunshine» mera password hai',
])('%s is masked for the store, a log, a model and WhatsApp', (marked) => {
  const text = marked.replace(/[«»]/g, '');
  const stored = marked.replace(/«.*»/, '••••');
  const secret = /«(.*)»/.exec(marked)?.[1];
  expect([maskSecrets(text), maskSecrets(stored)]).toEqual([stored, stored]);
  for (const sent of [redact(text), new ModelRedactor().redact(text), forWhatsApp(text)])
    expect(sent).not.toContain(secret);
});

test.each([
  'प्रिया को ५००० रुपये भेजो',
  'ओटीपी नहीं आया, 5000 भेजो',
  'ओटीपी के बाद 5000 भेजना',
  'ओटीपी 5000 रुपये के लिए नहीं आया',
  'OTP 5000 ke liye nahi aaya',
  'OTP aa gaya, 1240 bhejo',
  'OTP aaya hai 5000 ka',
  '5000 का ओटीपी आया है',
  '5000 transfer ka OTP hai',
  'Priya ko 5000 OTP daal ke bhejo',
  '5000 OTP aane par bhejo',
  'bill 1240 hai OTP nahi aaya',
  '₹4821 मेरा पिन डालने के बाद कटे',
  'पिंकी को 5000 भेजो',
  'मेरा पिन कोड 560001 है',
  '560001 mera pin code hai',
  'मेरा पता 12 एमजी रोड, पुणे, पिन ४११००१ है',
  'मैं पासवर्ड भूल गया',
  'मेरा पासवर्ड गलत है',
  'मेरा पासवर्ड ग़लत है',
  'पासवर्ड ज़रूरी है',
  'मेरा पासवर्ड क्या है?',
  'मुझे पासवर्ड बदलना है',
  'पासवर्ड याद नहीं है',
  'पासवर्ड 3 बार गलत डाला',
  'यह मेरा पासवर्ड है',
  'mera password expire ho gaya hai',
  'password change karna hai',
  'password badalna hai',
  'password kya hai',
  'password hai kya',
  'password hai nahi',
  'password aa gaya, 5000 bhejo',
  'PhonePe ka password hai',
  'what is my password',
  'I forgot my password, pay 1240 to Airtel',
])('%s is left alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

/** Of ASCII, Devanagari, Bengali, Gujarati, Tamil, Urdu, full-width and bold digits. */
const ZEROS = [0x30, 0x966, 0x9e6, 0xae6, 0xbe6, 0x6f0, 0xff10, 0x1d7ce];
const inAnyScript = (numbers: fc.Arbitrary<string>) =>
  fc
    .tuple(numbers, fc.constantFrom(...ZEROS))
    .map(([number, zero]) => number.replace(/\d/g, (digit) => String.fromCodePoint(zero + Number(digit))));

test('a secret goes and an amount stays, in any order and any script’s digits', () => {
  const stated = fc.oneof(
    fc.tuple(
      fc.constantFrom('OTP', 'ओटीपी', 'पिन', 'UPI pin', 'एटीएम पिन', 'सुरक्षा कोड'),
      inAnyScript(fc.stringMatching(/^\d{4,6}$/)),
    ),
    fc.tuple(fc.constantFrom('password', 'पासवर्ड'), inAnyScript(fc.stringMatching(/^[A-Za-z]{3,8}[@#_]?\d{1,4}$/))),
  );
  const forms = fc.constantFrom(
    'मेरा N S है',
    'mera N hai S',
    'N: S',
    'S मेरा N है',
    'S hai mera N',
    'my N is S',
    'S is my N',
  );
  const amounts = inAnyScript(fc.integer({ min: 1, max: 999_999 }).map(String));
  const requests = fc.constantFrom('प्रिया को A भेजो', 'A rupaye Priya ko bhejo', 'pay A to Airtel');
  fc.assert(
    fc.property(stated, forms, requests, amounts, fc.boolean(), ([name, secret], form, request, amount, first) => {
      const saying = (value: string) => {
        const parts = [form.replace(/[NS]/g, (slot) => (slot === 'N' ? name : value)), request.replace('A', amount)];
        return (first ? parts : parts.toReversed()).join(' aur ');
      };
      expect(maskSecrets(saying(secret))).toBe(saying('••••'));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
