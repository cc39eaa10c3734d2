import './content.css';

export { ContentPage } from './admin/ContentPage';
export { ContainerFormPage, NewsFormPage, ResourceFormPage } from './admin/FormPages';
export { LatestNews, NewInLibrary } from './hub/Latest';
export { LibraryPage, NewsPage } from './hub/ListPages';
export { CollectionPage, NewsReaderPage, ResourceReaderPage } from './hub/ReaderPages';
