"""The admins' panel: what is set now, and a page of controls for each part of it."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from discord import ButtonStyle, Guild, SelectOption

from bot.engine.house import HOUSE_RULES
from bot.engine.rulesets import RULE_SETS, house_rules_for
from bot.i18n import LANGUAGES, Words
from bot.services.daily import Day
from bot.services.game.timing import PACES
from bot.services.guilds import GuildSettings
from bot.services.zones import common_zones
from bot.ui.text.house import house_names, rules_name, why_unsuited
from bot.ui.transport import actions
from bot.ui.transport.form import Json, form, text_field
from bot.ui.transport.ids import Action
from bot.ui.transport.page import BLUE, Button, Control, Menu, Page, Picker, embed_of

_FIXED_OFFSET = re.compile(r"Etc/GMT[+-]\d+|[EMH]ST")


class Overview(NamedTuple):
    """All that the panel tells of."""

    settings: GuildSettings
    today: Day | None
    next_rules: str | None
    season_channel: int | None
    now: float


def home_page(overview: Overview, here: int | None, notes: Sequence[str], words: Words) -> Page:
    """Every setting, and whatever about them could surprise. `here` could hold the posts."""
    settings, _, _, season, now = overview
    daily, rules = settings.daily_channel, words(f"rules-{settings.rules or 'auto'}")
    text = words(
        "panel-home",
        daily=_post_channel(daily, words),
        season=_post_channel(season, words),
        rules=f"{rules} + {_house(settings, words)}" if settings.house else rules,
        pace=words(f"pace-{settings.pace}"),
        zone=_zone(settings, now, words),
        language=words(f"language-{settings.language or 'auto'}"),
        channels=_channels(settings, words),
    )
    parts = [text, *_rules_notes(overview, words), *_zone_notes(settings, now, words), *notes]
    recommended = []
    # Once an admin has placed a post, moving it is no longer the obvious thing to do.
    if here and {daily, season} <= {None, here} and not (daily and season):
        parts.append(words("panel-recommended"))
        recommended.append(
            Button(words("button-recommended"), actions.RECOMMENDED.id(), ButtonStyle.primary)
        )
    languages = [SelectOption(label=words(f"language-{k}"), value=k) for k in ("auto", *LANGUAGES)]
    rows: list[Sequence[Control]] = [
        recommended,
        [
            _opener(words("panel-daily"), actions.DAILY_PAGE),
            _opener(words("panel-season"), actions.SEASON_PAGE),
        ],
        [
            _opener(words("panel-rules"), actions.RULES_PAGE),
            _opener(words("panel-zone"), actions.ZONE_PAGE),
        ],
        [
            _opener(words("title-nights"), actions.NIGHTS),
            _opener(words.under("cup")("title-nights"), actions.CUPS),
        ],
        [Menu(actions.SET_LANGUAGE.id(), languages, words("menu-set-language"))],
    ]
    return Page(embed=embed_of(["\n\n".join(parts)], BLUE, words("title-settings")), rows=rows)


def rules_page(overview: Overview, words: Words) -> Page:
    """The rules, house rules and pace that new games begin with."""
    settings = overview.settings
    text = words(
        "panel-rules-about",
        rules=words(f"rules-{settings.rules or 'auto'}"),
        house=_house(settings, words),
        pace=words(f"pace-{settings.pace}"),
    )
    rules = [SelectOption(label=words("rules-auto"), value="auto")] + [
        SelectOption(label=rules_name(k, words), value=k, description=words(f"rules-{k}-about"))
        for k in RULE_SETS
    ]
    suited = house_rules_for(settings.rules) if settings.rules else HOUSE_RULES
    house = [
        SelectOption(
            label=house_names([key], words),
            value=key,
            description=words.under(settings.rules or "")(f"house-{key}-about"),
            default=key in settings.house,
        )
        for key in HOUSE_RULES
        if key in suited or key in settings.house
    ]
    paces = [SelectOption(label=words(f"pace-{key}"), value=key) for key in PACES]
    menus = [
        Menu(actions.DEFAULT_RULES.id(), rules, words("menu-set-rules")),
        Menu(
            actions.DEFAULT_HOUSE.id(),
            house,
            words("menu-set-house"),
            min_values=0,
            max_values=len(house),
        ),
        Menu(actions.DEFAULT_PACE.id(), paces, words("menu-set-pace")),
    ]
    return sub_page(words("panel-rules"), [text, *_rules_notes(overview, words)], menus, words)


def zone_page(settings: GuildSettings, now: float, words: Words) -> Page:
    """The time zone, a menu of the best-known ones, and a way to type any other."""
    text = words("panel-zone-about", zone=_zone(settings, now, words))
    zones = [
        SelectOption(label=zone, value=zone, description=zone_clock(zone, now, words))
        for zone in common_zones(now)
    ]
    controls: list[Control] = [
        Menu(actions.SET_ZONE.id(), zones, words("menu-set-zone")),
        Button(words("button-type-zone"), actions.TYPE_ZONE.id()),
    ]
    parts = [text, *_zone_notes(settings, now, words)]
    return sub_page(words("panel-zone"), parts, controls, words)


def zone_form(words: Words) -> Json:
    """Asks for a time zone in the admin's own words."""
    field = text_field("zone", words("form-zone"), words("form-zone-hint"))
    return form(actions.TYPED_ZONE.id(), words("panel-zone"), field)


def daily_page(overview: Overview, guild: Guild | None, words: Words) -> Page:
    """Where the daily game is posted, and by which rules it is played."""
    settings, today, next_rules, *_ = overview
    channel_id, rules = settings.daily_channel, today.rules if today else next_rules
    named = rules_name(rules, words) if rules else words("settings-first-player")
    parts = [words("panel-daily-about"), words("panel-daily-rules", rules=named)]
    if rules and not settings.rules and not settings.language:
        parts.append(words("settings-daily-kept"))
    controls: list[Control] = [channel_picker(actions.DAILY_CHANNEL, channel_id, guild, words)]
    if channel_id:
        parts.append(words("panel-post-on", channel=f"<#{channel_id}>"))
        controls.append(Button(words("button-post-off"), actions.DAILY_OFF.id()))
    else:
        parts.append(words("panel-post-off"))
    return sub_page(words("panel-daily"), parts, controls, words)


def channel_picker(
    action: Action[()], channel_id: int | None, guild: Guild | None, words: Words
) -> Picker:
    """The picker of a post's channel. It shows the present one, unless that has been deleted."""
    channel = guild.get_channel(channel_id) if guild and channel_id else None
    return Picker(
        action.id(), "channel", words("menu-set-channel"), channel_id if channel else None
    )


def sub_page(title: str, parts: Iterable[str], controls: Iterable[Control], words: Words) -> Page:
    """One of the panel's pages: some paragraphs, a row for each control, and Back."""
    back = Button(words("button-back"), actions.SETUP.id())
    rows = [[control] for control in (*controls, back)]
    return Page(embed=embed_of(["\n\n".join(parts)], BLUE, title), rows=rows)


def _opener(title: str, action: Action[()]) -> Button:
    """The dots say that it leads to a page, and changes nothing yet."""
    return Button(f"{title}…", action.id())


def _rules_notes(overview: Overview, words: Words) -> Iterable[str]:
    settings, today, next_rules, *_ = overview
    if today and next_rules and next_rules != today.rules:
        rules = rules_name(next_rules, words)
        yield words("settings-daily-changes", rules=rules, time=f"<t:{today.closes_at:.0f}:f>")
    if settings.rules and (why := why_unsuited(settings.house, settings.rules, words)):
        yield words(f"error-{why.code}", **why.data)


def _zone_notes(settings: GuildSettings, now: float, words: Words) -> Iterable[str]:
    if settings.held_day and now < settings.held_until:
        yield words("settings-day-held", day=settings.held_day)
    if _FIXED_OFFSET.fullmatch(settings.time_zone):
        yield words("settings-fixed-zone")


def _house(settings: GuildSettings, words: Words) -> str:
    return house_names(settings.house, words) if settings.house else words("settings-no-house")


def _zone(settings: GuildSettings, now: float, words: Words) -> str:
    return f"`{settings.time_zone}` · {zone_clock(settings.time_zone, now, words)}"


def _post_channel(channel_id: int | None, words: Words) -> str:
    return f"<#{channel_id}>" if channel_id else f"**{words('panel-off')}**"


def zone_clock(zone: str, now: float, words: Words) -> str:
    """The time in a zone and its offset, by which an admin can tell that it is the right one."""
    there = datetime.fromtimestamp(now, ZoneInfo(zone))
    offset = f"{there:%z}".replace("-", "−")
    return words("zone-clock", time=f"{there:%H:%M}", offset=f"UTC{offset[:3]}:{offset[3:]}")


def _channels(settings: GuildSettings, words: Words) -> str:
    if settings.channels:
        return channel_list(settings.allowed_channels) or words("settings-no-channels")
    if settings.barred_channels:
        return words("settings-all-but", channels=channel_list(settings.barred_channels))
    return words("settings-all-channels")


def channel_list(channel_ids: tuple[int, ...]) -> str:
    """Links to channels."""
    return " ".join(f"<#{channel_id}>" for channel_id in channel_ids)
