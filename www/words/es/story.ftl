### The story under the playground. What stands between asterisks is bold.

you_answer_kept_with = A { $kept } les dices { $answer }
and_rest_with_answer = y a { $rest }, { $answer }
impossible_would_beat_every = *Imposible:* la gente discrepa, y no hay respuesta ni mezcla tan buena.
slice_shows_what_really = Cada sector indica qué hay de verdad.
mist_can_look_like = En la niebla creen ver un { $tag }
story_map_method = El mapa de { $method } en la historia
dot_photo_colour_tagger = Cada punto es una foto, con el color de la respuesta de su etiquetador. Cada región muestra la respuesta del método.
photo_shore_which_mist = Una foto de una orilla en la que la niebla oculta algunas cosas.
you_say_answer = Tú dices { $answer }
this_tagger_says_answer = Este etiquetador dice { $answer }
count_say_answer = *{ $count }* { $count ->
        [one] dice
       *[other] dicen
    } { $answer }
by_whole_answer = Por respuesta
the_joint_distribution = la distribución conjunta
tag_by_tag = Por etiqueta
the_marginals = las marginales
count_do_not = *{ $count }* no
more_than_half_say = Etiquetas con mayoría: { $answer }
your_answer = Tu respuesta:
count_all_called_name = { $count } de { $all } ({ $name })
subset_loss = Pérdida 0/1 de subconjunto
you_match = coincides
you_differ = no coincides
wrong_tags_off = { $wrong } { $wrong ->
        [one] etiqueta
       *[other] etiquetas
    } mal
majority_each_tag = La mayoría por etiqueta:
a_most_common_answer = Una respuesta de las más comunes:
seen_film_by_film = Vistas, película por película: { $answer }
the_commonest_answer = La respuesta más común
commonest_answer_majority = La respuesta más común, y la mayoría
majority_each_film = Lo que gana película a película
all_other_answers = Las demás respuestas
figure_is_one_percent = Cada figura es el 1 % del grupo.
name_people = { $name }: *{ $people }* personas
mist_moving_across_photo = La niebla va pasando por esta foto: *¿qué cosas ves?*
hundred_simulated_taggers_get = Cien etiquetadores simulados le echan un vistazo, y *la niebla no les oculta a todos lo mismo.*
ask_another_tagger = Preguntar a otro
sort_them_by_whole = Agrúpalos *por respuesta completa:* esta niebla oculta las cosas de una en una, así que a la mayoría le falta justo una etiqueta.
the_crowd = El grupo
mixed = Mezclados
sorted = Agrupados
now_sort_same_people = Ahora agrupa a las mismas personas *etiqueta por etiqueta:* cada etiqueta recibe { $votes } votos, aunque solo { $all } personas dieron las tres.
sort_by = Agrupar
we_only_know_what = Solo sabemos lo que dicen los etiquetadores, así que comparamos tu respuesta con las suyas: podemos *contar cada etiqueta* en la que difieres.
or_we_can_count = O podemos *contar respuestas completas:* la tuya está mal a menos que coincidan todas sus etiquetas.
two_counts_choose_different = *Los dos recuentos eligen respuestas distintas,* porque al dar las tres etiquetas te acercas a todos, pero solo coincides exactamente con unos pocos.
answer_to_try = Respuesta para probar
you_could_give_eight = Podrías dar ocho respuestas distintas, y *ninguna es la mejor en ambos recuentos.*
you_can_mix_answers = Como no sabes qué etiquetador te tocará, solo puedes mezclar respuestas, y eso promedia sus errores, así que *la zona gris es imposible.*
mix_two_answers = Mezcla de las dos respuestas
even_best_answer_often = *Hasta la mejor respuesta falla a menudo,* porque una sola respuesta no puede coincidir con etiquetadores que discrepan entre sí.
amount_of_mist = Cantidad de niebla
no_mist = sin niebla
much_mist = mucha niebla
noise_coupling_sets_whether = El *acoplamiento del ruido* decide si la niebla causa los errores de uno en uno o todos a la vez, en cuyo caso ambos recuentos eligen la misma respuesta.
how_the_mist_falls = Cómo cae la niebla
one_thing_at_a_time = −1: de uno en uno
all_at_once = 1: todos a la vez
real_people_can_split = *Con personas reales, los recuentos también pueden elegir respuestas distintas,* aunque en muchos grupos coinciden.
who_was_asked = A quién se preguntó
now_each_tagger_gets = Ahora cada etiquetador recibe una foto distinta, y *las fotos parecidas quedan cerca* en un mapa.
each_thing_appears_one = Cada cosa aparece a un lado de su recta, y el *ángulo de rotación* separa las rectas, de modo que las cosas aparecen juntas en menos fotos.
how_often_things_appear = Cuánto aparecen juntas las cosas
always_together = siempre juntas
often_apart = más separadas
each_tagger_takes_colour = Cada etiquetador toma el color de su respuesta, y *la mayoría falla en una etiqueta,* porque con niebla la gente pasa por alto unas cosas e imagina otras.
two_methods_learn_from = Dos métodos aprenden de estas fotos: uno mira respuestas completas y el otro cada etiqueta, de modo que *cada uno intenta reducir su propio recuento.*
so_before_you_ask = Así que, antes de preguntar qué método es el mejor, *decide cómo vas a contar sus errores.*
take_other_photos = Tomar otras fotos
your_tags = Tus etiquetas
try_playground = Probar en el simulador
go_lessons = Ir a las lecciones
mist_treats_photos_alike = La niebla trata igual a todas las fotos, así que *todas tienen el mismo gráfico, con la misma zona gris.*
count_are_right = *{ $count }* aciertan
count_one_tag_off = *{ $count }* fallan en una etiqueta
their_plot = Gráfico de la foto
on_each_photo_method = En cada foto, lo mejor que logra un método es caer en una estrella, así que *su promedio tampoco entra en la zona gris.*
the_method = El método
method_on_count_photos = Cómo responde { $method } en cada una de { $count } fotos
average = promedio
impossible_on_each_photo = *Imposible* en cada foto y, por tanto, en su promedio.
count_photos = *{ $count }* { $count ->
        [one] foto
       *[other] fotos
    }
count_worse = *{ $count }* peor
