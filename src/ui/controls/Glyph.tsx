import type { LucideIcon, LucideProps } from 'lucide-react';
import { memo, type ReactNode } from 'react';

/** An icon beside words that say the same. Lucide builds its paths anew each time it is rendered. */
export const Glyph = memo(function Glyph({
  icon: Icon,
  ...props
}: LucideProps & { icon: LucideIcon }): ReactNode {
  return <Icon aria-hidden {...props} />;
});
