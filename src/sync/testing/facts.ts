// The sheet that the model plays with, and what it compares.
import { GEAR, SPELLS, USES } from '../../sheet/lists';
import { publicHealth } from '../../table/view/public';
import type { CharacterView } from '../../table/view/view';
import { LIGHT } from './deeds';
import { SHEET } from './pair';

export const sheet = {
  ...SHEET,
  gear: [...SHEET.gear, GEAR.fresh('wand', 'Wand of light')],
  spells: [...SHEET.spells, { ...SPELLS.fresh('bolt', 'Bolt'), prepared: 3 }],
  uses: [{ ...USES.fresh('smite', 'Smite'), perDay: 3 }],
};
export const DAILY = { 'Cure Light Wounds': 'cure', Bolt: 'bolt', Smite: 'smite' };

export function countsOf({
  sheet: { gear, spells, uses, coins },
  character,
}: Pick<CharacterView, 'sheet' | 'character'>) {
  const [potion, wand] = [gear[0]!.quantity, gear[1]!.spent ?? 0];
  const [cures, bolt, smite] = [...spells, ...uses].map(({ used }) => used);
  return {
    potion,
    wand,
    cure: cures!,
    bolt: bolt!,
    smite: smite!,
    gp: coins.gp,
    xp: character.classes[0]!.experience,
  };
}

export function factsOf(who: CharacterView, counts = countsOf(who) as object) {
  const { con, conDamage, maxHp, injuries, classes } = who.character;
  const { abilityClock: _, ...health } = publicHealth(who);
  const effects = who.effects.map(({ name }) => name).filter((name) => name !== LIGHT.name);
  return {
    con,
    conDamage,
    maxHp,
    injuries,
    level: classes[0]!.level,
    health,
    counts,
    effects: effects.sort(),
  };
}
