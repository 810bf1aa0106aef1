// From the 3.5 System Reference Document. A sheet's scores are written with the race's included.
import { skill, type BonusRow } from '../../sheet/bonuses/bonus';
import { raceNamed } from '../../sheet/races';
import type { Size, Stats } from '../../sheet/sheet';

interface Race {
  name: string;
  size: Size;
  speed: number;
  /** Armor and loads do not slow it. */
  keepsSpeed?: boolean;
  senses?: string;
  bonuses: BonusRow[];
}

// prettier-ignore
export const RACES: Race[] = [
  { name: 'Human', size: 'medium', speed: 30, bonuses: [] },
  {
    name: 'Dwarf', size: 'medium', speed: 20, keepsSpeed: true, senses: 'Darkvision 60 ft',
    bonuses: [
      ['saves', 2, 'racial', 'against poison'], ['saves', 2, 'racial', 'against spells'],
      ['attack', 1, 'racial', 'against orcs and goblinoids'], ['ac', 4, 'dodge', 'against giants'],
      ['abilityChecks', 4, '', 'against a bull rush or a trip'], ['skills', 2, 'racial', 'for stonework', 'Search'],
      ['skills', 2, 'racial', 'for stone and metal', 'Appraise'], ['skills', 2, 'racial', 'for stone and metal', 'Craft'],
    ],
  },
  {
    name: 'Elf', size: 'medium', speed: 30, senses: 'Low-light vision, and immune to sleep',
    bonuses: [
      ['saves', 2, 'racial', 'against enchantment'],
      skill('Listen', 2, 'racial'), skill('Search', 2, 'racial'), skill('Spot', 2, 'racial'),
    ],
  },
  {
    name: 'Gnome', size: 'small', speed: 20, senses: 'Low-light vision',
    bonuses: [
      ['saves', 2, 'racial', 'against illusion'], ['spellDc', 1, '', 'for illusion'],
      ['attack', 1, 'racial', 'against kobolds and goblinoids'], ['ac', 4, 'dodge', 'against giants'],
      skill('Listen', 2, 'racial'), skill('Craft (alchemy)', 2, 'racial'),
    ],
  },
  {
    name: 'Half-Elf', size: 'medium', speed: 30, senses: 'Low-light vision, and immune to sleep',
    bonuses: [
      ['saves', 2, 'racial', 'against enchantment'],
      skill('Listen', 1, 'racial'), skill('Search', 1, 'racial'), skill('Spot', 1, 'racial'),
      skill('Diplomacy', 2, 'racial'), skill('Gather Information', 2, 'racial'),
    ],
  },
  { name: 'Half-Orc', size: 'medium', speed: 30, senses: 'Darkvision 60 ft', bonuses: [] },
  {
    name: 'Halfling', size: 'small', speed: 20,
    bonuses: [
      ['saves', 1, 'racial'], ['saves', 2, 'morale', 'against fear'],
      ['attack', 1, 'racial', 'with thrown weapons'], ['attack', 1, 'racial', 'with slings'],
      skill('Climb', 2, 'racial'), skill('Jump', 2, 'racial'), skill('Move Silently', 2, 'racial'), skill('Listen', 2, 'racial'),
    ],
  },
];

export function raceOf({ sheet }: Stats): Race | undefined {
  const name = raceNamed(sheet.race);
  return RACES.find((race) => race.name === name);
}
