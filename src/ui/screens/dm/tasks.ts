import type { SecretRoll } from './fight/SecretRolls';

export type MemberTask =
  | 'open'
  | 'menu'
  | 'stats'
  | 'group'
  | 'several'
  | 'treat'
  | 'cast'
  | 'conditions'
  | 'spare'
  | 'downBy'
  | 'state'
  | 'raise'
  | 'care'
  | 'notes';

export type TableTask =
  | 'tools'
  | 'fight'
  | 'time'
  | 'foes'
  | 'encounters'
  | 'end'
  | 'award'
  | 'clock'
  | 'wandering'
  | 'initiative'
  | 'several'
  | 'recovery'
  | 'notes'
  | 'character'
  | 'dice'
  | 'keys';

/** What is open over the DM screen: something about one character or foe, or about the table. */
export type Task =
  | { id: string; kind: MemberTask }
  | { id: null; kind: TableTask }
  | { id: null; kind: 'secret'; rolled: SecretRoll[] };

export type OnTask = (task: Task | null) => void;
