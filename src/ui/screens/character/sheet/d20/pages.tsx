import { capitalized } from '../../../../../common/words';
import { SHEET_LIMITS } from '../../../../../sheet/limits';
import { SIZES } from '../../../../../sheet/sheet';
import { FieldRow } from '../../../../controls/Form';
import type { FamilyPages } from '../familyPages';
import {
  bindGroup,
  bindPart,
  ChoiceField,
  NumberField,
  OptionalField,
  PenaltyField,
} from '../fields';
import { Feats, Skills } from './skills';

const { rating, bonus, movement } = SHEET_LIMITS;

export const D20_PAGES: FamilyPages = {
  Armor({ who }) {
    const bind = bindGroup(who, 'd20');
    return (
      <FieldRow>
        <NumberField {...bind('armor', 'Armor')} range={rating} />
        <NumberField {...bind('shield', 'Shield')} range={rating} />
        <OptionalField {...bind('maxDex', 'Maximum Dex')} placeholder="No limit" range={rating} />
        <PenaltyField {...bind('checkPenalty', 'Check penalty')} range={rating} />
        <NumberField {...bind('natural', 'Natural armor')} range={bonus} />
        <NumberField {...bind('deflection', 'Deflection')} range={bonus} />
        <NumberField {...bind('dodge', 'Dodge')} range={bonus} />
        <NumberField {...bind('acBonus', 'Other bonus')} range={bonus} />
        <ChoiceField
          {...bind('size', 'Size')}
          options={SIZES.map((size) => [size, capitalized(size)])}
        />
      </FieldRow>
    );
  },

  Moving({ who }) {
    const bind = bindGroup(who, 'd20');
    return (
      <>
        <OptionalField
          {...bind('speed', 'Speed in feet')}
          hint="In armor, and before any load."
          range={movement}
        />
        <NumberField {...bind('initiativeBonus', 'Initiative bonus')} range={bonus} />
      </>
    );
  },

  SaveBonuses({ who }) {
    const bind = bindPart(
      who,
      (sheet) => sheet.d20.saveBonuses,
      (sheet, saveBonuses) => ({ ...sheet, d20: { ...sheet.d20, saveBonuses } }),
    );
    return (
      <FieldRow>
        <NumberField {...bind('fortitude', 'Fortitude bonus')} range={bonus} />
        <NumberField {...bind('reflex', 'Reflex bonus')} range={bonus} />
        <NumberField {...bind('will', 'Will bonus')} range={bonus} />
      </FieldRow>
    );
  },

  Skills: ({ who }) => (
    <>
      <Skills who={who} />
      <Feats who={who} />
    </>
  ),
};
