/** Equal for equal values. It takes any value, since it runs before they are checked. */
export function fingerprint(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch (error) {
    return String(error);
  }
}
