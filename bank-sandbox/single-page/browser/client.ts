const RESENDS = 2;

export class RequestFailure extends Error {
  /** 0 when there was no reply. */
  readonly status: number;
  /** Whether the OTP that was refused may be tried again. */
  readonly otpStillOpen: boolean;

  constructor(message: string, status: number, otpStillOpen = false) {
    super(message);
    this.status = status;
    this.otpStillOpen = otpStillOpen;
  }
}

/** A page's way to its front end's JSON API. */
export class Client {
  readonly base: string;
  readonly #seal: ((json: string) => Promise<string>) | undefined;

  /** With `seal`, every request is a POST whose body has been through it, reads included. */
  constructor(base: string, seal?: (json: string) => Promise<string>) {
    this.base = base;
    this.#seal = seal;
  }

  get<Reply>(path: string, signal?: AbortSignal): Promise<Reply> {
    if (!this.#seal) return this.#request(path, { signal });
    const [name = '', query] = path.split('?');
    return this.post(name, Object.fromEntries(new URLSearchParams(query)), signal);
  }

  async post<Reply>(path: string, body: object, signal?: AbortSignal): Promise<Reply> {
    const json = JSON.stringify(body);
    const headers = { 'Content-Type': 'application/json' };
    return this.#request(path, { method: 'POST', headers, body: this.#seal ? await this.#seal(json) : json, signal });
  }

  /** Given a time-out, it resends as a careless page does, without knowing whether the bank has acted. */
  async postCommit<Reply>(path: string, body: object, retryAfterMs?: number): Promise<Reply> {
    for (let resends = 0; retryAfterMs !== undefined && resends < RESENDS; resends++) {
      try {
        return await this.post(path, body, AbortSignal.timeout(retryAfterMs));
      } catch (error) {
        if (error instanceof RequestFailure && error.status >= 400 && error.status < 500) throw error;
      }
    }
    return this.post(path, body);
  }

  readonly signOut = (): void => {
    const leave = (): void => location.assign('/');
    this.post('sign-out', {}).then(leave, leave);
  };

  async #request<Reply>(path: string, init: RequestInit): Promise<Reply> {
    let response: Response;
    let body: unknown;
    try {
      response = await fetch(`${this.base}/${path}`, init);
      body = await response.json();
    } catch {
      throw new RequestFailure('We could not reach the bank. Check your connection.', 0);
    }
    if (response.ok) return body as Reply;
    if (response.status === 401) location.assign('/');
    const { message, otp } = body as { message: string; otp?: unknown };
    throw new RequestFailure(message, response.status, otp !== undefined);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
