import './export.css';

export { dashboardPdf } from './pdf/dashboard-pdf';
export { GRID_WIDTH, TALLEST_TILE } from './pdf/paper';
export { pngFile, svgFile } from './picture/files';
export { fileName, saveFile } from './save-file';
export { growToFit, untilDrawn } from './settle';
export { csvFile, xlsxFile } from './tables/files';
export { exactTable, sheetOf } from './tables/sheet';
