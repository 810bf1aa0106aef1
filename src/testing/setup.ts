import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { vi } from 'vitest';
import { db } from '../storage/db';

fc.configureGlobal({ seed: 1994 });

// Test files share their modules, so each starts by clearing what the last one left.
vi.restoreAllMocks();
await db.delete({ disableAutoOpen: false });
