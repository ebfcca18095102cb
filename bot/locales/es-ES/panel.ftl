panel-home =
    { panel-daily }: { $daily }
    { panel-season }: { $season }
    Reglas: **{ $rules }**
    Ritmo: **{ $pace }**
    Zona: { $zone }
    Idioma: **{ $language }**
    Canales permitidos: { $channels }
panel-off = sin publicar
panel-recommended = **Recomendado:** un reto al día y los diez mejores del mes.
button-recommended = Activar ambos aquí
panel-daily = Reto diario
panel-season = Top 10 del mes
panel-rules = Reglas y ritmo
panel-zone = Zona horaria
menu-set-language = Cambiar el idioma…
panel-rules-about =
    Las partidas nuevas empiezan así, y quien las abre puede cambiarlo. El ritmo es el tiempo para cada jugada.

    Reglas: { $rules }
    Reglas de la casa: { $house }
    Ritmo: { $pace }
menu-set-rules = Cambiar las reglas…
menu-set-house = Elegir reglas de la casa…
menu-set-pace = Cambiar el ritmo…
panel-zone-about =
    Los días, los meses y las noches de dados siguen este reloj.

    Zona horaria: { $zone }
menu-set-zone = Elegir una zona horaria…
button-type-zone = O escribir una ciudad
form-zone = Tu ciudad o tu país
form-zone-hint = Por ejemplo Madrid, Japón o UTC+2
panel-daily-about = Cada día publico una partida con los mismos dados para todos, y sus mejores puntuaciones.
panel-daily-rules = Reglas del reto diario: { $rules }
panel-season-about = Las partidas dan puntos todo el mes. Publico los diez primeros y, al acabar el mes, anuncio quién gana.
panel-post-on = **Activado**, en { $channel }.
panel-post-off = **Desactivado.** Elige un canal para activarlo.
menu-set-channel = Elegir el canal donde publicar…
button-post-off = Dejar de publicar
menu-set-role = Elegir un rol para quien gane…
button-no-role = No dar ningún rol
