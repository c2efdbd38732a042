/** Splits a saved e-mail (.eml, .mbox) into its texts and attachments. */

/** A text or an attachment, without its transfer encoding. */
export interface EmailPart {
  /** An attachment's file name. */
  readonly name?: string;
  readonly bytes: Buffer;
}

/** Headers from the first line on, one of which says that the message may have parts or an encoding. */
const EMAIL_START = /^(?:From .*\r?\n)?(?:(?:[\w-]+:|[ \t]).*\r?\n)*?(?:MIME-Version|Content-Transfer-Encoding):/i;
const MAX_HEADER_BYTES = 64 * 1024;
/** The line before each part of a message, and the one before each message of a mailbox. */
const PART_START = /^(?:--\S.*|From \S+ .*)\r?\n(?=[\w-]+:)/m;
const LAST_BOUNDARY = /^--\S.*--\r?$/m;

/** Returns whether bytes are a saved e-mail. */
export function isEmail(bytes: Buffer): boolean {
  return EMAIL_START.test(bytes.toString('latin1', 0, MAX_HEADER_BYTES));
}

function decodeBody(body: string, encoding: string | undefined): Buffer {
  if (encoding === 'base64') return Buffer.from(body.split(LAST_BOUNDARY)[0] ?? '', 'base64');
  if (encoding !== 'quoted-printable') return Buffer.from(body, 'latin1');
  const toCharacter = (_: string, hex?: string): string => (hex ? String.fromCharCode(Number.parseInt(hex, 16)) : '');
  return Buffer.from(body.replace(/=(?:\r?\n|([\dA-F]{2}))/g, toCharacter), 'latin1');
}

/** Returns the parts of an e-mail, and of any that it forwards, in order. */
export function splitEmail(bytes: Buffer): EmailPart[] {
  return bytes
    .toString('latin1')
    .split(PART_START)
    .flatMap((part) => {
      const bodyStart = part.search(/\n\r?\n/);
      if (bodyStart < 0) return { bytes: Buffer.from(part, 'latin1') };
      const headers = part.slice(0, bodyStart);
      const encoding = /^Content-Transfer-Encoding:\s*([\w-]+)/im.exec(headers)?.[1]?.toLowerCase();
      // Text below a line of hyphens may only look like headers.
      const isPart = /^(?:Content-|MIME-)/im.test(headers);
      const body = isPart ? part.slice(bodyStart).replace(/^\n\r?\n/, '') : part;
      const name = /\b(?:file)?name="?([^";\r\n]+)/i.exec(headers)?.[1];
      return { name, bytes: decodeBody(body, encoding) };
    });
}
