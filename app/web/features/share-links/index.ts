import './share-links.css';

export { LinksDialog } from './LinksDialog';
export { SharedPage } from './SharedPage';
