/** Language tags. */

/** The language of a tag or locale, such as `fr` for `fr_FR` and `sr` for `sr@latin`, or `undefined` if the text is neither. */
export function parseTag(text: string): string | undefined {
  return /^([a-z]{2,3})(?:[-_][a-z\d]{2,8})*(?:\.[\w-]+)?(?:@[a-z]+)?$/.exec(text.trim().toLowerCase())?.[1];
}
