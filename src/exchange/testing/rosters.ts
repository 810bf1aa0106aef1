import { sheetRulesOf } from '../../editions/sheetRules';
import type { EditionName } from '../../rules/rulebooks';
import { attackNumbers } from '../../sheet/attacks';
import { classText } from '../../sheet/character';
import type { Stats } from '../../sheet/sheet';
import { newTableView, type ArrivalForNewTable } from '../newTable';

export function shownOf(who: Stats) {
  const { character, sheet } = who;
  const rules = sheetRulesOf(who);
  return {
    name: character.name,
    maxHp: character.maxHp,
    classes: classText(character),
    armorClasses: rules.armorClasses(who).map(({ text }) => text),
    attack: rules.attacking(who)[0].value,
    saves: rules.saves(who).map(({ value }) => value),
    attacks: sheet.attacks.map((attack) => {
      const { swings, damages, critical } = attackNumbers(who, attack);
      const toHit = swings.map(({ text }) => text).join('/');
      return [attack.name, toHit, ...damages.map(({ text }) => text), critical]
        .filter(Boolean)
        .join(' ');
    }),
    spells: sheet.spells.map(({ level, prepared, name }) => `${level}: ${prepared} ${name}`),
    gear: sheet.gear.map(({ quantity, name }) => `${quantity} ${name}`),
    weights: sheet.gear.map(({ weight }) => weight),
    coins: sheet.coins,
    notes: sheet.notes,
  };
}

/** What each character's sheet shows, once a roster has made a table. */
export function shown(roster: ArrivalForNewTable, edition: EditionName) {
  return newTableView(roster, edition).party.map(shownOf);
}
