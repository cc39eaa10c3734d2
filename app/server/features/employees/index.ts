export { inAudience, loadAudiences, removeAudience, saveAudience } from './audience';
export { placesOf, selectEmployees, type Places } from './people';
export { employeeRoutes } from './routes';
export { addSampleEmployees, sampleEmployees, type SampleEmployee } from './sample';
