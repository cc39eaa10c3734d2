import 'react-grid-layout/css/styles.css';
import './builder.css';
import './canvas.css';
import './dialogs.css';
import './panel.css';

export { Builder } from './Builder';
