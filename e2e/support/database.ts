import type { Page } from '@playwright/test';

/** Every row of every store, read behind the app's back. */
export function storedRows(page: Page) {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const db = await done(indexedDB.open('not-quite-dead'));
    const names = ['heads', 'parts', 'journal'];
    const transaction = db.transaction(names);
    const [heads, parts, journal] = await Promise.all(
      names.map((name) => done(transaction.objectStore(name).getAll())),
    );
    db.close();
    return { heads, parts, journal };
  });
}

/** Writes behind the app's back. */
export function putRows(page: Page, store: string, rows: unknown[], database = 'not-quite-dead') {
  return page.evaluate(
    ([name, storeName, json]) =>
      new Promise<void>((stored) => {
        const opening = indexedDB.open(name);
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(storeName, 'readwrite');
          for (const row of JSON.parse(json)) transaction.objectStore(storeName).put(row);
          transaction.oncomplete = () => stored(opening.result.close());
        };
      }),
    [database, store, JSON.stringify(rows)],
  );
}
