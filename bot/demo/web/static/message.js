// One message, with its embeds, files and controls.

import { el } from "./dom.js";
import { emoji, fieldMarkdown, inline, isOnlyEmoji, linkTo, markdown, nameOf } from "./markdown.js";
import { formatTime } from "./time.js";

const EPHEMERAL = 64;
const THINKING = 128;
export const BUTTON = 2;
const [ROLE_SELECT, CHANNEL_SELECT] = [6, 8];
const BUTTON_STYLES = [null, "primary", "secondary", "success", "danger", "secondary"];
const AVATAR_COLOURS = ["#5865f2", "#c2413f", "#248046", "#a8600a", "#a640b8"];

export function avatar(id, screen) {
  const index = [screen.bot, ...screen.people].findIndex((person) => person.id === id);
  const style = `background: ${AVATAR_COLOURS[index % AVATAR_COLOURS.length]}`;
  return el("span.avatar", { style, "aria-hidden": "true", "data-member": id }, [...nameOf(id, screen)][0]);
}

export function renderMessage(message, screen, failure, isLocked) {
  const { author, content, embeds } = message;
  const isPrivate = Boolean(message.flags & EPHEMERAL);
  const pingsMe = message.mention_everyone || message.mentions.some(({ id }) => id === screen.me);
  const embedded = embeds.flatMap((embed) => [embed.image?.url, embed.thumbnail?.url]);
  const name = nameOf(author.id, screen);
  const sentAt = formatTime(Date.parse(message.timestamp) / 1000, "t", screen.locale);
  return el(
    `article.message${isPrivate ? ".private" : ""}${pingsMe ? ".pinged" : ""}`,
    { id: `message-${message.id}`, "data-message": message.id },
    message.command && origin(message, screen),
    message.message_reference && repliedTo(message.referenced_message, screen),
    avatar(author.id, screen),
    el("div.byline", {},
      nameTag(author.id, screen),
      author.bot && el("span.badge", {}, "APP"),
      el("time", {}, sentAt, message.edited_timestamp && " (edited)", message.pinned && " 📌"),
      message.deletable && !isPrivate &&
        el("button.delete", { "data-delete": true, "aria-label": "Delete message" }, "✕"),
    ),
    el("div.body", { lang: screen.locale },
      message.flags & THINKING && el("div.thinking", {}, `${name} is thinking…`),
      content && el(isOnlyEmoji(content) ? "div.text.jumbo" : "div.text", {}, markdown(content, screen)),
      message.attachments.filter(({ url }) => !embedded.includes(url)).map(attachment),
      embeds.map((embed) => renderEmbed(embed, message, screen)),
      message.components.map((row) =>
        el("div.row", {}, row.components.map((item) => control(filled(item, screen), message, isLocked))),
      ),
      failure && el("div.failure", { role: "alert" }, failure),
      isPrivate && el("div.aside", {},
        "Only you can see this • ",
        el("button", { "data-delete": true }, "Dismiss message"),
      ),
    ),
  );
}

const nameTag = (id, screen) => el("b", { "data-member": id }, nameOf(id, screen));

function origin({ command, from_apps, interaction_metadata: { user } }, screen) {
  const name = nameTag(user.id, screen);
  const used = from_apps
    ? el("span.mention", {}, command)
    : el("button.mention", { "data-type": command }, `/${command}`);
  return el("div.origin", {}, avatar(user.id, screen), name, "used", used);
}

/** The line above a reply. `tapped` is null once it is deleted, and missing if it is private. */
function repliedTo(tapped, screen) {
  if (!tapped) {
    const why = tapped === null ? "Original message was deleted" : "Message could not be loaded";
    return el("div.origin", {}, el("i.quote", {}, why));
  }
  const { id } = tapped.author;
  const line = tapped.content.split("\n")[0].replace(/^(-#|#+) /, "");
  return el("div.origin", {}, avatar(id, screen), nameTag(id, screen),
    line ? el("span.quote", {}, inline(line, screen)) : el("i.quote", {}, "Click to see attachment"),
  );
}

function renderEmbed(embed, message, screen) {
  const colour = embed.color?.toString(16).padStart(6, "0");
  const picture = (kind) => {
    const file = message.attachments.find(({ url }) => url === embed[kind]?.url);
    return file && el(`img.${kind}`, { src: pathOf(file), alt: file.description ?? "Image" });
  };
  const title = embed.title && inline(embed.title, screen);
  return el("div.embed", { style: colour && `border-left-color: #${colour}` },
    picture("thumbnail"),
    embed.author && el("div.name", {}, embed.author.name),
    title && el("div.title", {}, embed.url ? el("a", linkTo(embed.url), title) : title),
    embed.description && el("div.text", {}, markdown(embed.description, screen)),
    embed.fields?.length && el("div.fields", {}, embed.fields.map((field) =>
      el(field.inline ? "div.field.inline" : "div.field", {},
        el("div.name", {}, inline(field.name, screen)),
        el("div.text", {}, fieldMarkdown(field.value, screen)),
      ),
    )),
    picture("image"),
    embed.footer && el("div.footer", {}, embed.footer.text),
  );
}

// The page may be open as localhost, where 127.0.0.1 is another origin.
const pathOf = (file) => new URL(file.url).pathname;

function attachment(file) {
  if (/\.(png|jpe?g|gif|webp)$/i.test(file.filename)) {
    return el("img.image", { src: pathOf(file), alt: file.description ?? file.filename });
  }
  return el("div.file", {},
    el("a", { href: pathOf(file), download: file.filename }, file.filename),
    el("small", {}, `${(file.size / 1024).toFixed(2)} KB`),
  );
}

/** A control, with the server's roles or channels as its options if it is a select of those. */
export function filled(item, screen) {
  const option = (sign) => ({ id, name }) => ({
    value: id,
    label: sign + name.replace(/^@/, ""),
    default: item.default_values?.some((each) => String(each.id) === id),
  });
  if (item.type === ROLE_SELECT) return { ...item, options: screen.roles.map(option("@")) };
  if (item.type !== CHANNEL_SELECT) return item;
  const types = item.channel_types ?? [];
  const fits = ({ type, guild_id }) => guild_id && (!types.length || types.includes(type));
  return { ...item, options: screen.channels.filter(fits).map(option("#")) };
}

/** The options that a menu shows as chosen: a pick stays until the message is edited. */
export function chosenIn(select, message) {
  const pick = message.picks[select.custom_id];
  return select.options.filter((option) => (pick ? pick.includes(option.value) : option.default));
}

function control(item, message, isLocked) {
  const common = {
    "data-control": item.custom_id,
    disabled: item.disabled,
    "aria-disabled": isLocked && "true",
  };
  if (item.type !== BUTTON) {
    const chosen = chosenIn(item, message);
    const label = chosen.map((option) => option.label).join(", ") || item.placeholder;
    return el(chosen.length ? "button.select.chosen" : "button.select",
      { ...common, "aria-haspopup": "listbox" },
      el("span", {}, label || "Make a selection"),
    );
  }
  const face = [item.emoji && emoji(item.emoji), item.label && el("span", {}, item.label)];
  const look = `button.${BUTTON_STYLES[item.style]}`;
  if (item.url && !item.disabled) return el(`a.${look}`, linkTo(item.url), face, "↗");
  return el(`button.${look}`, common, face);
}
