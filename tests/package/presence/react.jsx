import { hydrateRoot } from 'react-dom/client';
import { app } from './List.jsx';

hydrateRoot(document.getElementById('root'), app);
