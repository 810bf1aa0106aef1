// Tables made in Node by the app's own commands and storage, and then copied into the browser.
import type { Page } from '@playwright/test';
import { newId } from '../../src/random';
import type { Rules } from '../../src/rules/options';
import { commit } from '../../src/storage/commit';
import { db } from '../../src/storage/db';
import { load } from '../../src/storage/snapshot';
import { createTable } from '../../src/storage/tables';
import type { Command } from '../../src/table/play';
import { putRows } from './database';

export interface Seed {
  name: string;
  rules: Rules;
  /** What the table starts with. It is not in the log. */
  setUp?: Command[];
  /** What is then done and logged, by the DM once there is one. None may ask a question. */
  actions?: Command[];
}

/** The app must have been launched in this page, so that its database is there. @returns The id. */
export async function seedTable(page: Page, { name, rules, setUp = [], actions = [] }: Seed) {
  await Promise.all(db.tables.map((store) => store.clear()));
  const id = await createTable(name, rules, setUp);
  for (const command of actions) {
    const key = (await load(id))!.table.pin?.hash ?? null;
    const [, result] = await commit(id, { command, id: newId(), key });
    if (result.kind !== 'done') throw new Error(`A seed stopped at ${JSON.stringify(result)}`);
  }
  for (const store of db.tables) await putRows(page, store.name, await store.toArray());
  return id;
}
