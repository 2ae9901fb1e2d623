import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import './frame.css';
import './content.css';

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
