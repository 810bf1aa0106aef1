import type { ComponentProps, ReactNode } from 'react';
import { go } from '../state/navigation';

interface Props extends ComponentProps<'a'> {
  to: string;
  replace?: boolean;
}

export function Link({ to, replace, children, ...rest }: Props): ReactNode {
  return (
    <a
      href={`#${to}`}
      onClick={(event) => {
        if (event.metaKey || event.ctrlKey) return;
        event.preventDefault();
        go(to, { replace });
      }}
      {...rest}
    >
      {children}
    </a>
  );
}
