import './palette.css';

export { PaletteButton } from './PaletteButton';
