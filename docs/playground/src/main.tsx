import './shell/base.css';
import './ui/ui.css';
import './ui/controls.css';
import './ui/plot.css';
import { render } from 'preact';
import { App } from './shell/app.tsx';

render(<App />, document.getElementById('app') as HTMLElement);
