import { useState, type ReactNode } from 'react';
import { MAX_NAME_LENGTH } from '../../../../common/limits';
import { cutTo } from '../../../../common/text';
import { sheetRulesOf } from '../../../../editions/sheetRules';
import { newId } from '../../../../random';
import { readEntry, suggestionsFor } from '../../../../sheet/picking/reading';
import { pieceOf, pieceText, wearing, wornPicks } from '../../../../sheet/picking/wearing';
import { editSheet } from '../../../../table/commands/sheet';
import type { Slot } from '../../../../table/schema/handover';
import { Input } from '../../../controls/Input';
import { textUpTo } from '../../../controls/readers';
import { useLeaving } from '../../../controls/useLeaving';
import { act } from '../../../state/act';
import { Offers, type Offer } from './Offers';
import type { Whose } from './parts';
import { useCatalog } from './useCatalog';

const LOOKS = {
  armor: { label: 'Armor worn', placeholder: 'Type its name' },
  shield: { label: 'Shield carried', placeholder: 'Type its name' },
};

/** Armor or a shield by its name. It is stored when the typing is over, since half a name has no figures. */
export function WornField({ who, slot }: Whose & { slot: Slot }): ReactNode {
  const catalog = useCatalog(who.edition, true);
  const stored = sheetRulesOf(who).worn(who.sheet)[slot];
  const [typed, setTyped] = useState<string | null>(null);
  const picks = catalog && wornPicks(catalog, slot);

  function wear(text: string | null): void {
    if (text === null || !catalog) return;
    setTyped(null);
    if (text === stored) return;
    const id = newId();
    void act(
      editSheet(who.id, slot, (sheet) => wearing({ ...who, sheet }, catalog, slot, text, id)),
    );
  }
  useLeaving({
    store() {
      wear(typed);
      return false;
    },
    onGone() {},
  });

  const offers = (picks && typed ? suggestionsFor({}, picks, typed) : []).flatMap(
    (picked): Offer[] => {
      const piece = pieceOf(picked);
      if (!piece) return [];
      return [{ name: piece.name, detail: pieceText(who, piece), onPick: () => wear(piece.name) }];
    },
  );
  const isUnknown = picks && stored && typed === null && !readEntry({}, picks, stored).choice;
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- The focus leaves the field and its suggestions together.
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (offers[0]) offers[0].onPick();
        else wear(typed);
      }}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || wear(typed)
      }
    >
      <Input
        {...LOOKS[slot]}
        hint={isUnknown ? 'That is not in the list. Enter its figures below.' : undefined}
        reader={{ ...textUpTo(MAX_NAME_LENGTH), replaces: true }}
        text={typed ?? stored}
        problem={null}
        onText={(text) => setTyped(cutTo(text, MAX_NAME_LENGTH))}
      />
      <Offers offers={offers} />
    </form>
  );
}
