import { createTheme, ThemeProvider } from '@mui/material/styles';
import { createRoot } from 'react-dom/client';
import { App } from './App.tsx';
import { CssBaseline } from './mui.ts';
import './style.css';

const theme = createTheme({
  palette: { primary: { main: '#c4480f' }, background: { default: '#f7f4f1' } },
  shape: { borderRadius: 10 },
  typography: { fontFamily: 'system-ui, sans-serif', fontSize: 13, button: { textTransform: 'none', fontWeight: 600 } },
});

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <ThemeProvider theme={theme}>
      <CssBaseline />
      <App />
    </ThemeProvider>,
  );
}
