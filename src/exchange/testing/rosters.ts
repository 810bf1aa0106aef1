import { bodyOf } from '../../character/body';
import { sheetRulesOf } from '../../editions/sheetRules';
import type { EditionName } from '../../rules/rulebooks';
import { classText } from '../../sheet/character';
import type { Stats } from '../../sheet/sheet';
import { newTableView, type ArrivalForNewTable } from '../newTable';

export function shownOf(who: Stats) {
  const { character, sheet } = who;
  const rules = sheetRulesOf(who);
  return {
    name: character.name,
    maxHp: bodyOf(who, who.edition).maxHp,
    classes: classText(character),
    armorClasses: rules.armorClasses(who).map(({ text }) => text),
    attack: rules.attacking(who)[0].value,
    saves: rules.saves(who).map(({ value }) => value),
    attacks: rules.attacks(who).map(({ name, swings, damages, critical }) => {
      const toHit = swings.map(({ text }) => text).join('/');
      const { from = 20, times = 2 } = critical ?? {};
      const threat = from < 20 ? `${from}–20/×${times}` : times > 2 && `×${times}`;
      return [name, toHit, ...damages.map(({ text }) => text), threat].filter(Boolean).join(' ');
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
