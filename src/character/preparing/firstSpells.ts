// Spells for someone who has not chosen yet, and how many more a level brings.
import { isDomainSpell, specialtyOf, type Caster } from '../../sheet/casters';
import type { Catalog } from '../../sheet/catalog';
import type { Sheet } from '../../sheet/schema';
import type { Stats } from '../../sheet/sheet';
import { castersOf, listedSpell } from '../spellFigures';
import { withCopies, withLearned } from './changes';
import { choicesAt, usesBook, type Choices, type Offer } from './choices';

/** What most players take first, in any edition. Within a spell level, the earlier is the likelier. */
// prettier-ignore
const FAVORITES = [
  'Heal', 'Cure Critical Wounds', 'Cure Serious Wounds', 'Cure Moderate Wounds', 'Cure Light Wounds', 'Cure Minor Wounds',
  'Meteor Swarm', 'Time Stop', 'Mass Heal', 'Resurrection', 'Finger of Death', 'Disintegrate', 'Chain Lightning', 'Blade Barrier',
  'Flame Strike', 'Cone of Cold', 'Teleport', 'Raise Dead', 'Hold Monster', 'Wall of Force',
  'Dimension Door', 'Stoneskin', 'Ice Storm', 'Neutralize Poison', 'Confusion',
  'Fireball', 'Haste', 'Dispel Magic', 'Prayer', 'Fly', 'Call Lightning', 'Lightning Bolt',
  'Web', 'Invisibility', 'Hold Person', 'Scorching Ray', 'Mirror Image', 'Barkskin', 'Bull’s Strength',
  'Spiritual Weapon', 'Spiritual Hammer', 'Silence', 'Silence 15’ Radius', 'Aid', 'Knock',
  'Sleep', 'Magic Missile', 'Bless', 'Entangle', 'Mage Armor', 'Detect Magic', 'Read Magic', 'Color Spray', 'Charm Person', 'Shield',
  'Command', 'Light', 'Protection from Evil', 'Faerie Fire', 'Phantasmal Force', 'Burning Hands',
  'Guidance', 'Ray of Frost', 'Daze', 'Mage Hand', 'Prestidigitation',
].map((name) => name.toLowerCase());

const FIRST_DOMAINS = ['Healing', 'Protection'];

function wantedInBook({ book, levels, of }: Caster, level: number): number {
  const { first = 0, perLevel = 0 } = book ?? {};
  if (level === 1) return first + (of.level > 1 ? perLevel : 0);
  // A new spell level comes at each odd level of the class, and is the highest for two of them.
  return level === levels.at(-1)?.level && of.level % 2 === 1 ? perLevel : 2 * perLevel;
}

function filled(start: Stats, caster: Caster, level: number, catalog: Catalog): Sheet {
  let who = start;
  const now = (): Choices => choicesAt(who, caster, level, catalog);
  const figuresOf = ({ spell }: Offer): ReturnType<typeof listedSpell> =>
    listedSpell(who, spell, catalog);
  const rank = (offer: Offer): number => {
    const { name = '', damage } = figuresOf(offer) ?? {};
    const at = FAVORITES.indexOf(name.toLowerCase());
    return at >= 0 ? at : FAVORITES.length + Number(!damage);
  };
  const best = (offers: Offer[]): Offer[] => offers.toSorted((a, b) => rank(a) - rank(b));
  const school = now().extra ? specialtyOf(caster.of)?.school : undefined;
  const fitsExtra = (offer: Offer): boolean =>
    school ? school.test(figuresOf(offer)?.school ?? '') : isDomainSpell(offer.spell);
  function learn(offers: Offer[], count: number): void {
    for (const { spell } of offers.slice(0, Math.max(0, count)))
      who = { ...who, sheet: withLearned(who.sheet, spell) };
  }
  function prepare(offer: Offer | undefined): void {
    if (offer) who = { ...who, sheet: withCopies(who, offer.spell, 1, catalog) };
  }
  const atHand = (): Offer[] => {
    const { chosen, offered } = now();
    return [...chosen, ...offered];
  };

  const { taken, most, offered } = now();
  if (caster.spontaneous) {
    learn(best(offered), most - taken);
    return who.sheet;
  }
  if (usesBook(caster, level)) {
    if (school && !atHand().some(fitsExtra)) learn(best(now().beyond.filter(fitsExtra)), 1);
    learn(best(now().beyond), wantedInBook(caster, level) - atHand().length);
  }
  if (taken < most && now().extra && !now().chosen.some(fitsExtra)) {
    const [fitting] = best(atHand().filter(fitsExtra));
    prepare(fitting);
    if (!fitting) return who.sheet;
  }
  // Read Magic belongs in every book, but takes no slot that a spell for a fight could have.
  const usual = best(atHand().filter(({ spell }) => !isDomainSpell(spell)));
  const useful = usual.filter(({ spell }) => level === 0 || spell.name !== 'Read Magic');
  const order = useful.toSorted((a, b) => a.spell.prepared - b.spell.prepared);
  const room = most - now().taken;
  for (let at = 0; at < room; at++) prepare(order[at % order.length]);
  return who.sheet;
}

/**
 * Fills whatever is still open, and changes nothing that was chosen: a cleric's domains, the
 * spellbook, the spells known and the day's slots.
 */
export function withFirstSpells(start: Stats, catalog: Catalog): Sheet {
  const casters = castersOf(start);
  const hasDomains = casters.some(({ levels }) => levels.some(({ extra }) => extra === 'domain'));
  let sheet = hasDomains ? { domains: FIRST_DOMAINS, ...start.sheet } : start.sheet;
  for (const caster of casters)
    for (const { level, needs, perDay, extra } of caster.levels)
      if (!needs && (perDay.value > 0 || extra))
        sheet = filled({ ...start, sheet }, caster, level, catalog);
  return sheet;
}

export interface NewSpells {
  /** A `Caster`'s name. */
  caster: string;
  count: number;
  level: number;
  /** For a spellbook, which takes spells of any level up to that one. */
  orLower: boolean;
}

/** The spells to learn on going from one level to another. A class that has its whole list has none. */
export function newSpells(before: Stats, after: Stats): NewSpells[] {
  return castersOf(after).flatMap(({ name: caster, of, book, levels }): NewSpells[] => {
    const was = castersOf(before).find(({ name }) => name === caster);
    const castable = levels.filter(({ perDay }) => perDay.value > 0);
    if (book) {
      const count = was ? book.perLevel * (of.level - was.of.level) : book.first;
      const level = castable.at(-1)?.level;
      return count > 0 && level !== undefined ? [{ caster, count, level, orLower: true }] : [];
    }
    return castable.flatMap(({ level, known = 0 }) => {
      const had = was?.levels.find((each) => each.level === level && each.perDay.value > 0);
      const count = known - (had?.known ?? 0);
      return count > 0 ? { caster, count, level, orLower: false } : [];
    });
  });
}
