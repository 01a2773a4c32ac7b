export async function download(address: string | URL): Promise<BufferSource> {
  const response = await fetch(address);
  if (response.ok) return response.arrayBuffer();
  throw new Error(
    `cannot load ${address}: status ${response.status}; if a bundler left the module behind, give its address to init`,
  );
}
