/**
 * Whether a request to one of our loopback servers comes from its own page. Any site that is open in the user's browser
 * can reach loopback, under its own origin or by pointing a name of its own at 127.0.0.1.
 */
export function isLocalRequest({ host, origin }: { host?: string; origin?: string }): boolean {
  return /^(localhost|127\.0\.0\.1|\[::1\]):\d+$/.test(host ?? "") && (!origin || origin === `http://${host}`);
}
