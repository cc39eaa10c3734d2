export { launchBrowser } from '../../../widgets/conformance/browser';
