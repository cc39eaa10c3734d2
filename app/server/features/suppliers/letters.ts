import type { SupplierEventName } from '../../../../machines/supplier-approval';
import { PARTNERS_PAGE, SUPPLIER_PORTAL } from '../../../contract/suppliers';
import type { Notice } from '../notifications';

interface Occasion {
  organisation: string;
  supplier: string;
  origin: string;
  reason: string;
}

interface Letter {
  subject: string;
  text: string;
}

const letter = (subject: string, ...paragraphs: string[]): Letter => ({
  subject,
  text: paragraphs.join('\n\n'),
});

const portal = ({ origin }: Pick<Occasion, 'origin'>): string => origin + SUPPLIER_PORTAL;

/** What the supplier is told of each step. An invitation has a letter of its own. */
export const TO_SUPPLIER: Record<Exclude<SupplierEventName, 'invite'>, (at: Occasion) => Letter> = {
  register: (at) =>
    letter(
      `${at.organisation} has your registration`,
      `You have registered ${at.supplier} as a supplier of ${at.organisation}. We will write when they have decided.`,
      portal(at),
    ),
  attach: (at) =>
    letter(
      `${at.organisation} has added you as a supplier`,
      `${at.organisation} has added ${at.supplier} to its suppliers, and may ask you for figures. It sees your company profile and what you submit to it, and nothing of your other customers.`,
      'Sign in as usual, and choose the organisation in your profile menu. If you do not supply it, you can leave under Company.',
      portal(at),
    ),
  approve: (at) =>
    letter(
      `${at.organisation} has approved you as a supplier`,
      `${at.supplier} is now a supplier of ${at.organisation}. Its requests for figures are in the supplier portal.`,
      portal(at),
    ),
  reject: (at) =>
    letter(
      `${at.organisation} has not approved your registration`,
      `${at.organisation} has not approved ${at.supplier} as a supplier. Its reason:`,
      at.reason,
      'You can correct your profile and apply again.',
      portal(at),
    ),
  detach: (at) =>
    letter(
      `${at.organisation} no longer lists you as a supplier`,
      `${at.organisation} has taken ${at.supplier} off its list of suppliers, and will ask for no more figures.`,
    ),
  leave: (at) =>
    letter(
      `You have left ${at.organisation}`,
      `${at.supplier} is no longer listed as a supplier of ${at.organisation}. Figures that you submitted stay with them.`,
    ),
};

export const TO_MANAGERS: Partial<Record<SupplierEventName, (supplier: string) => Notice>> = {
  register: (supplier) => ({
    title: `${supplier} has registered as a supplier`,
    body: 'Approve or reject it under Partners.',
    link: `${PARTNERS_PAGE}?type=partners&list=approvals`,
  }),
  leave: (supplier) => ({
    title: `${supplier} has left your suppliers`,
    link: `${PARTNERS_PAGE}?type=partners&list=detached`,
  }),
};

export const invitationLetter = (organisation: string, link: string, days: number): Letter =>
  letter(
    `${organisation} invites you to register as a supplier`,
    `${organisation} collects sustainability figures from its suppliers in Tessera, and invites you to register.`,
    link,
    `The link works once, for ${days} days.`,
  );

export const ownLinkLetter = (organisation: string, link: string, days: number): Letter =>
  letter(
    `Register as a supplier of ${organisation}`,
    `Follow this link to register as a supplier of ${organisation}.`,
    link,
    `It works once, for ${days} days. If you did not ask for it, ignore this mail.`,
  );

export const registeredLetter = (organisation: string, origin: string): Letter =>
  letter(
    `You have already registered with ${organisation}`,
    `Someone asked to register this address as a supplier of ${organisation}. It is registered already, so sign in instead.`,
    portal({ origin }),
  );
