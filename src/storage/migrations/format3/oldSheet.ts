// A sheet as format 2 stored it, with typed figures where format 3 has items and features.
import type { Item } from '../../../sheet/items/schema';
import type { Sheet } from '../../../sheet/schema';
import type { Size } from '../../../sheet/sheet';

export interface OldAttack {
  id: string;
  name: string;
  kind: 'melee' | 'twoHanded' | 'finesse' | 'thrown' | 'missile';
  damage: string;
  hitBonus: number;
  damageBonus: number;
  notes: string;
}

interface Worn {
  armor: number;
  shield: number;
  armorName?: string;
  shieldName?: string;
  acBonus: number;
}

type Changed = 'gear' | 'adnd' | 'd20' | 'abilityDamage' | 'combatOptions';

export interface OldSheet extends Omit<Sheet, Changed> {
  attacks: OldAttack[];
  gear: Omit<Item, 'place' | 'notes' | 'bonuses'>[];
  adnd: Worn &
    Omit<Sheet['adnd'], 'thiefSkills' | 'features'> & {
      saveBonus: number;
      thiefSkills: { id: string; name: string; percent: number }[];
    };
  d20: Worn &
    Pick<Sheet['d20'], 'speed' | 'skills'> & {
      size: Size;
      abilityDamage: Sheet['abilityDamage'];
      natural: number;
      deflection: number;
      dodge: number;
      maxDex: number | null;
      checkPenalty: number;
      initiativeBonus: number;
      saveBonuses: Record<'fortitude' | 'reflex' | 'will', number>;
      feats: { id: string; name: string; notes: string }[];
    };
}
