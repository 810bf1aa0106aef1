import { useState, type ReactNode } from 'react';
import { newId } from '../../../random';
import type { CharacterBasics } from '../../../sheet/character';
import type { Sheet } from '../../../sheet/schema';
import { addCharacter } from '../../../table/commands/party';
import { act } from '../../state/act';
import { useView } from '../../state/view';
import { MakerDialog, type MakerProps } from './MakerDialog';

interface Props extends Pick<MakerProps, 'name' | 'level' | 'onClose'> {
  player?: string;
  /** Once they are seated, in place of closing. */
  onDone?: () => void;
}

/** Makes a character for the open table. */
export function JoinDialog({ player = '', onDone, ...props }: Props): ReactNode {
  const { rules } = useView();
  const [id] = useState(newId);

  async function join(basics: CharacterBasics, sheet: Sheet): Promise<void> {
    if (await act(addCharacter(id, basics, { ...sheet, player }), { id }))
      (onDone ?? props.onClose)();
  }

  return <MakerDialog key={rules.edition} rules={rules} onJoin={join} {...props} />;
}
