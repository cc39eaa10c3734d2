import { boolean, number, object, string, type InferType } from 'yup';
import { SUPPLIER_STATES } from '../../machines/supplier-approval';
import { newPassword, signedIn } from './accounts';
import { endpoint, nothing } from './endpoint';
import { requiredText } from './field-rules';
import { supplierDetails, supplierEmail } from './supplier-entries';

export const registrationMessages = {
  badLink: 'This registration link is no longer in use. Ask your customer for the current one.',
  badToken: 'This link has been used or has expired. If you have registered, sign in.',
};

const secret = string().max(200).required();

/** A supplier as it describes itself. */
const profile = supplierDetails.shape({
  /** Any organisation of the installation may find it by name, and attach it. */
  isFindable: boolean().default(false),
});

export const supplierRegistration = profile.shape({
  token: secret,
  firstName: requiredText('First name', 120),
  lastName: requiredText('Last name', 120),
  password: newPassword,
  /** The second factor of an account that already exists. */
  code: string().max(40),
});
export type SupplierRegistration = InferType<typeof supplierRegistration>;

export const linkRequest = object({ link: secret, email: supplierEmail });
export type LinkRequest = InferType<typeof linkRequest>;

const text = string().defined();
const details = object({ name: text, sector: text, region: text, isin: text, website: text });

const offer = details.shape({
  organisation: string().required(),
  email: string().required(),
  firstName: text,
  lastName: text,
  isFindable: boolean().required(),
  /** Then registering takes the account's own password, and sets no new one. */
  hasAccount: boolean().required(),
});
export type RegistrationOffer = InferType<typeof offer>;

export const profileChange = profile.shape({ revision: number().required() });
export type ProfileChange = InferType<typeof profileChange>;

const standing = details.shape({
  state: string().oneOf(SUPPLIER_STATES).required(),
  reason: text,
  isFindable: boolean().required(),
  revision: number().required(),
});
export type Standing = InferType<typeof standing>;

const access = 'supplier-portal-access';

export const supplierRegistrationApi = {
  describeLink: endpoint({
    method: 'POST',
    path: '/api/supplier/register/link',
    summary: 'Whose registration link this is.',
    access: 'public',
    request: object({ body: object({ link: secret }) }),
    response: object({ organisation: string().required() }),
    example: { body: { link: 'from the link' } },
  }),
  requestToken: endpoint({
    method: 'POST',
    path: '/api/supplier/register/mail',
    summary: 'Mail an address its own link to register by. It answers alike for every address.',
    access: 'public',
    request: object({ body: linkRequest }),
    response: nothing,
    example: { body: { link: 'from the link', email: 'mill@example.com' } },
    attemptsBy: ({ body }) => body.email,
  }),
  offer: endpoint({
    method: 'POST',
    path: '/api/supplier/register/offer',
    summary: 'What the token of a mailed link is for.',
    access: 'public',
    request: object({ body: object({ token: secret }) }),
    response: offer,
    example: { body: { token: 'from the mail' } },
  }),
  register: endpoint({
    method: 'POST',
    path: '/api/supplier/register',
    summary: 'Register by a mailed link, and sign in to wait for approval.',
    access: 'public',
    request: object({ body: supplierRegistration }),
    response: signedIn,
    example: {
      body: {
        token: 'from the mail',
        name: 'Sample mill',
        firstName: 'Sample',
        lastName: 'Contact',
        password: 'a long password',
      },
    },
    attemptsBy: ({ body }) => body.token,
  }),
  standing: endpoint({
    method: 'GET',
    path: '/api/supplier/me',
    summary: 'The calling supplier’s profile, and where it stands with this organisation.',
    access,
    request: nothing,
    response: standing,
  }),
  updateProfile: endpoint({
    method: 'PUT',
    path: '/api/supplier/me',
    summary: 'Change that profile, for every organisation that the supplier serves.',
    access,
    request: object({ body: profileChange }),
    response: standing,
    example: { body: { name: 'Sample mill', revision: 1 } },
  }),
  step: endpoint({
    method: 'POST',
    path: '/api/supplier/me/step',
    summary: 'Leave this organisation, or register with it again.',
    access,
    request: object({
      body: object({
        event: string()
          .oneOf(['leave', 'register'] as const)
          .required(),
      }),
    }),
    response: standing,
    example: { body: { event: 'leave' } },
  }),
};
