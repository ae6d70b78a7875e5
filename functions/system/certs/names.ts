import { setting, text } from '../../../shared/functions/settings.ts';

/** On a webhook configuration. Its value is the namespace of the installation whose CA it must trust. */
export const INJECT_CA_LABEL = 'knop.dev/inject-ca';

/** Key `token` is for the front, and key `digest` for the webhook functions. */
export const FRONT_TOKEN_SECRET = 'knop-front-token';
/** Key `ca.crt` holds the CA of the API server's client certificate. The administrator creates it. */
export const FRONT_CLIENT_CA_CONFIG_MAP = 'knop-front-client-ca';

export const nameSettings = {
  CERT_SECRET: setting(text, {
    default: 'knop-webhook-certs',
    description: "The Secret that holds the front's certificate, as `tls.crt` and `tls.key`.",
  }),
  WEBHOOK_SERVICE: setting(text, {
    default: 'knop-webhooks',
    description: 'The Service through which the API server reaches the front.',
  }),
};
