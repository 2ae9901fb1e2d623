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

async function request<Reply>(path: string, init: RequestInit): Promise<Reply> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(`/api/${path}`, init);
    body = await response.json();
  } catch {
    throw new RequestFailure('We could not reach the bank. Check your connection.', 0);
  }
  if (response.ok) return body as Reply;
  if (response.status === 401) location.assign('/');
  const { message, otp } = body as { message: string; otp?: unknown };
  throw new RequestFailure(message, response.status, otp !== undefined);
}

export function get<Reply>(path: string, signal?: AbortSignal): Promise<Reply> {
  return request(path, { signal });
}

export function post<Reply>(path: string, body: object, signal?: AbortSignal): Promise<Reply> {
  return request(path, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  });
}

/** Given a time-out, it resends as a careless page does, without knowing whether the bank has acted. */
export async function postCommit<Reply>(path: string, body: object, retryAfterMs?: number): Promise<Reply> {
  for (let resends = 0; retryAfterMs !== undefined && resends < RESENDS; resends++) {
    try {
      return await post(path, body, AbortSignal.timeout(retryAfterMs));
    } catch (error) {
      if (error instanceof RequestFailure && error.status >= 400 && error.status < 500) throw error;
    }
  }
  return post(path, body);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
