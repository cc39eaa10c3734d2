import './subscriptions.css';

export { SubscriptionsDialog } from './SubscriptionsDialog';
