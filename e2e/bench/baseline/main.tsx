// The least that the stack can do: list some characters, and write one row for a tap.
import { Dexie } from 'dexie';
import { useLiveQuery } from 'dexie-react-hooks';
import { createRoot } from 'react-dom/client';
import { create } from 'zustand';

// As durable as the app's, or "stored" would mean two different things.
const db = new Dexie('baseline', { chromeTransactionDurability: 'strict' });
db.version(1).stores({ characters: 'id' });
const characters = db.table<{ id: string; name: string; hp: number; maxHp: number }>('characters');

const useAmount = create(() => ({ amount: 1 }));

function Party() {
  const { amount } = useAmount();
  const party = useLiveQuery(() => characters.toArray());
  return party?.map((each) => (
    <article key={each.id}>
      <h2>{each.name}</h2>
      <p>
        {each.hp} / {each.maxHp}
      </p>
      <button onClick={() => void characters.put({ ...each, hp: each.hp - amount })}>Damage</button>
    </article>
  ));
}

createRoot(document.getElementById('root')!).render(<Party />);
