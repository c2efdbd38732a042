/** Maps the letters of Cyrillic and Turkish keyboards to Latin letters. */

/** Creates a mapping from space-separated pairs of a letter and its Latin letter. Other text is only lower-cased. */
function createLatinMapping(pairs: string): (text: string) => string {
  const latinByLetter = new Map(pairs.split(' ').map((pair) => [pair.slice(0, -1), pair.slice(-1)]));
  return (text) => latinByLetter.get(text.toLowerCase()) ?? text.toLowerCase();
}

/** Returns the lower-case Latin letter on the same physical key. The Turkish ı and İ both become i. */
export const toLatinOnSameKey = createLatinMapping(
  'йq цw уe кr еt нy гu шi щo зp фa ыs іs вd аf пg рh оj лk дl яz чx сc мv иb тn ьm ıi i\u0307i',
);

/** Returns the lower-case Latin letter that looks like a Cyrillic one. */
export const toLatinLookAlike = createLatinMapping('аa еe іi оo рp сc хx');
