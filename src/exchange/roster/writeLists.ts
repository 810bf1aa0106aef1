// A sheet's lists as cells. Each entry takes the plainest form that reads back as it was.
import { capitalized } from '../../common/words';
import { sheetRulesOf } from '../../editions/sheetRules';
import type { Attack } from '../../sheet/attacks';
import { chargesOf } from '../../sheet/costs';
import { isPartOfBody, isRanged } from '../../sheet/items/items';
import type { Item } from '../../sheet/items/schema';
import { ATTACKS, GEAR, nameOf, SPELLS } from '../../sheet/lists';
import type { Spell } from '../../sheet/schema';
import type { Stats } from '../../sheet/sheet';
import { tidy } from './cells';
import { quoted, readList, type ListColumn } from './lists';

/** @param meant What must be read from it, besides its name. */
function entry(
  column: ListColumn,
  given: string,
  write: (name: string) => string,
  meant: object,
): string {
  const name = tidy(given);
  // Between two others, since a stray bracket or a leading figure could run into its neighbour.
  const read = readList(column, `Aa; ${write(name)}; Zz (a) [a] “a”`);
  const rows = read[column === 'knownSpells' ? 'spells' : column] ?? [];
  const isSame =
    rows.length === 3 &&
    Object.entries({ ...meant, name: capitalized(name) }).every(
      ([key, value]) => Reflect.get(rows[1] ?? {}, key) === value,
    );
  return write(isSame && isPaired(name) ? name : quoted(name));
}

function isPaired(text: string): boolean {
  return !/[()[\]“”]/.test(text.replace(/\([^()[\]“”]*\)/g, ''));
}

function attackEntry({ item, swings, damages, critical }: Attack): string {
  const threat = critical && critical.from < 20 && `${critical.from}-20`;
  const times = critical && critical.times !== 2 && `x${critical.times}`;
  const dice = [...damages.map(({ text }) => text), threat, times].filter(Boolean).join('/');
  const damage = dice
    .replace(/[−–]/g, '-')
    .replace(/(?<=\d)×/g, '*')
    .replace('×', 'x');
  const isRead =
    damage !== '' && readList('attacks', `Aa +0 melee (${damage})`).attacks?.[0]?.damage === damage;
  // Damage that would not be read as dice is kept as words.
  const notes = tidy([!isRead && item.weapon.damage, item.notes].filter(Boolean).join('. '));
  const figures = [
    swings.map(({ text }) => text.replace('−', '-')).join('/'),
    isRanged(item.weapon) ? 'ranged' : 'melee',
    isRead && `(${damage})`,
    notes && `[${/^\p{L}(?!\d)[\p{L}\d .,]{0,150}$/u.test(notes) ? notes : quoted(notes)}]`,
  ];
  const write = (name: string): string => [name, ...figures].filter(Boolean).join(' ');
  return entry('attacks', nameOf(ATTACKS, item), write, { count: 1 });
}

function spellsCell(spells: Spell[], times: (spell: Spell) => number | null): string {
  const levels = [...new Set(spells.map(({ level }) => level))].sort((a, b) => a - b);
  return levels
    .map((level) => {
      const entries = spells
        .filter((spell) => spell.level === level)
        .map((spell) => {
          const prepared = times(spell);
          const write = (name: string): string => (prepared ? `${name} x${prepared}` : name);
          return entry('spells', nameOf(SPELLS, spell), write, { level: null, prepared });
        });
      return `Level ${level}: ${entries.join('; ')}`;
    })
    .join('; ');
}

function itemEntry(item: Item): string {
  const { quantity, weight } = item;
  const left = chargesOf(item);
  const uncharged = item.name.replace(/[ ,(]*\d{1,3} ?(?:charges?|ch\b)\)?/i, '');
  const isSaid = left === chargesOf(GEAR.fresh('', item.name));
  const write = (name: string): string =>
    [
      name,
      quantity !== 1 && `x${quantity}`,
      weight > 0 && `(${weight} lb${quantity === 1 ? '' : ' each'})`,
    ]
      .filter(Boolean)
      .join(' ');
  return entry('gear', isSaid ? nameOf(GEAR, item) : `${uncharged} (${left} charges)`, write, {
    quantity,
    weight,
  });
}

export function listCells(who: Stats): Record<ListColumn, string> {
  const { spells, gear, coins } = who.sheet;
  // Unless it is counted, a sorcerer's spell is read as only known.
  const counts = sheetRulesOf(who)
    .casters(who)
    .some(({ spontaneous }) => spontaneous);
  return {
    attacks: sheetRulesOf(who).attacks(who).map(attackEntry).join('; '),
    spells: spellsCell(
      spells.filter(({ prepared }) => prepared > 0),
      ({ prepared }) => (prepared > 1 || counts ? prepared : null),
    ),
    knownSpells: spellsCell(
      spells.filter(({ prepared }) => prepared === 0),
      () => null,
    ),
    gear: [
      ...gear.filter((item) => !isPartOfBody(item)).map(itemEntry),
      ...Object.entries(coins).flatMap(([coin, amount]) => (amount > 0 ? `${amount} ${coin}` : [])),
    ].join('; '),
  };
}
