/** A canvas as a picture file's bytes. Its own toBlob waits for the page to be idle, which a live view may never be. */
export function encode(canvas, type, quality) {
  const text = atob(canvas.toDataURL(type, quality).split(",")[1]);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
