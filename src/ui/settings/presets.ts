import { optionsOf } from '../controls/choices';

export const PRESET_OPTIONS = optionsOf({
  combined: 'Combined',
  clark: 'Clark',
  kerrick: 'Kerrick',
});

export const PRESET_DETAILS = {
  combined: 'Clark’s fair, serious and critical wounds, with Kerrick’s stagger on waking.',
  clark: 'Fair, serious and critical wounds, decided by system shock.',
  kerrick: 'Hidden Con checks, no negative hit points, and a stagger on waking.',
};
