/** Letters that are often written for one another. */
const CONFUSED: Record<string, string> = { 'ी': 'ि', 'ू': 'ु', ई: 'इ', ऊ: 'उ', 'ॉ': 'ा', ऑ: 'आ', ष: 'श' };

/** One spelling for the many that a word has: "bijlee" and "bijli", "हज़ार" and "हजार", "पाँच" and "पांच". */
export function fold(word: string): string {
  return word
    .toLowerCase()
    .normalize('NFD')
    .replace(/\u093C|\p{Join_Control}|[.॰]/gu, '')
    .replace(/ँ/g, 'ं')
    .replace(/(?:ं|[ङञणन]्|म्(?=[पबभ]))(?=[क-ह])/g, '')
    .replace(/(?<=.)ये/g, 'ए')
    .replace(/(?<=.)यी/g, 'ई')
    .replace(/\p{Script=Devanagari}/gu, (letter) => CONFUSED[letter] ?? letter)
    .replace(/e{2,}/g, 'i')
    .replace(/o{2,}/g, 'u')
    .replace(/ph/g, 'f')
    .replace(/[wzq]/g, (letter) => 'vjk'.charAt('wzq'.indexOf(letter)))
    .replace(/([a-z])\1+/g, '$1');
}

export function isDevanagari(text: string): boolean {
  return /\p{Script=Devanagari}/u.test(text);
}
