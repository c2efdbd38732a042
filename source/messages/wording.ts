/** Turns a code with its values into a sentence. */

interface Coded {
  readonly code: string;
}

/** A sentence for each code of a union. The type checker finds a code that has none. */
export type Wording<Union extends Coded> = {
  readonly [Member in Union as Member['code']]: string | ((values: Member) => string);
};

/** The function that puts any member of a union into words. */
export function worded<Union extends Coded>(wording: Wording<Union>): (coded: Union) => string {
  return (coded) => {
    const sentence = (wording as Record<string, string | ((values: Union) => string)>)[coded.code] ?? coded.code;
    return typeof sentence === 'string' ? sentence : sentence(coded);
  };
}
