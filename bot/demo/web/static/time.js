// Discord's <t:…> timestamps.

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { day: "2-digit", month: "2-digit", year: "numeric" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60 };
// A formatter is slow to make.
const formats = {};
let skew = 0;

// Countdowns go by the stand-in's clock, which is this far ahead of the real one.
export function setSkew(seconds) {
  skew = seconds;
}

export function formatTime(seconds, style, locale) {
  const format = (formats[`${locale} ${style}`] ??=
    style === "R" ? new Intl.RelativeTimeFormat(locale) : new Intl.DateTimeFormat(locale, STYLES[style]));
  const date = new Date(seconds * 1000);
  if (style !== "R") return isNaN(date) ? String(date) : format.format(date);
  const ahead = seconds - skew - Date.now() / 1000;
  const fits = ([, size]) => Math.abs(ahead) >= size;
  const [unit, size] = Object.entries(UNITS).find(fits) ?? ["second", 1];
  return format.format(Math.round(ahead / size), unit);
}

export function refreshRelativeTimes(locale) {
  for (const time of document.querySelectorAll("time[data-relative]")) {
    const text = formatTime(Number(time.dataset.relative), "R", locale);
    if (time.textContent !== text) time.textContent = text;
  }
}
