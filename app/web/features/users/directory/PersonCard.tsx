import type { ReactNode } from 'react';
import type { Colleague } from '../../../../contract/directory';
import { Avatar } from '../Avatar';

export function ContactLinks(contact: { email: string; phoneNumber: string }): ReactNode {
  const { email, phoneNumber } = contact;
  return (
    <div className="contact-links">
      <a dir="ltr" href={`mailto:${email.split('@').map(encodeURIComponent).join('@')}`}>
        {email}
      </a>
      {phoneNumber && (
        <a dir="ltr" href={`tel:${phoneNumber.replace(/[^\d+]/g, '')}`}>
          {phoneNumber}
        </a>
      )}
    </div>
  );
}

export function PersonCard({ person }: { person: Colleague }): ReactNode {
  const { displayName, jobTitle, department, location, contact } = person;
  const places = [...new Set([department, location, contact?.city])].filter(Boolean);
  return (
    <li className="person-card">
      <Avatar of={person} large />
      <div>
        <h2>{displayName}</h2>
        {jobTitle && <p>{jobTitle}</p>}
        {places.length > 0 && <p className="muted">{places.join(' · ')}</p>}
        {contact && <ContactLinks {...contact} />}
        {contact?.about && <p className="muted person-about">{contact.about}</p>}
      </div>
    </li>
  );
}
