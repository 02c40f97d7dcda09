### Why something could not be loaded or computed. Most of these follow a colon.

worker_answer_was_unreadable = la respuesta del proceso de cálculo era ilegible
worker_crashed_cause_been = Un proceso de cálculo falló ({ $cause }) y se ha reiniciado.
crashed_worker_twice_perhaps = hizo fallar dos veces el proceso de cálculo, quizá por falta de memoria
worker_does_computing_could = No se pudo cargar el proceso que hace los cálculos ({ $cause }).
was_ended_from_outside = se interrumpió desde fuera
it_did_not_start = no se inició
from_another_release_reload = es de otra versión; recarga la página
unknown_error = error desconocido
a_file_came_damaged = un archivo llegó dañado
could_not_loaded_cause = No se pudo cargar esto ({ $cause }). Comprueba la conexión. Si el sitio se ha actualizado, recarga la página: tus ajustes están en su enlace.
empty = no hay { $what }
too_large = necesitaría { $found } { $what }, y el límite es { $limit }
too_many_labels = admite como máximo { $limit } etiquetas, y hay { $found }
too_few_rows = la prueba necesita { $needed } filas etiquetadas
learns_only_from_rows = solo aprende de filas con todas las etiquetas conocidas, y no hay ninguna
not_saved = no es un archivo de { $what }
damaged = el archivo de { $what } está dañado o incompleto
later_version = el archivo de { $what } es de la versión { $version }, y aquí solo se conoce la versión { $known }
model_part_release_does = el modelo tiene una parte que esta versión no conoce
no_column = las filas no tienen la columna «{ $name }»
only_files_to_predict = todos los archivos están marcados para predecir; marca uno como archivo de entrenamiento
no_labelled_rows = todas las filas tienen etiquetas desconocidas, así que no hay de qué aprender; ábrelo junto con un archivo etiquetado para que se predigan sus filas
no_features = no hay características de las que aprender, así que solo se pueden estudiar las etiquetas
one_row = solo una fila tiene etiquetas
few_test_rows = hay menos de cinco filas de prueba
few_complete_rows = hay muy pocas filas con todas las etiquetas conocidas
no_text = ninguna columna se lee como texto
no_probabilities = { $method } no da probabilidades con las que una regla pueda decidir
rule_damaged = la regla está dañada ({ $cause })
rule_label_count = la regla tiene { $rule } { $rule ->
        [one] etiqueta
       *[other] etiquetas
    }, y las puntuaciones, { $scores }
rule_other_label = «{ $name }» no es una etiqueta común a la regla y a las puntuaciones
rule_fitted_to_these_rows = se ajustó a estas mismas filas, lo que la haría parecer mejor de lo que es
