// One request and its reply, in forms that can pass between threads.

/**
 * @typedef {{ url: string, init: RequestInit, patience: number }} Question
 * @typedef {{ status: number, body: string }} Reply
 */

/**
 * @param {Question} question
 * @returns {Promise<Reply>}
 */
export async function exchange({ url, init, patience }) {
  const response = await fetch(url, { ...init, signal: AbortSignal.timeout(patience) });
  return { status: response.status, body: await response.text() };
}
