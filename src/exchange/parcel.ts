// Everything that leaves the device is a parcel, whether it travels as a file or as a code.
import type { Backup } from '../storage/backups';
import type { LogItem } from '../storage/log';
import type { SentCharacter, SentParty } from '../table/commands/arrivals';
import { originOf, partyLine, publicCharacter, publicTable } from '../table/handover/public';
import type { PublicTable } from '../table/handover/public';
import type { CharacterView, TableView } from '../table/view';

export const APP = 'not-quite-dead';

/** Raise it, with a migration and new fixtures, whenever the shape of a parcel changes. */
export const PARCEL_FORMAT = 1;

interface Envelope<Kind> {
  app: typeof APP;
  format: typeof PARCEL_FORMAT;
  kind: Kind;
  /** By the sender's wall clock, which no hidden event moves. */
  madeAt: number;
}

export type CharacterParcel = Envelope<'character'> & SentCharacter;
export type PartyParcel = Envelope<'party'> & SentParty;
export type TableParcel = Envelope<'table'> & PublicTable & { log: LogItem[] };
export type BackupParcel = Envelope<'backup'> & Backup;

export type CodeParcel = CharacterParcel | PartyParcel;
export type Parcel = CodeParcel | TableParcel | BackupParcel;

function envelope<Kind extends Parcel['kind']>(kind: Kind, madeAt: number): Envelope<Kind> {
  return { app: APP, format: PARCEL_FORMAT, kind, madeAt };
}

export function characterParcel(view: TableView, who: CharacterView, now: number): CharacterParcel {
  return {
    ...envelope('character', now),
    ...originOf(view),
    who: publicCharacter(who, view.rules),
  };
}

export function partyParcel(view: TableView, now: number): PartyParcel {
  const party = view.party.map((who) => partyLine(who, view.rules));
  return { ...envelope('party', now), ...originOf(view), party };
}

/** @param log Oldest first. */
export function tableParcel(view: TableView, log: LogItem[], now: number): TableParcel {
  return { ...envelope('table', now), ...publicTable(view), log };
}

export function backupParcel(backup: Backup, now: number): BackupParcel {
  return { ...envelope('backup', now), ...backup };
}
