// The figures are those of the tables of combat modifiers. Those with none are reminders.
import type { EffectTemplate } from '../../sheet/effects/templates';
import type { SpellRulings } from '../../sheet/spells/rulings';

type Figures = Omit<EffectTemplate, 'name' | 'kind'>;

/** One source, since a foe that is both stunned and prone is no easier to hit. */
const OPEN: Figures = { source: 'Off guard', bonuses: [['ac', -4]], traits: ['losesDex'] };
const STILL: Figures = { ...OPEN, traits: ['losesDex', 'cannotAct'] };

const FIGURES: Record<string, Figures> = {
  Asleep: STILL,
  Blinded: {
    bonuses: [
      ['attack', -4],
      ['ac', -4],
    ],
  },
  Charmed: {},
  Confused: {},
  Deafened: {},
  Diseased: {},
  Entangled: {},
  Fascinated: { traits: ['cannotAct'] },
  Feebleminded: {},
  Frightened: {},
  Held: STILL,
  Invisible: { bonuses: [['ac', 4]] },
  Nauseated: { traits: ['cannotAct'] },
  Paralyzed: STILL,
  Petrified: { traits: ['losesDex', 'cannotAct'] },
  Prone: OPEN,
  Stunned: STILL,
  Unconscious: STILL,
  Weakened: {},
  Webbed: { traits: ['losesDex', 'cannotAct'] },
};

export const ADND_CONDITIONS = Object.entries(FIGURES).map(([name, figures]): EffectTemplate => ({
  name,
  kind: 'condition',
  ...figures,
}));

/** Those that both editions share. */
export const ADND_RULINGS: SpellRulings = {
  'Charm Monster': { alwaysOne: true },
  Confusion: { save: 'negates', saveBonus: -2 },
  Fear: { condition: 'Frightened' },
  Slow: { condition: 'Slow' },
  Web: { condition: 'Webbed' },
};
