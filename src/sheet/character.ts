import { classesOf, levelText } from './classes';
import type { Character } from './schema';

export type CharacterBasics = Pick<Character, 'name' | 'maxHp' | 'con'> & Partial<Character>;

export function newCharacter(id: string, place: number, basics: CharacterBasics): Character {
  const blank = { conDamage: 0, classes: [], shock: null, warrior: null, injuries: [] };
  return { originId: id, ...blank, ...basics, name: basics.name.trim(), id, place };
}

/** "Fighter 4 / Thief 5", or nothing. */
export function classText(character: Pick<Character, 'classes'>): string {
  return classesOf(character).map(levelText).join(' / ');
}

/** Who a familiar, an animal or a henchman belongs to, if they are in the party. */
export function ownerOf<T extends { character: Character }>(
  { character: { owner } }: T,
  party: T[],
): T | undefined {
  if (!owner) return undefined;
  return party.find(
    ({ character }) =>
      character.originId === owner &&
      !party.some((each) => each.character.originId === character.owner),
  );
}
