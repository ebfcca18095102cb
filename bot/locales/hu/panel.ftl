panel-home =
    { panel-daily }: { $daily }
    { panel-season }: { $season }
    Szabályok: **{ $rules }**
    Tempó: **{ $pace }**
    Időzóna: { $zone }
    Nyelv: **{ $language }**
    Engedélyezett csatornák: { $channels }
panel-off = kikapcsolva
panel-recommended = **Ajánlott:** napi játék és havi top 10.
button-recommended = Mindkettő bekapcsolása itt
panel-daily = Napi poszt
panel-season = Havi top 10
panel-rules = Szabály, tempó
panel-zone = Időzóna
menu-set-language = Nyelv módosítása…
panel-rules-about =
    Az új játékok ezekkel indulnak, de a házigazda módosíthatja őket. A tempó az egy lépésre jutó idő.

    Szabályok: { $rules }
    Házi szabályok: { $house }
    Tempó: { $pace }
menu-set-rules = Szabályok módosítása…
menu-set-house = Házi szabályok választása…
menu-set-pace = Tempó módosítása…
panel-zone-about =
    A napok, a hónapok és a játékestek ezt az órát követik.

    Időzóna: { $zone }
menu-set-zone = Válassz időzónát…
button-type-zone = Inkább beírok egy várost
form-zone = A városod vagy az országod
form-zone-hint = Például Budapest, Japán vagy UTC+2
panel-daily-about = Minden nap kiteszek egy játékot, amelyben mindenki ugyanazokat a kockákat kapja, és a legjobb eredményeit.
panel-daily-rules = A napi játék szabályai: { $rules }
panel-season-about = A játékok egész hónapban pontot érnek. Kiteszem a legjobb tízet, és a hónap végén kihirdetem a bajnokot.
panel-post-on = **Bekapcsolva**, itt: { $channel }.
panel-post-off = **Kikapcsolva.** A bekapcsoláshoz válassz csatornát.
menu-set-channel = Válassz csatornát a poszthoz…
button-post-off = Poszt kikapcsolása
menu-set-role = Válassz rangot a bajnoknak…
button-no-role = A bajnok ne kapjon rangot
