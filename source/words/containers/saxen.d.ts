/** The part of saxen that is used here. The package has no types of its own. */
declare module 'saxen' {
  export class Parser {
    on(event: 'openTag', listener: (name: string, attributes: () => Record<string, string>) => void): void;
    on(event: 'closeTag' | 'text' | 'cdata' | 'error', listener: (value: string) => void): void;
    parse(xml: string): void;
    stop(): void;
  }
}
