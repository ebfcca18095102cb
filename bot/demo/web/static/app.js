// Draws each screen that the server sends, and sends back what the player does.

import { Composer } from "./composer.js";
import { byId, el, patch } from "./dom.js";
import { openForm } from "./form.js";
import { nameOf } from "./markdown.js";
import { openMenu } from "./menu.js";
import { avatar, BUTTON, chosenIn, filled, renderMessage } from "./message.js";
import { refreshRelativeTimes, setSkew } from "./time.js";

const DM = 1;
const GROUP_DM = 3;
// The parts of a screen that a message is drawn from, besides itself.
const NAMING = ["me", "locale", "bot", "people", "roles", "channels"];
const STOPPED = "The demo has stopped. Start it again, and this page will carry on.";

const waiting = new Map();
const failures = new Map();
// As in Discord, a message takes no tap while one is waiting for its answer.
const locked = new Set();
const composer = new Composer(() => screen, ask);
let socket = null;
let screen = null;
let tickets = 0;
let jumpTo = null;
// The failure and the lock that each message was last drawn with.
let drawnWith = new WeakMap();

export function ask(action) {
  if (socket.readyState !== WebSocket.OPEN) return Promise.resolve({ error: STOPPED });
  socket.send(JSON.stringify({ ...action, ticket: ++tickets }));
  return new Promise((resolve) => waiting.set(tickets, resolve));
}

function connect() {
  // Each tab has its own seat, so two can play each other; a new one takes the last seat used.
  const seat = sessionStorage.getItem("seat") ?? localStorage.getItem("seat") ?? "";
  socket = new WebSocket(`ws://${location.host}/tab?${seat}`);
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    if ("skew" in frame) setSkew(frame.skew);
    if (frame.screen) return show(frame.screen);
    if (frame.form) showForm(frame.form);
    waiting.get(frame.ticket)(frame);
    waiting.delete(frame.ticket);
  };
  socket.onclose = () => {
    byId("notice").textContent = STOPPED;
    for (const resolve of waiting.values()) resolve({ error: STOPPED });
    waiting.clear();
    setTimeout(connect, 1000);
  };
}

/** `news` leaves out the parts that are unchanged, and has only the id of such a message. */
function show(news) {
  const last = screen;
  const known = new Map(last?.messages.map((message) => [message.id, message]));
  screen = { ...last, ...news, messages: news.messages.map((each) => known.get(each) ?? each) };
  const changed = (key) => key in news && JSON.stringify(last?.[key]) !== JSON.stringify(news[key]);
  if (NAMING.some(changed)) drawnWith = new WeakMap();
  if (screen.online && byId("notice").textContent === STOPPED) {
    byId("notice").textContent = "";
    failures.clear();
  }
  if (changed("here") || changed("me")) {
    const seat = new URLSearchParams({ person: screen.me, channel: screen.here });
    for (const storage of [sessionStorage, localStorage]) storage.setItem("seat", seat);
    failures.clear();
    // The scroller is a reversed column, where 0 is the bottom.
    byId("scroller").scrollTop = 0;
  }
  draw();
  if (changed("commands") || changed("locale")) composer.refresh();
  if (jumpTo?.channel === screen.here) {
    const message = byId(`message-${jumpTo.message}`);
    message?.scrollIntoView({ block: "center" });
    message?.animate({ backgroundColor: ["#5865f240", "transparent"] }, 1500);
    jumpTo = null;
  }
}

function draw() {
  const title = ({ type, name }) => ({ [DM]: "@", [GROUP_DM]: "👥 " }[type] ?? "#") + name;
  const place = screen.channels.find(({ id }) => id === screen.here);
  const here = title(place);
  const me = screen.people.find(({ id }) => id === screen.me);
  document.title = `${here} · ${screen.bot.name} demo`;
  byId("server").textContent = screen.server;
  byId("title").textContent = here;
  byId("locale").value = screen.locale;
  byId("line").placeholder = `Message ${here} as ${me.name}`;
  patch(byId("channels"), screen.channels.map((channel) =>
    el(channel.parent_id ? "button.thread" : channel.guild_id ? "button" : "button.dm",
      {
        "data-channel": channel.id,
        "aria-current": String(channel.id === screen.here),
        title: channel.thread_metadata?.archived && "Archived",
      },
      channel.parent_id ? channel.name : title(channel),
    ),
  ));
  patch(byId("players"), screen.people.map(({ id, name, admin }) =>
    el("button",
      { "data-person": id, "aria-pressed": String(id === screen.me), title: admin && "Admin" },
      avatar(id, screen), name, admin && el("span.crown", { "aria-hidden": "true" }, "♛"),
    ),
  ));
  const hint = screen.online
    ? `Type / to see what ${screen.bot.name} can do. Switch players at the bottom.`
    : `Waiting for ${screen.bot.name} to connect…`;
  const outside = place.type === GROUP_DM && el("p", {},
    `${screen.bot.name} is not in this group DM. ${screen.installers.join(" and ")} added it to ` +
    "their own apps, so only they have its commands here. Everyone can tap its buttons.",
  );
  patch(byId("messages"), [
    el("div.welcome", {}, el("h2", {}, `This is ${here}`), el("p", {}, hint), outside),
    ...screen.messages.map(messageElement),
  ]);
  refreshRelativeTimes(screen.locale);
}

/** Only messages that have changed are built again, so a long chat costs no more than a short. */
function messageElement(message) {
  const state = [failures.get(message.id), locked.has(message.id)];
  if (drawnWith.get(message) === String(state)) return byId(`message-${message.id}`);
  drawnWith.set(message, String(state));
  return renderMessage(message, screen, ...state);
}

function useControl(button, messageId) {
  if (locked.has(messageId)) return;
  const message = screen.messages.find(({ id }) => id === messageId);
  const control = message.components
    .flatMap((row) => row.components.map((item) => filled(item, screen)))
    .find(({ custom_id }) => custom_id === button.dataset.control);
  const send = async (values) => {
    failures.delete(messageId);
    locked.add(messageId);
    draw();
    const data = { custom_id: control.custom_id, component_type: control.type, values };
    const { error } = await ask({ do: "use", message: messageId, data });
    locked.delete(messageId);
    if (error) failures.set(messageId, error);
    draw();
  };
  if (control.type === BUTTON) send();
  else openMenu(control, chosenIn(control, message).map(({ value }) => value), button, send);
}

function showMembers(button) {
  const options = [...screen.people, screen.bot].map(({ id, name }) => ({ value: id, label: name }));
  openMenu({ placeholder: "Members", options }, [], button, ([id]) => showApps(id, button));
}

/** A person's Apps menu, which holds the user commands. */
function showApps(target, beside) {
  const description = `Apps · @${nameOf(target, screen)}`;
  const options = screen.apps.map(({ name, name_localizations: names }) =>
    ({ value: name, label: names?.[screen.locale] ?? name, description }),
  );
  byId("notice").textContent = options.length ? "" : "You have no apps to use on people here.";
  if (!options.length) return;
  openMenu({ placeholder: "Apps", options }, [], beside, async ([name]) => {
    byId("scroller").scrollTop = 0;
    byId("notice").textContent = (await ask({ do: "app", name, target })).error ?? "";
  });
}

function showForm(form) {
  const { id, name } = screen.bot;
  openForm(form.data, avatar(id, screen), name, (answers) => ask({ do: "submit", form, answers }));
}

function setDrawer(open) {
  document.body.classList.toggle("drawer-open", open);
  byId("drawer").ariaExpanded = String(open);
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("button, a") ?? event.target.closest("#messages [data-member]");
  const data = target?.dataset ?? {};
  const message = target?.closest("[data-message]")?.dataset.message;
  setDrawer(target?.id === "drawer");
  if (data.control) useControl(target, message);
  else if (data.person) ask({ do: "be", person: data.person });
  else if (data.member) showApps(data.member, target);
  else if (target?.id === "members") showMembers(target);
  else if (data.type) composer.type(`/${data.type} `);
  else if ("delete" in data) ask({ do: "delete", message });
  else if (data.channel) {
    event.preventDefault();
    jumpTo = { channel: data.channel, message: data.jump };
    ask({ do: "open", channel: data.channel });
  }
});
byId("locale").onchange = ({ target }) => ask({ do: "speak", locale: target.value });
if (matchMedia("(hover: hover)").matches) {
  byId("line").focus();
  // On phones Discord's countdowns stand still.
  setInterval(() => refreshRelativeTimes(screen?.locale), 1000);
}
connect();
