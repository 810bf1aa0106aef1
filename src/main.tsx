import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './ui/App';
import { startOffline } from './ui/pwa/offline';
import { resumeLastTable } from './ui/state/openTable';
import './ui/styles.css';

// Before the first render, so that the database opens while React starts.
resumeLastTable();
startOffline();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
}
