import type { Operator } from '../../shared/functions/operator.ts';

export const epic: Operator = {
  name: 'epic',
  description: 'The controller manager of EPIC, a multi-tenant Envoy gateway.',
  functions: {
    'epic-gwproxy': () => import('./gwproxy.ts'),
    'epic-gwproxy-defaulting': () => import('./gwproxy-defaulting.ts'),
    'epic-gwproxy-validation': () => import('./gwproxy-validation.ts'),
    'epic-gwroute': () => import('./gwroute.ts'),
    'epic-gwendpointslice': () => import('./gwendpointslice.ts'),
    'epic-loadbalancer': () => import('./loadbalancer.ts'),
    'epic-loadbalancer-defaulting': () => import('./loadbalancer-defaulting.ts'),
    'epic-loadbalancer-validation': () => import('./loadbalancer-validation.ts'),
    'epic-remoteendpoint': () => import('./remoteendpoint.ts'),
    'epic-remoteendpoint-defaulting': () => import('./remoteendpoint-defaulting.ts'),
    'epic-remoteendpoint-validation': () => import('./remoteendpoint-validation.ts'),
    'epic-serviceprefix': () => import('./serviceprefix.ts'),
    'epic-serviceprefix-defaulting': () => import('./serviceprefix-defaulting.ts'),
    'epic-serviceprefix-validation': () => import('./serviceprefix-validation.ts'),
    'epic-reservation': () => import('./reservation.ts'),
    'epic-lbservicegroup-validation': () => import('./lbservicegroup-validation.ts'),
    'epic-account-validation': () => import('./account-validation.ts'),
    'epic-epic-validation': () => import('./epic-validation.ts'),
    'epic-namespace-setup': () => import('./namespace-setup.ts'),
    'epic-pod': () => import('./pod.ts'),
    'epic-preboot-cleanup': () => import('./preboot-cleanup.ts'),
  },
};
