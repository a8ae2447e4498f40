import { cookies } from 'next/headers';

/** Signs in to the form's account, or out if it names none. */
export async function POST(request: Request): Promise<Response> {
  const id = (await request.formData()).get('account');
  const jar = await cookies();
  if (typeof id === 'string') jar.set('account', id, { httpOnly: true, sameSite: 'lax' });
  else jar.delete('account');
  return new Response(null, { status: 303, headers: { location: '/' } });
}
