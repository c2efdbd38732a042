/** Draws the keys with which the player answers the solver's question, each beside the answer that it gives. */
import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Tone } from '../../../art/line.ts';
import { stringWidth } from '../../../art/text-width.ts';
import { Column } from '../../components/column.tsx';
import { Paragraph, TonedText } from '../../components/text.tsx';
import { useAvailableSize } from '../../layout.ts';

/** One way to answer: the keys to press, as they are displayed, and what they say. */
export interface ReplyOption {
  readonly keys: readonly string[];
  readonly text: string;
  readonly tone: Tone;
}

/** The key styles. `padding` is a key's width without its name, including the gap after it. */
const BORDERED_KEYS = { padding: 4, height: 3 };
const PLAIN_KEYS = { padding: 3, height: 1 };

/** The height of a panel with the question, two rows of bordered keys, and the lives. */
export const ROWS_WITH_BORDERED_KEYS = 2 + 2 * BORDERED_KEYS.height;

function BorderedKey({ name }: { readonly name: string }): ReactElement {
  return (
    <Box borderStyle="round" paddingX={1} flexShrink={0}>
      <TonedText tone="accent">{name}</TonedText>
    </Box>
  );
}

function PlainKey({ name }: { readonly name: string }): ReactElement {
  return (
    <Box marginRight={1} flexShrink={0}>
      <TonedText tone="accent">{`[${name}]`}</TonedText>
    </Box>
  );
}

/** Renders a row for each option. The keys have borders if the panel is high enough. */
export function ReplyKeys({ options }: { readonly options: readonly ReplyOption[] }): ReactElement {
  const { width, height } = useAvailableSize();
  const style = height >= ROWS_WITH_BORDERED_KEYS ? BORDERED_KEYS : PLAIN_KEYS;
  const Key = style === BORDERED_KEYS ? BorderedKey : PlainKey;
  const keysWidth =
    1 + Math.max(...options.map(({ keys }) => stringWidth(keys.join('')) + keys.length * style.padding));
  return (
    <Column>
      {options.map(({ keys, text, tone }, row) => (
        <Box key={row} height={style.height} flexShrink={0} alignItems="center">
          <Box width={keysWidth} flexShrink={0}>
            {keys.map((name) => (
              <Key key={name} name={name} />
            ))}
          </Box>
          <Column maxWidth={width - keysWidth}>
            <Paragraph tone={tone} maxRows={style.height}>
              {text}
            </Paragraph>
          </Column>
        </Box>
      ))}
    </Column>
  );
}
