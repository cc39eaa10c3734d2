import './marketplace.css';

export { MarketplacePage } from './MarketplacePage';
