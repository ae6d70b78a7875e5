import { resolve } from '../../shared/functions/rights.ts';
import type { Right } from '../../shared/functions/rights.ts';
import { interestOf } from '../../shared/functions/routes.ts';
import type { Configured } from './settings.ts';
import { CATCH_UP, FRONT } from './workloads.ts';
import type { Layout } from './workloads.ts';

/** A right with its settings filled in. */
export interface GrantedRight extends Right {
  namespace?: string | undefined;
  names?: string[] | undefined;
}

/** Rights for one account. The front and catch-up get one from each operator. */
export interface Grant {
  /** Names its roles and its policy. */
  name: string;
  account: string;
  rights: GrantedRight[];
}

export function grantsOf(operator: string, { workloads, inFront }: Layout): Grant[] {
  const subscribed = workloads.flatMap(({ functions }) => functions).flatMap(catchUpRights);
  return [
    ...workloads.map(({ name, functions }) => ({ name, account: name, rights: functions.flatMap(rightsOf) })),
    { name: `${FRONT}-for-${operator}`, account: FRONT, rights: inFront.flatMap(rightsOf) },
    { name: `${CATCH_UP}-for-${operator}`, account: CATCH_UP, rights: subscribed },
  ];
}

/** `gwproxies` or `gwproxies/status` */
export function resourceName({ kind, subresource }: GrantedRight): string {
  return subresource ? `${kind.plural}/${subresource}` : kind.plural;
}

function rightsOf({ fn, values }: Configured): GrantedRight[] {
  // To RBAC, an empty list of names means every name.
  const meant = (fn.rights ?? []).filter(({ verbs, names }) => verbs.length > 0 && names?.length !== 0);
  return meant.map((right) => ({
    ...right,
    namespace: right.namespace && resolve(right.namespace, values),
    names: right.names?.map((name) => resolve(name, values)),
  }));
}

function catchUpRights({ fn, values }: Configured): GrantedRight[] {
  if (fn.type !== 'reconciler') return [];
  return [fn.for, ...fn.watches].map((subscription) => {
    const { kind, namespace, name } = interestOf(subscription, values);
    return { verbs: ['list', 'watch'], kind, namespace, names: name === undefined ? undefined : [name] };
  });
}
