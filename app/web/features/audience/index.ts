export { AudienceField } from './AudienceField';
