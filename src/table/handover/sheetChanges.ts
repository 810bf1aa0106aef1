// How one copy of a character differs from another, in a player's words.
import { dequal } from 'dequal/lite';
import { count } from '../../common/words';
import { classText } from '../../sheet/character';
import type { Sheet } from '../../sheet/schema';
import { ABILITY_NAMES } from '../../sheet/sheet';
import type { Copy } from '../schema/handover';

type Value = string | number | null;
type Row = { id: string; name: string };

const MOST_NAMED = 4;

export function changed(label: string, before: Value, after: Value): string[] {
  const text = (value: Value): string => (value === null || value === '' ? 'none' : String(value));
  return before === after ? [] : [`${label}: ${text(before)} → ${text(after)}`];
}

const VALUES: [string, (copy: Copy) => Value][] = [
  ['Name', ({ character }) => character.name],
  ['Class', ({ character }) => classText(character)],
  ['Experience', ({ character }) => character.classes.reduce((sum, c) => sum + c.experience, 0)],
  ['Maximum hit points', ({ character }) => character.maxHp],
  ['Constitution', ({ character }) => character.con],
  ['Constitution damage', ({ character }) => character.conDamage],
  ['System shock', ({ character }) => character.shock],
  ['Lasting injuries', ({ character }) => character.injuries.join(', ')],
  ['Player', ({ sheet }) => sheet.player],
  ['Race', ({ sheet }) => sheet.race],
  ['Alignment', ({ sheet }) => sheet.alignment],
  ...(['str', 'dex', 'int', 'wis', 'cha'] as const).map((ability): (typeof VALUES)[number] => [
    ABILITY_NAMES[ability],
    ({ sheet }) => sheet.abilities[ability],
  ]),
  ...(['pp', 'gp', 'ep', 'sp', 'cp'] as const).map((coin): (typeof VALUES)[number] => [
    `Coins, ${coin}`,
    ({ sheet }) => sheet.coins[coin],
  ]),
];

const LISTS: [string, (sheet: Sheet) => Row[]][] = [
  ['Spells', (sheet) => sheet.spells],
  ['Limited uses', (sheet) => sheet.uses],
  ['Gear', (sheet) => sheet.gear],
  ['Weapon proficiencies', (sheet) => sheet.adnd.weapons],
  ['Proficiencies', (sheet) => sheet.adnd.proficiencies],
  ['Thief skills', (sheet) => sheet.adnd.thiefSkills],
  ['Skills', (sheet) => sheet.d20.skills],
  ['Feats', (sheet) => sheet.d20.features],
  ['Features', (sheet) => sheet.adnd.features],
];

function figuresOf(part: object): unknown[] {
  return Object.values(part).filter((value) => !Array.isArray(value));
}

const PARTS: [string, (sheet: Sheet) => unknown][] = [
  ['The notes change', (sheet) => sheet.notes],
  ['Spell slots change', (sheet) => sheet.slots],
  ['Laying on hands changes', (sheet) => sheet.handsUsed],
  ['Armor, saves or movement change', ({ adnd, d20 }) => [figuresOf(adnd), figuresOf(d20)]],
  ['Overridden numbers change', (sheet) => sheet.overrides],
];

function listChanges(label: string, before: Row[], after: Row[]): string[] {
  const twin = (rows: Row[], { id }: Row): Row | undefined => rows.find((row) => row.id === id);
  const groups = {
    gains: after.filter((row) => !twin(before, row)),
    loses: before.filter((row) => !twin(after, row)),
    changes: after.filter((row) => !dequal(twin(before, row) ?? row, row)),
  };
  const parts = Object.entries(groups).flatMap(([verb, rows]) => {
    const names = rows.slice(0, MOST_NAMED).map(({ name }) => name || 'one with no name');
    const more = rows.length > MOST_NAMED ? ` and ${count(rows.length - MOST_NAMED, 'other')}` : '';
    return rows.length > 0 ? `${verb} ${names.join(', ')}${more}` : [];
  });
  return parts.length > 0 ? [`${label}: ${parts.join('; ')}`] : [];
}

export function sheetChanges(before: Copy, after: Copy): string[] {
  const lines = [
    ...VALUES.flatMap(([label, read]) => changed(label, read(before), read(after))),
    ...LISTS.flatMap(([label, read]) => listChanges(label, read(before.sheet), read(after.sheet))),
    ...PARTS.filter(([, read]) => !dequal(read(before.sheet), read(after.sheet))).map(
      ([line]) => line,
    ),
  ];
  const same = dequal(before.character, after.character) && dequal(before.sheet, after.sheet);
  return same || lines.length > 0 ? lines : ['Small details of the sheet change'];
}
