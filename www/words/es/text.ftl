### The Text page.

no_intent = sin intención
wrongly = por error
misses = omite
messages_could_not_loaded = No se pudieron cargar los mensajes: { $reason }.
real_messages_bank_could = No se pudieron cargar los mensajes reales a un banco, así que esta es una pequeña muestra nuestra. La escribió y la etiquetó un modelo de lenguaje.
these_messages_our_own = Estos mensajes son una muestra nuestra. Los escribió y los etiquetó un modelo, y no los envió ningún cliente.
messages_bank_from_nlu = Los mensajes a un banco proceden de NLU++, y los escribió y etiquetó el equipo de sus autores (Casanueva, Vulić, Spithourakis y Budzianowski, PolyAI, 2022). Se usan con licencia { $licence } y con { $changes }.
small_changes = pequeños cambios
there_no_answer_yet = Aún no hay respuesta.
method_finds_count_intents = El método encuentra { $count } { $count ->
        [one] intención
       *[other] intenciones
    }.
methods_agree_count_intents = Los métodos coinciden en { $count } { $count ->
        [one] intención
       *[other] intenciones
    }.
methods_give_different_answers = Los métodos dan { $count } respuestas distintas.
longer_bar_means_surer = Cuanto más larga es la barra, más seguro está el método, y una marca señala su respuesta. Un método que elige una respuesta completa puede marcar una intención que no llega al 50 %.
any_intent = cualquier intención
given_labels = Etiquetas dadas
where_do_two_methods = ¿Dónde discrepan dos métodos?
dispute_pickers = { $first } y { $second } en { $intent }
first_method = Primer método
second_method = Segundo método
intent = Intención
intent_too_many_one = ✗ es una intención que sobra. Una tachada es una que se omitió.
first_end_all = { $first } a { $end } de { $all }
they_disagree_no_such = No discrepan en ningún mensaje de prueba así.
they_disagree_one_test = Discrepan en un mensaje de prueba.
they_disagree_count_test = Discrepan en { $count } mensajes de prueba. En ellos, { $first } falla en { $wrong } { $wrong ->
        [one] intención
       *[other] intenciones
    } y acierta { $right } { $right ->
        [one] respuesta completa
       *[other] respuestas completas
    }. { $second } falla en { $other_wrong } { $other_wrong ->
        [one] intención
       *[other] intenciones
    } y acierta { $other_right } { $other_right ->
        [one] respuesta completa
       *[other] respuestas completas
    }.
put_box = Ponerlo en el cuadro
a_new_set = un conjunto nuevo
both_losses_call_tie = Para ambas pérdidas es un empate: cada uno falla en { $first }.
both_losses_prefer_better = Ambas pérdidas prefieren { $better }, que acierta del todo.
hamming_loss_prefers_better = La pérdida de Hamming prefiere { $better }, que falla en { $fewer } frente a { $more }. Para la pérdida 0/1 de subconjunto es un empate: ninguno acierta del todo.
each_number_what_word = Cada número es lo que la palabra añade al logaritmo de los odds de la intención: la cifra del modelo con la palabra menos la cifra sin ella. Una palabra con +0,7 duplica los odds, y una con −0,7 los reduce a la mitad. Casi todas las intenciones parten de odds muy desfavorables.
no_word_two_letters = No tiene ninguna palabra de dos letras o más, así que los métodos se guían por la frecuencia de cada intención.
no_training_message_any = Ningún mensaje de entrenamiento tiene estas palabras, así que los métodos se guían por la frecuencia de cada intención.
examples_are_in_english = Los mensajes de entrenamiento están en inglés y no tienen ninguna de estas palabras, así que los métodos se guían por lo frecuente que es cada intención.
no_training_message_words = Ningún mensaje de entrenamiento tiene las palabras con subrayado ondulado, así que no cuentan.
tap_intent_see_which = Toca una intención para ver qué palabras la apoyaron.
never_seen_in_training = Nunca vista en el entrenamiento
no_word = ninguna palabra
for_word = A favor
against = En contra
words_for_and_against = Palabras a favor y en contra
according_to = { $is_own ->
        [true] *{ $intent }*, según { $explainer }
       *[false] *{ $intent }*, según { $explainer }, porque { $method } no tiene probabilidades
    }
the_words_numbers = los números de las palabras
file_larger_than_5 = { $file } ocupa más de 5 MB. La página Datos predice listas más largas
could_not_be_read = no se pudo leer { $file }
messages_being_tagged = Se están etiquetando los mensajes…
tagged_messages = Mensajes etiquetados
by_tagged_count_messages = { $by } ha etiquetado { $count } { $count ->
        [one] mensaje
       *[other] mensajes
    }.
download_tagged_messages = Descargar mensajes etiquetados
can_tag_whole_list = ¿Puede etiquetar una lista entera?
give_text_file_with = Abre un archivo de texto con un mensaje por línea. Los etiqueta el primero de los métodos elegidos.
messages_to_tag = Mensajes por etiquetar
choose_a_file = Elige un archivo
message_intents = El mensaje y sus intenciones
what_does_message_ask = ¿Qué pide este mensaje?
your_message = Tu mensaje
length_characters_limit = Tiene { $length } caracteres, y el límite es { $limit }.
try_another_example = Probar otro ejemplo
what_does_each_method = ¿Qué responde cada método?
intents = Intenciones
intent_under_50_there = Si aparece una intención con menos del 50 %, es porque su método elige el conjunto como un todo.
these_files_cannot_used = Estos archivos no se pueden usar aquí: { $reason }. Cambia la función de cada columna en «Revisar o cambiar las columnas», o abre un archivo de mensajes que los sustituya aquí y en la página Datos.
a_file_of_messages = Un archivo de mensajes
testing_whether_words_explain = Comprobando si las palabras lo explican…
test_given_words_missing = Falta la prueba condicionada a las palabras. { $missing }
nor_does_any_once = Tampoco ocurre con ninguno una vez conocidas las palabras.
once_words_known_holds = Una vez conocidas las palabras, eso se cumple en { $staying } de ellos.
once_words_known_holds_staying = Una vez conocidas las palabras, eso se cumple en { $staying } de ellos, y en { $new } más.
over_all_messages = En todos los mensajes
given_the_words = Dadas las palabras
over_all_messages_overall = En el total de los mensajes, las intenciones van juntas o se evitan en { $overall } de { $all } pares. { $afterwards }
dependent_intents = Intenciones dependientes
all_dependent_pairs = Todos los pares dependientes
numbers_correlations_only_dependence = Los números son correlaciones. Solo la dependencia que queda dadas las palabras puede hacer que difieran las dos mejores respuestas. Un modelo que no capta el significado de una palabra puede aparentarla.
only_commonest_intents_tested = Solo se analizan las { $count } intenciones más comunes.
which_intents_go_together = ¿Qué intenciones van juntas?
varies = varía
together = juntas
apart = separadas
new_sets = Cuántas respuestas completas son correctas entre los mensajes de prueba cuyo conjunto de intenciones no está en ningún mensaje de entrenamiento.
new_sets_right = Conj. nuevos bien
which_method_is_best = ¿Qué método es el mejor?
methods_tested_messages_none = Los métodos se prueban con { $count } mensajes que ninguno ha visto. Menos es mejor.
share_test_messages_new = *En { $share } de los mensajes de prueba, el conjunto de intenciones es nuevo*: no es ninguno de los { $sets } del entrenamiento. Un conjunto potencia elige entre esos, así que falla en todos estos mensajes. Los métodos que van intención por intención pueden formar conjuntos nuevos.
can_one_model_two = ¿Puede un modelo tener dos mejores respuestas?
needs_method_weighs_whole = Hace falta un método que valore conjuntos completos y apunte a la pérdida 0/1 de subconjunto. Elige, por ejemplo, la cadena probabilística, el conjunto potencia con softmax o la red de conjuntos.
message_two_agree = Para este mensaje, las dos coinciden.
no_chance = una probabilidad nula
a_chance_of_share = una probabilidad de { $share }
they_differ_intent_by = *Difieren.* Intención por intención, la respuesta es { $answer } pero tiene { $its_chance } de ser exacta. El conjunto más probable tiene { $chance }.
intent_by_intent = Intención por intención
taking_each_intent_above = Tomar cada intención que supera el 50 % es lo que falla en menos intenciones.
likeliest_intents = Intenciones más probables
as_a_whole = Como un todo
taking_likeliest_whole_answer = Tomar la respuesta completa más probable es lo que falla en menos respuestas.
likeliest_sets = Conjuntos más probables
looking_test_messages_which = Buscando mensajes de prueba en los que difieran…
show_the_next = Ver el siguiente
show_one_where_they = Ver uno en el que difieren
number_count_message_labelled = { $number } de { $count }: { $message } está etiquetado como { $intents }
they_differ_count_all = Difieren en { $count } de los { $all } mensajes de prueba.
methods_learned_intents_here = Aquí los métodos han aprendido { $intents } intenciones, a partir de { $messages } mensajes con { $words } palabras distintas.
bank_sorts_messages_by = Un banco clasifica los mensajes por intención, y un mensaje puede tener varias.
your_labels_called_intents = Aquí tus etiquetas se llaman intenciones, y solo se usa tu texto.
go_back_your_files = Vuelve a tus archivos
use_your_own_messages = Usa tus propios mensajes
try_every_column_data = Prueba todas las columnas en la página Datos
where_do_messages_come = ¿De dónde salen los mensajes?
what_you_type_stays = Lo que escribes se queda en tu navegador.
next_or_bring_scores = { $next } o trae { $scores }.
your_model_scores = las puntuaciones de tu modelo
your_own_messages = Tus propios mensajes
opening_the_messages = Abriendo los mensajes…
bring_your_own_messages = Trae tus propios mensajes
any_file_data_page = Sirve cualquier archivo que lea la página Datos, si tiene una columna de texto y algunas etiquetas. Nunca sale de tu navegador.
analyse_these_messages_data = Analizar estos mensajes en la página Datos
tagger_one_file_with = Un etiquetador es un archivo con el modelo entrenado, sus palabras, sus intenciones y su regla. Se puede ejecutar en la página Datos, en Python, en JavaScript y en Rust.
method_to_take_home = Método para llevarte
it_is_being_trained = Se está entrenando…
