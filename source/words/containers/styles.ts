/** The styles of a document, each of which inherits from the one that it is based on. */

/** The format properties that a style sets. `basedOn` is the ID of the style that gives the others. */
export type Style<Properties> = Properties & { basedOn?: string };

/** This also ends a chain of styles that are based on each other. */
const MAX_DEPTH = 30;

/** Returns a style's properties with those that it inherits. An unknown style has none. */
export function resolveStyle<Properties extends object>(
  styles: ReadonlyMap<string | undefined, Style<Properties>>,
  id: string | undefined,
  depth = 0,
): Properties | undefined {
  const style = id === undefined || depth > MAX_DEPTH ? undefined : styles.get(id);
  return style && { ...resolveStyle(styles, style.basedOn, depth + 1), ...style };
}
