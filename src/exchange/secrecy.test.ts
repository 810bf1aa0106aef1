import fc from 'fast-check';
import { test } from 'vitest';
import { PRESETS } from '../rules/options';
import { noteBackup, wholePlayerLog } from '../storage/backups';
import { numberCode } from '../storage/codeNumbers';
import { listTables } from '../storage/tables';
import type { Stored } from '../storage/testing/stored';
import { checkTwins, withoutIds } from '../storage/testing/twins';
import { takeCharacters, takeCure } from '../sync/arrivals';
import { takeNews } from '../sync/takeNews';
import { take } from '../table/commands/actions';
import { deleteCharacter } from '../table/commands/party';
import { bringBack, resetSlot, savePregens } from '../table/commands/slot';
import { anyEffectCommand } from '../table/effects/testing/moves';
import { anyFoeSecret } from '../table/fight/testing/moves';
import { previewOf } from '../table/view/preview';
import type { Command } from '../table/play';
import { Game } from '../table/testing/game';
import { anyCommand, anyone, named, PARTY } from '../table/testing/moves';
import type { TableView } from '../table/view/view';
import { effort } from '../testing/effort';
import { digestOf, framesOf } from './codes';
import { characterParcel, newsParcel, partyParcel, tableParcel } from './parcel';
import { planOf } from './plan';
import { salvage } from './rescue';
import { rosterFile } from './roster/write';
import { NOW, scanned } from './testing/tables';

const phone = new Game(PRESETS.combined, PARTY, 'elsewhere');
phone.player(take('Aldith', { kind: 'damage', amount: 50 }));
const sheets = phone.view.party.map((who) => scanned(characterParcel(phone.view, who, NOW)));
phone.player(take('Corvin', { kind: 'damage', amount: 8 }));
phone.player(take('Brannoc', { kind: 'damage', amount: 3 }));
const news = scanned({ ...newsParcel(phone.view), number: 1 });
const cure = { id: 'cure', healer: 'Dunna', action: { kind: 'firstAid', success: true } } as const;

/** Whatever the DM is asked, both twins' DMs give the same answer. */
const answering = (name: string, command: Command) =>
  named(name, (play) =>
    command(
      Object.assign(play, {
        choose: (_: string, { choices }: { choices: { value: string }[] }) => choices[0]!.value,
      }),
    ),
  );

const arrivals = fc.oneof(
  fc.constantFrom(
    ...sheets.map((each) => answering(each.who.character.name, takeCharacters(each))),
    answering('news', takeNews(news)),
    answering('cure', takeCure(cure)),
  ),
  fc.constantFrom(named('resetSlot', resetSlot), named('savePregens', savePregens)),
  anyCommand(deleteCharacter, anyone),
  anyCommand(bringBack, anyone),
);

async function observe({ id, view, table }: Stored) {
  // A backup by one twin's DM alone.
  if (table.screen.realDice) await noteBackup(id, ['dm'], NOW);
  // The twins' random ids differ, and are no fact about the game.
  const alike: TableView = { ...withoutIds(view), slot: { ...view.slot, table: 'twin' } };
  const code = partyParcel(alike);
  const { backedUp, party: names } = (await listTables()).find((each) => each.id === id)!;
  return {
    tableCode: framesOf({ ...code, number: await numberCode(id, digestOf(code)) }),
    codes: [
      partyParcel(alike, true),
      ...alike.party.map((who) => characterParcel(alike, who, NOW)),
    ].map(framesOf),
    copy: tableParcel(view, await wholePlayerLog(id), NOW),
    roster: await rosterFile(view, NOW).text(),
    rescue: await salvage(id, NOW),
    plans: sheets.map((each) => planOf(view, each)),
    reset: previewOf(view, resetSlot),
    listed: { backedUp, names },
  };
}

test('codes, files, rescue copies, previews and refusals are the same for twin tables', async () => {
  const more = fc.oneof(arrivals, anyEffectCommand);
  await checkTwins({ player: more, dm: more, secret: anyFoeSecret, observe, runs: effort(25) });
});
