/** A button with an icon and a label. */
import type { ComponentProps, ReactElement } from 'react';
import type { IconName } from './icons.ts';
import { Icon } from './pixel-art.tsx';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'children'> {
  readonly label: string;
  readonly icon: IconName;
  /** `main` is the button that leads on. A `quiet` one is for what most pupils never need. */
  readonly kind?: 'main' | 'plain' | 'quiet';
}

/** Renders a button. */
export function Button({ label, icon, kind = 'plain', ...props }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`button ${kind}`} {...props}>
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
