### The questions that a file can raise, and their answers.

training_file = Varios archivos tienen etiquetas. ¿De cuál deben aprender los métodos? Se probarán con los demás.
worksheet = Varias hojas de { $file } podrían contener las filas. ¿Cuál hay que leer?
row_weights = { $file } da más peso a unas filas que a otras, y aquí ningún método puede usar pesos.
total_row = La línea { $line } de { $file } se llama { $name }. ¿Es el total de las demás filas?
decimal_mark = La línea { $line } de { $file } tiene { $cell } en { $column }. ¿{ $is_point ->
        [true] El punto
       *[false] La coma
    } separa miles o decimales?
shape = Hay más de una lectura posible. ¿Cuáles son las etiquetas?
minus_one = Las etiquetas tienen −1 además de 0, en { $names }. ¿−1 significa no, sí o desconocido?
blank_labels = Celdas de etiqueta en blanco: { $count }. ¿Qué significan?
blank_tags = { $are_at_the_end ->
        [true] Filas al final del archivo
       *[false] Filas
    } sin nada en { $columns }: { $rows }. ¿Qué significa eso?
placeholder = { $name } aparece donde podría ir una etiqueta. ¿Qué significa?
tag_with_comma = Las partes de { $name } nunca aparecen por separado. ¿Es una etiqueta con una coma, o son dos?
columns_of_answers = { $names } suelen nombrar las mismas etiquetas. ¿Cada columna contiene las respuestas de una persona?
tied_votes = Algunas etiquetas las dio justo la mitad de quienes respondieron. ¿Se aplican esas etiquetas?
vote = Varias personas respondieron sobre un mismo elemento. ¿Qué votación decide sus etiquetas?
blank_answers = Entre las respuestas hay celdas vacías. ¿Qué significa una celda vacía?
poll_question = Varias columnas podrían contener las opciones marcadas. ¿De qué pregunta se trata?
nothing_ticked = Personas que no marcaron nada: { $count }. ¿Qué significa eso?
only_zeros = Ninguna fila de { $file } tiene etiquetas. ¿Sus ceros son solo de relleno?
one_label_a_row = Tal como se lee el archivo, ninguna línea tiene más de una de las etiquetas { $names }. Eso es raro en los datos multietiqueta. ¿Es correcta esta lectura?
few_items = Tal como se lee el archivo, solo tiene { $rows } { $rows ->
        [one] elemento
       *[other] elementos
    }, pero { $labels } etiquetas. Puede que sus elementos sean las columnas, o que estén en un nivel más profundo. ¿Es correcta esta lectura?
stray_signs = Algunas etiquetas solo difieren de otras por un signo en un extremo: { $names }. Puede que el separador se haya leído mal. ¿Son etiquetas distintas?
joined_labels = Varias etiquetas parecen la unión de otras dos: { $names }. Puede que las etiquetas estén separadas de más de una forma. ¿Hay que separarlas?
verdicts_in_tags = Las etiquetas terminan en una palabra que significa sí o no: { $names }. ¿Indica esa palabra si la etiqueta se aplica? Con cualquier otra palabra, la etiqueta queda como desconocida.
column_of_verdicts = { $column } tiene un sí o un no junto a cada etiqueta. ¿Indica si esa etiqueta se aplica?
numbers_as_labels = Tal como se lee el archivo, sus etiquetas son números que rara vez se repiten: { $names }. Puede que sean mediciones, o que la tabla empiece en otra línea. ¿Es correcta esta lectura?
words_as_tags = Tal como se lee el archivo, cada palabra de { $column } es una etiqueta. Puede que sus celdas sean frases, y que las etiquetas estén en otro sitio. ¿Es correcta esta lectura?
no_label_applies = Tal como se lee el archivo, ninguna fila tiene etiquetas. Puede que otra palabra signifique sí. ¿Es correcta esta lectura?
repeated_labels = Dos etiquetas tienen el mismo nombre: { $names }. Si una es una copia, exclúyela. Puedes hacerlo en «Revisar o cambiar las columnas».
renamed_label = { $file } nunca tiene la etiqueta { $lost }, y es el único que tiene { $new }. Si son la misma etiqueta, escríbela igual en ambos archivos.
new_values = En { $rows } de las { $all } filas de { $file }, { $column } tiene un valor que nunca se vio en el entrenamiento: { $new }. El entrenamiento tiene { $known }. Si son otras formas de escribir lo mismo, corrige el archivo.
other_unit = En { $file }, los valores de { $column } tienen magnitudes de { $low } a { $high }, y en el entrenamiento, de { $least } a { $most }. Si cambia la unidad o el separador de miles, corrige el archivo.
outlier = { $column } vale { $value } en la línea { $line } de { $file }, y todos sus demás valores van de { $low } a { $high }. ¿Es un valor real?
hidden_identifier = Las filas con el mismo valor de { $column } son casi iguales, como las visitas de un mismo paciente. ¿Esa columna nombra los elementos?
leak = { $leak } ¿Se conocerá ese dato cuando predigas filas nuevas?
sheet_of = ¿Qué hoja de { $file } tiene las { $side }?
own_labels = { $scores } tiene sus propias etiquetas, que no son las de { $truth }. ¿Cuáles son las etiquetas verdaderas?
named_as_predictions = A juzgar por su nombre, { $column }, en { $file }, contiene predicciones. Si es así, pon en su lugar las etiquetas verdaderas.
models_own_labels = Las etiquetas de { $file } son justo aquellas cuya puntuación supera ½, incluso cuando es por muy poco. Parecen las predicciones del propio modelo. Si lo son, pon en su lugar las etiquetas verdaderas.
unseen_labels = { $scores } tiene puntuaciones para { $labels }, que no figuran en ninguna fila de { $truth }. ¿Qué son?
order_of_columns = No hay nombres que indiquen de qué etiqueta es cada puntuación. Por su orden, las columnas de { $file } son { $by_order }, pero encajan mejor con las etiquetas verdaderas como { $by_fit }. ¿Qué es lo correcto?
first_column = Las etiquetas son números de columna. ¿Qué número tiene la primera columna?
order_of_rows = Ambos archivos numeran sus filas, pero en distinto orden. ¿Cómo se emparejan las filas?
range_with_place = Las puntuaciones van de { $low } a { $high }, y la primera que no está entre 0 y 1 aparece en la { $place }.
range_of_scores = Las puntuaciones van de { $low } a { $high }.
scale_of_saved_rule = La regla guardada se creó para { $scale }.
scale = ¿Qué son? Un logit de 0 es la probabilidad ½, y las probabilidades se recortan en 0 y en 1. Cualquier otro tipo debe convertirse antes.
mismatch = { $file }: { $problem }.
answer_unknown = Desconocido
answer_count_rows_once = Contar cada fila una vez
answer_sums_up = Sí, excluirla
answer_is_an_item = No, es un elemento
answer_thousands = Miles
answer_decimals = Decimales
answer_no_tags = Sin etiquetas
answer_no_answer = No hubo respuesta
answer_not_labelled_yet = Aún sin etiquetar
answer_ticked_none = Su respuesta es «ninguna»
answer_skipped = Se saltaron la pregunta
answer_no_tag = Ninguna etiqueta
answer_a_tag = Una etiqueta
answer_two_tags = Dos etiquetas
answer_take_majority = Sí, tomar la mayoría
answer_take_all_tags = No, tomar todas las etiquetas
answer_predict_rows = Sí, predecir sus filas
answer_test_on_rows = No, usarlas de prueba
answer_one_label_a_row = Sí, cada fila tiene una etiqueta
answer_read_rightly = Sí, está bien leído
answer_lines_are_one_item = No, las líneas con el mismo valor de { $column } son un elemento
answer_different_labels = Son etiquetas distintas
answer_new_values = Son valores nuevos
answer_same_unit = La unidad es la misma
answer_take_as_missing = No, tratarlo como faltante
answer_is_real = Sí, es real
answer_names_items = Sí, dejar cada elemento en una sola partición
answer_is_a_feature = No, es una característica
answer_leave_out = No, excluirlo
answer_keep = Sí, conservarlo
answer_leave_out_of_test = Excluirlas de la prueba
answer_different_items = Son elementos distintos
answer_other_file = Las del otro archivo
answer_own_labels = Sus propias etiquetas verdaderas
answer_are_true_labels = Son las etiquetas verdaderas
answer_unseen_labels = Etiquetas que ninguna fila tiene
answer_not_labels = No son etiquetas
answer_their_order = Su orden
answer_best_fit = Lo que mejor encaja
answer_alphabetical = Tomarlas en orden alfabético
answer_by_number = Por sus números
answer_by_position = Por posición
answer_pair_labels_by_position = Emparejarlas por posición
answer_pair_rows_by_position = Emparejar las filas por posición
answer_same_order = El orden es el mismo
answer_leave_labels_out = Excluir esas etiquetas
answer_leave_scores_out = Excluir esas puntuaciones
answer_take_as_zero = Tomar esas puntuaciones como 0
majority_each_tag = La mayoría en cada etiqueta
the_commonest_whole_answer = La respuesta completa más común
best_answer_f1 = La mejor respuesta para F1
best_answer_jaccard = La mejor respuesta para Jaccard
logits = Logits
percentages = Porcentajes
log_probabilities = Log-probabilidades
answer_split_them = Separarlas
