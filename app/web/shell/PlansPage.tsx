import { AnchorButton } from '@blueprintjs/core';
import { Share, Tick } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { shellApi, type Offer, type Plan } from '../../contract/shell';
import { Doorway } from '../ui/Doorway';
import { LinkButton } from '../ui/LinkButton';
import { paths } from '../ui/paths';
import { Loaded } from '../ui/States';
import { useCall } from '../ui/use-call';
import { messages } from './messages';
import { NoticePage } from './NoticePage';

const words = messages.plans;

/** Pricing lists the operator's plans, and payment hands the chosen one to their provider. */
export function PlansPage({ step }: { step: 'pricing' | 'payment' }): ReactNode {
  const call = useCall(shellApi.plans, {});
  const offer = call.data?.offer;
  if (offer === null) return <NoticePage notice="nothingToBuy" />;
  const Step = step === 'pricing' ? Pricing : Payment;
  return (
    <Doorway title={words[step]} description={offer && words.soldBy(offer.provider.name)}>
      <Loaded call={call}>{() => offer && <Step {...offer} />}</Loaded>
    </Doorway>
  );
}

function Pricing({ plans, provider }: Offer): ReactNode {
  return (
    <>
      {plans.map((plan) => (
        <PlanCard key={plan.name} plan={plan}>
          <LinkButton
            to={`${paths.payment}?${new URLSearchParams({ plan: plan.name })}`}
            text={words.choose(plan.name)}
          />
        </PlanCard>
      ))}
      <ToProvider {...provider} />
      <Link to={paths.home}>{messages.goTo[paths.home]}</Link>
    </>
  );
}

function Payment({ plans, provider }: Offer): ReactNode {
  const [search] = useSearchParams();
  const plan = plans.find(({ name }) => name === search.get('plan'));
  return (
    <>
      {plan && <PlanCard plan={plan} />}
      <ToProvider name={provider.name} url={plan?.url ?? provider.url} />
      <Link to={paths.pricing}>{words.all}</Link>
    </>
  );
}

function PlanCard({ plan, children }: { plan: Plan; children?: ReactNode }): ReactNode {
  const { name, price, description, features = [] } = plan;
  return (
    <section className="card plan" aria-label={name}>
      <div className="row">
        <h2>{name}</h2>
        <bdi>{price}</bdi>
      </div>
      {description && <p className="muted">{description}</p>}
      {features.length > 0 && (
        <ul>
          {features.map((feature) => (
            <li key={feature}>
              <Tick size={14} />
              <bdi>{feature}</bdi>
            </li>
          ))}
        </ul>
      )}
      {children}
    </section>
  );
}

function ToProvider({ name, url }: Offer['provider']): ReactNode {
  return (
    <AnchorButton
      role="link"
      intent="primary"
      size="large"
      href={url}
      target="_blank"
      rel="noreferrer"
      endIcon={<Share size={14} />}
      text={words.goTo(name)}
    />
  );
}
