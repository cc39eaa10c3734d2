export { inAudience, loadAudiences, removeAudience, saveAudience } from './audience';
export { authorsOf, placesOf, placesOfAll, selectEmployees, type Places } from './people';
export { employeeRoutes } from './routes';
export { addSampleEmployees, sampleEmployees, type SampleEmployee } from './sample';
