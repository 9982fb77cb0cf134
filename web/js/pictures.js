// The player's own pictures, for the backs and the table. They are kept in a cache of their own,
// where they take none of the room that games need, and the style sheet finds them as --own-back
// and --own-felt.
const LARGEST_FILE = 50e6;
const MOST_PIXELS = 120e6;
// The shorter side that is kept; the longer is cropped to twice that.
const SIDES = { back: 480, felt: 1400 };

const root = document.documentElement;
const cacheName = `pictures:${window.turnThree.prefix}`;
const otherTabs = new BroadcastChannel(cacheName);
const shown = {};

// Any address will do as a key, if it is the same from every address of the page.
const key = (kind) => `/${kind}`;

async function show(kind) {
  const kept = await window.caches?.match(key(kind), { cacheName });
  const url = kept && URL.createObjectURL(await kept.blob());
  if (shown[kind]) URL.revokeObjectURL(shown[kind]);
  shown[kind] = url;
  root.style.setProperty(`--own-${kind}`, url ? `url("${url}")` : "");
  root.toggleAttribute(`data-own-${kind}`, Boolean(url));
}

// Loading reads the size alone; the pixels are not unpacked until the picture is drawn.
function load(file) {
  const image = new Image();
  return new Promise((resolve) => {
    image.onload = image.onerror = () => resolve(image);
    image.src = URL.createObjectURL(file);
  });
}

// Firefox makes up the rest of a picture that is cut off, so we look for the format's end mark.
async function isCutOff(file) {
  const bytes = new DataView(await file.arrayBuffer());
  const text = new TextDecoder("latin1").decode(bytes);
  if (text.startsWith("PNG", 1)) return !text.includes("IEND");
  if (text.startsWith("GIF")) return !text.includes("\0;", text.length - 1000);
  if (!text.startsWith("\xff\xd8")) return false;
  // A JPEG's headers may hold a thumbnail, with an end mark of its own.
  let at = 2;
  while (/\xff[^\xda\xff]/.test(text.slice(at, at + 2))) at += 2 + bytes.getUint16(at + 2);
  return !text.includes("\xff\xd9", at);
}

function shrink(image, side) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const shorter = Math.min(width, height);
  const scale = Math.min(side / shorter, 1);
  const canvas = document.createElement("canvas");
  canvas.width = Math.min(width, 2 * shorter) * scale;
  canvas.height = Math.min(height, 2 * shorter) * scale;
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.scale(scale, scale);
  pen.drawImage(image, -width / 2, -height / 2, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.86));
}

async function change(kind, inCache) {
  try {
    await inCache(await caches.open(cacheName));
    await show(kind);
  } catch {
    return "not-kept";
  }
  otherTabs.postMessage(kind);
  return "";
}

// Each gives the name of what went wrong, or "", for py/ui/browser/dialogs/looks.py to word.
window.turnThree.pictures = {
  async keep(kind, file) {
    if (file.size > LARGEST_FILE) return "large-file";
    const image = await load(file);
    try {
      if (!image.naturalWidth || !image.naturalHeight) return "unreadable";
      if (image.naturalWidth * image.naturalHeight > MOST_PIXELS) return "many-pixels";
      if (await isCutOff(file)) return "unreadable";
      // This fails on garbled pixels, where drawing would only leave them out.
      await createImageBitmap(image, { resizeWidth: 1, resizeHeight: 1 });
      const picture = await shrink(image, SIDES[kind]);
      if (!picture) return "unreadable";
      return await change(kind, (cache) => cache.put(key(kind), new Response(picture)));
    } catch {
      return "unreadable";
    } finally {
      URL.revokeObjectURL(image.src);
    }
  },
  forget: (kind) => change(kind, (cache) => cache.delete(key(kind))),
};

otherTabs.onmessage = ({ data }) => show(data);
// Where site data is blocked there is no picture to show.
for (const kind of Object.keys(SIDES)) show(kind).catch(() => {});
