import type { ComponentProps, ReactNode } from 'react';
import { Button } from '../../controls/Button';
import { useTruth } from '../../state/truth';
import type { OnTask } from './tasks';
import { runTool, TOOLS, type Tool } from './tools';

type Props = ComponentProps<typeof Button> & { tool: Tool; onTask: OnTask };

export function ToolButton({ tool, onTask, children, ...rest }: Props): ReactNode {
  const table = useTruth();
  return (
    <Button onClick={() => void runTool(tool, table, onTask)} {...rest}>
      {TOOLS[tool]}
      {children}
    </Button>
  );
}
