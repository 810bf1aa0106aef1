// Format 2's typed figures as the character's own items and bonuses. No list is read here.
import { SAVE_NAMES } from '../../../editions/adnd/races';
import { bonusOf, type BonusRow } from '../../../sheet/bonuses/bonus';
import type { Bonus } from '../../../sheet/bonuses/schema';
import type { Feature } from '../../../sheet/familySchemas';
import type { Armor, Item, Weapon } from '../../../sheet/items/schema';
import { isSameName } from '../../../sheet/picking/names';
import type { Sheet } from '../../../sheet/schema';
import type { Family } from '../../../sheet/sheet';
import type { OldAttack, OldSheet } from './oldSheet';

/** The id of the feature that holds the typed bonuses. */
export const TYPED = 'typed-bonuses';

function bonusesOf(rows: BonusRow[]): Bonus[] {
  return rows.filter(([, amount]) => amount !== 0).map(bonusOf);
}

function typedFeature(rows: BonusRow[]): Feature[] {
  const bonuses = bonusesOf(rows);
  return bonuses.length > 0 ? [{ id: TYPED, name: 'Own bonuses', notes: '', bonuses }] : [];
}

/** Format 2 told missiles apart by their names. */
function kindOf({ kind, name, notes }: OldAttack): Weapon['kind'] {
  if (kind !== 'missile') return kind;
  const words = [name, notes].find((text) => /bow|sling/i.test(text)) ?? '';
  if (/sling/i.test(words)) return 'sling';
  return /bow/i.test(words) && !/(cross|x)[ -]?bow/i.test(words) ? 'bow' : 'crossbow';
}

/**
 * Format 2 kept a weapon or armor twice, with its weight in the gear. The two become one item.
 * @returns Its id.
 */
function join(gear: Item[], { id, ...figures }: Pick<Item, 'id' | 'name'> & Partial<Item>): string {
  const plain = figures.name.replace(/\s*\(.*/, '');
  const at = gear.findIndex(
    (item) => !item.weapon && !item.armor && item.quantity > 0 && isSameName(item.name, plain),
  );
  const held = figures.place === 'left' ? undefined : gear[at];
  if (held) {
    gear[at] = { ...held, ...figures };
    return held.id;
  }
  const free = gear.some((item) => item.id === id) ? `joined-${gear.length}` : id;
  gear.push({
    id: free,
    quantity: 1,
    weight: 0,
    place: 'carried',
    notes: '',
    bonuses: [],
    ...figures,
  });
  return free;
}

/** Another edition's armor is kept, left behind. */
function joinArmor(gear: Item[], { adnd, d20 }: OldSheet, family: Family, inPlay: Family): void {
  const { armorName, shieldName, shield } = family === 'd20' ? d20 : adnd;
  const place = family === inPlay ? 'worn' : 'left';
  const none = { type: '', maxDex: null, checkPenalty: 0 };
  const { maxDex, checkPenalty } = family === 'd20' ? d20 : none;
  const bonus = family === 'd20' ? d20.armor : 10 - adnd.armor;
  const hinders = maxDex !== null || checkPenalty > 0;
  const hasShield = Boolean(shieldName) || shield !== 0;
  const hasSuit = Boolean(armorName) || bonus !== 0 || (hinders && !hasShield);
  const suit: Armor = { ...none, kind: 'light', bonus, maxDex, checkPenalty };
  if (hasSuit)
    join(gear, { id: `${family}-armor`, name: armorName || 'Armor', place, armor: suit });
  if (hasShield) {
    const armor: Armor = { ...suit, ...(hasSuit && none), kind: 'shield', bonus: shield };
    join(gear, { id: `${family}-shield`, name: shieldName || 'Shield', place, armor });
  }
}

/** @returns Also the item that each attack has become, by its id. */
export function reshaped(old: OldSheet, family: Family): [Sheet, Map<string, OldAttack>] {
  const { attacks, adnd, d20, ...same } = old;
  const gear = old.gear.map((item): Item => ({
    ...item,
    place: 'carried',
    notes: '',
    bonuses: [],
  }));
  const overrides = { ...old.overrides };
  const weapons = new Map<string, OldAttack>();
  for (const attack of attacks) {
    const { name, notes, damage } = attack;
    const id = join(gear, {
      ...{ id: attack.id, name, notes },
      weapon: { type: '', kind: kindOf(attack), damage },
      bonuses: bonusesOf([
        ['attack', attack.hitBonus],
        ['damage', attack.damageBonus],
      ]),
    });
    weapons.set(id, attack);
    for (const prefix of ['adnd.hit', 'adnd.damage', 'd20.hit', 'd20.damage']) {
      const override = old.overrides[`${prefix}.${attack.id}`];
      delete overrides[`${prefix}.${attack.id}`];
      if (override !== undefined) overrides[`${prefix}.${id}`] = override;
    }
  }
  joinArmor(gear, old, 'd20', family);
  joinArmor(gear, old, 'adnd', family);
  // AD&D's bonus to saves was added to the die, and is now part of the figure.
  for (const key of Object.keys(SAVE_NAMES).map((save) => `adnd.save.${save}`)) {
    const override = overrides[key];
    if (override !== undefined) overrides[key] = override - adnd.saveBonus;
  }

  const sheet: Sheet = {
    ...same,
    gear,
    overrides,
    abilityDamage: d20.abilityDamage,
    combatOptions: {},
    adnd: {
      exceptionalStrength: adnd.exceptionalStrength,
      movement: adnd.movement,
      weapons: adnd.weapons,
      proficiencies: adnd.proficiencies,
      thiefSkills: adnd.thiefSkills.map(({ percent, ...row }) => ({ ...row, points: percent })),
      features: typedFeature([
        ['ac', adnd.acBonus],
        ...Object.values(SAVE_NAMES).map((save): BonusRow => [
          'saves',
          adnd.saveBonus,
          '',
          '',
          save,
        ]),
      ]),
    },
    d20: {
      size: d20.size,
      speed: d20.speed,
      skills: d20.skills,
      combatStyle: null,
      features: [
        ...d20.feats.map((feat) => ({ ...feat, bonuses: [] })),
        ...typedFeature([
          ['naturalArmor', d20.natural],
          ['ac', d20.acBonus],
          ['ac', d20.dodge, 'dodge'],
          ['ac', d20.deflection, 'deflection'],
          ['initiative', d20.initiativeBonus],
          ['fortitude', d20.saveBonuses.fortitude],
          ['reflex', d20.saveBonuses.reflex],
          ['will', d20.saveBonuses.will],
        ]),
      ],
    },
  };
  return [sheet, weapons];
}
