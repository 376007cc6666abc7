// The studio's own files. A browser takes a host's page of excuses for an answer like any other.

export function notFetched(file: string): Error {
  return new Error(`The studio's own "${file}" could not be fetched. Check your connection, and try again.`);
}

export async function fetchOwn(file: string): Promise<Response> {
  const answer = await fetch(file).catch(() => undefined);
  if (!answer?.ok) throw notFetched(file);
  return answer;
}
