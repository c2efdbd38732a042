/** The Latin letters that stand for those of a Cyrillic or Turkish keyboard. */

/** Pairs of a letter and the Latin one that stands for it. */
function lookUp(pairs: string): (text: string) => string {
  const latin = new Map(pairs.split(' ').map((pair) => [pair.slice(0, -1), pair.slice(-1)]));
  return (text) => latin.get(text.toLowerCase()) ?? text.toLowerCase();
}

/** The Latin letter on the same key, in lower case. Both of the Turkish i's count as i. */
export const latinOnKey = lookUp(
  'йq цw уe кr еt нy гu шi щo зp фa ыs іs вd аf пg рh оj лk дl яz чx сc мv иb тn ьm ıi i\u0307i',
);

/** The Latin letter that looks the same, in lower case. */
export const latinLookAlike = lookUp('аa еe іi оo рp сc хx');
