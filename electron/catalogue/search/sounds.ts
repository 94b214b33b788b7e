/** Spellings of one French sound, rewritten in this order. A capital stands for a sound that has no letter of its own. */
const SPELLINGS: [spelling: RegExp, sound: string][] = [
  [/ph/g, 'f'],
  [/ch(?=[lr])/g, 'k'],
  [/s?ch|sh/g, 'C'],
  [/y/g, 'i'],
  [/c(?=[ei])|(?<=[^s])t(?=ion)|z/g, 's'],
  [/qu?|c/g, 'k'],
  [/x(?!$)/g, 'ks'],
  [/ge(?=[ao])|g(?=[ei])/g, 'j'],
  [/gu(?=[aeio])/g, 'g'],
  [/gn/g, 'ni'],
  [/ill/g, 'i'],
  [/e?au/g, 'o'],
  [/oi/g, 'Ua'],
  [/o[ou]|w/g, 'U'],
  [/o?eu/g, 'E'],
  [/u(?=[ei])/g, 'U'],
  [/m(?=[bp])/g, 'n'],
  [/[ae]i[nm](?![aeiouEUnm])/g, 'in'],
  [/(?<!i)en(?=[^aeiouEUn])/g, 'an'],
  [/[ae]i/g, 'e'],
  [/h/g, ''],
  [/(.)\1+/g, '$1'],
];

/** What may go unheard at the end of a word, from the last letter backwards. */
const SILENT_ENDINGS = [/(?<=.)[sx]$/, /(?<=.)[dpt]$|(?<=..e)r$|(?<=[eE]i?)l$|(?<=n)[gk]$/, /(?<=.)e$/];

/** As in « p’tit » and « chap’ron ». */
const MUTE_E = /(?<=[^aeiouEU])e(?=[^aeiouEU][aiouEU])/g;

/** The ways in which a folded word may be heard: its last letters are silent in « petit » but not in « huit ». */
export function soundsOf(word: string): string[] {
  // Folding has taken the cedilla off « garçon ».
  const spellings = new Set([word, word.replace(/(?<=[aeinr])c(?=[aou])/g, 's')]);
  const sounds = new Set<string>();
  for (const spelling of spellings) {
    let sound = SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), spelling);
    sounds.add(sound);
    for (const ending of SILENT_ENDINGS) sounds.add((sound = sound.replace(ending, '')));
  }
  for (const sound of Array.from(sounds)) sounds.add(sound.replace(MUTE_E, ''));
  sounds.delete('');
  return [...sounds];
}
