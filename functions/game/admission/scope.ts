/** The ConfigMap webhooks fail closed, so they cover only the namespaces that ask for them. */
export const ADMISSION_ENABLED = { 'app.example.com/admission': 'enabled' };

/** Put on every ConfigMap in those namespaces. */
export const STAMP_LABELS = { foo: 'bar' };
