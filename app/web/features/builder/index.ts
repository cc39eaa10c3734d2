import 'react-grid-layout/css/styles.css';
import './builder.css';
import './canvas.css';
import './panel.css';

export { Builder } from './Builder';
