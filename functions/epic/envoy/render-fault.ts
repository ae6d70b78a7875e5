/** Why a template gave no resource. Whether the template or a route is to blame is for the caller to find. */
export class RenderFault extends Error {
  readonly kind: 'template' | 'unsafe' | 'size';

  constructor(kind: RenderFault['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}

/** The result, or the fault that prevented it. */
export function attempt<T>(render: () => T): T | RenderFault {
  try {
    return render();
  } catch (error) {
    if (error instanceof RenderFault) return error;
    throw error;
  }
}
