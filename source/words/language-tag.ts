/** Parses language tags and POSIX locale names. */

/** Returns the language of a tag or locale (`fr` for `fr_FR`, `sr` for `sr@latin`), or `undefined` for other text. */
export function parseTag(text: string): string | undefined {
  return /^([a-z]{2,3})(?:[-_][a-z\d]{2,8})*(?:\.[\w-]+)?(?:@[a-z]+)?$/.exec(text.trim().toLowerCase())?.[1];
}
