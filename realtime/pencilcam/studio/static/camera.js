// This browser's own camera, as JPEG frames.

import { encode } from "./encode.js";

const LONGEST_SIDE = 1280;
const EXPLANATIONS = {
  NotAllowedError: "Camera permission was refused. Allow the camera for this page in the address bar, then choose it again.",
  NotFoundError: "This device has no camera that the browser can use. Plug one in, or use the server's camera.",
  NotReadableError: "The camera is in use by another program, perhaps pencilcam itself. Close that, then choose it again.",
};

/** Throws an Error whose message is meant for the user. */
export async function openCamera(onEnded) {
  if (!isSecureContext) {
    throw new Error("Browsers give their camera only to secure pages. Open this one on localhost, or start pencilcam with --https.");
  }
  let stream;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: { width: 1280, height: 720, facingMode: "user" } });
  } catch (error) {
    throw new Error(EXPLANATIONS[error.name] ?? `The camera did not start: ${error.message}`);
  }
  stream.getVideoTracks()[0].onended = onEnded;
  const video = Object.assign(document.createElement("video"), { srcObject: stream, muted: true, playsInline: true });
  await video.play();

  const canvas = document.createElement("canvas");
  return {
    grab() {
      const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
      [canvas.width, canvas.height] = [video.videoWidth * scale, video.videoHeight * scale];
      canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
      return encode(canvas, "image/jpeg", 0.85);
    },
    close: () => stream.getTracks().forEach((track) => track.stop()),
  };
}
