### What can be wrong with a file. Each follows a colon, and has no full stop.

in_place = { $place }: { $problem }
on_line_and_row = línea { $line } (fila { $row }): { $problem }
on_line = línea { $line }: { $problem }
in_worksheet = en su hoja { $name }, { $problem }
not_a_reading = no es una lectura guardada ({ $cause })
later_reading = esta lectura se guardó con una versión posterior
empty = está vacío
not_text = no es texto; guárdalo como CSV en UTF-8
damaged = está dañado o incompleto ({ $cause })
archive = es un paquete de archivos; extráelos primero y luego ábrelos
parquet_compression = sus páginas están comprimidas de un modo que no se puede leer; guárdalo con Snappy, zstd o gzip
only_xml = no hay archivo de datos; un archivo XML solo nombra las etiquetas de un archivo ARFF
second_xml = solo un archivo XML puede nombrar las etiquetas
other_format = no tiene el mismo formato que { $first_file }
labels_not_in_a_table = solo una tabla puede contener las etiquetas de otro archivo, no un ARFF ni un LIBSVM
no_file_for_labels = no queda ningún archivo cuyas etiquetas pueda contener
no_shared_identifier = ninguno de sus valores de { $column } está en { $features }
row_count = tiene { $rows } { $rows ->
        [one] fila
       *[other] filas
    } y { $features } tiene { $expected }, y no comparten ninguna columna de identificadores
labelled_twice = { $identifier } ya tiene sus etiquetas en la línea { $line }
given_twice = { $column } aparece dos veces
no_column_for_label = los datos no tienen columna para la etiqueta { $name }
repeated_column = dos columnas se llaman { $name }
out_of_range = { $column } vale { $cell }, pero debe ser un número dentro de ±1e100
not_a_number = { $column } vale { $cell }, que no es un número; corrígelo o trata la columna como una categoría
no_labels = ninguna columna parece una etiqueta; indica qué columnas contienen las etiquetas o añade el archivo que las tiene
multi_target = el objetivo { $column } tiene { $count } valores ({ $values }), así que los datos son multiobjetivo; una etiqueta solo puede tener dos, como 0 y 1
not_a_label = la etiqueta { $column } vale { $cell }, y falta indicar si eso significa sí o no
not_tags = no se pueden leer etiquetas de { $cell } en { $column }
missing_features = le { $count ->
        [one] falta la columna
       *[other] faltan las columnas
    } de características { $missing }{ $has_extra ->
        [true] , aunque tiene { $extra }
       *[false] { "" }
    }; { $count ->
        [one] añádela o exclúyela
       *[other] añádelas o exclúyelas
    } { $is_to_predict ->
        [true] del entrenamiento
       *[false] de todos los archivos
    }
blank_feature = la columna de características { $column } está en blanco en todas las filas; rellénala o exclúyela en «Revisar o cambiar las columnas»
only_new_values = ningún valor de { $column } se vio en el entrenamiento: tiene { $new }, y el entrenamiento tiene { $known }; escríbelos igual o excluye la columna en «Revisar o cambiar las columnas»
syntax_no_delimiter = no hay comas, puntos y comas ni tabuladores que lo dividan en columnas, y no es JSON, ARFF, LIBSVM ni fastText
syntax_open_quotation = unas comillas abren un valor, y no se cierran
syntax_short_line_before = las filas tienen { $width } celdas, pero la línea { $line }, más arriba, solo tiene una
syntax_row_width = se { $width ->
        [one] esperaba { $width } valor
       *[other] esperaban { $width } valores
    }, pero hay { $found }. La línea { $first_line } tiene { $width }; una celda que contiene un separador necesita comillas
syntax_vector_length = { $column } vale { $cell }, pero su primer vector tiene { $length } { $length ->
        [one] valor
       *[other] valores
    }
syntax_arff_header = se esperaba @relation, @attribute con un nombre y un tipo o, después de estos, @data
syntax_arff_without_data = el archivo termina sin @data
syntax_arff_label_count = indica -C { $count }, pero hay { $attributes } atributos
syntax_arff_brace_among_values = el atributo { $name } tiene una llave entre sus valores
syntax_arff_type = el atributo { $name } debe ser numeric, string, date o valores entre llaves
syntax_arff_other_column = su columna { $column } no está en { $first_file }
syntax_arff_other_type = el atributo { $column } es de otro tipo en { $first_file }
syntax_arff_open_row = una fila dispersa debe terminar en { "}" }
syntax_arff_row_width = se { $width ->
        [one] esperaba { $width } valor
       *[other] esperaban { $width } valores
    }, pero hay { $found }
syntax_arff_entry = una fila dispersa debe contener pares de índice y valor
syntax_arff_index = { $name } no es el índice de un atributo
syntax_arff_date = { $column } vale { $cell }, que no es una fecha como { $pattern }
syntax_arff_undeclared = { $column } vale { $cell }, que no está entre sus valores declarados
syntax_arff_brace_as_value = hay una llave en lugar de { $column }
syntax_arff_open_quote = un signo { $sign } nunca se cierra
syntax_xml = no es XML válido ({ $cause })
syntax_xml_label_without_name = una etiqueta no tiene nombre
syntax_json = no es JSON válido a partir de { $rest }, así que revisa ahí las comas, las comillas y los corchetes
syntax_json_cut_short = no es JSON válido, porque termina antes de cerrar sus corchetes o sus comillas
syntax_json_row = una fila debe ser un objeto con valores con nombre o una lista, no { $name }
syntax_json_tables = contiene varias tablas ({ $names }); indica cuál tiene una fila por elemento
syntax_json_path = no tiene filas en { $name }
syntax_json_row_width = una fila debe tener { $count } { $count ->
        [one] valor
       *[other] valores
    }
syntax_json_column_length = { $column } tiene { $found } { $found ->
        [one] valor
       *[other] valores
    }, y la primera columna, { $length }
syntax_libsvm_index = { $name } no es el número de una etiqueta ni de una característica
syntax_libsvm_feature = { $name } no es una característica como 3:0.5
syntax_libsvm_more_labels = la primera línea permite { $count } { $count ->
        [one] etiqueta
       *[other] etiquetas
    }, pero hay más
syntax_libsvm_more_features = la primera línea permite { $count } { $count ->
        [one] característica
       *[other] características
    }, pero hay más
syntax_libsvm_row_count = declara { $declared } { $declared ->
        [one] fila
       *[other] filas
    }, pero tiene { $found }
syntax_libsvm_other_counts = un archivo tiene más etiquetas o características de las que permite la primera línea de otro
syntax_workbook = no se puede leer como libro de cálculo; puede que esté dañado o que tenga contraseña
syntax_workbook_cells = no se pueden leer las celdas ({ $cause })
array_pickled = es un array de objetos de Python guardado con pickle, y abrirlo podría ejecutar código. Guarda los números con np.save("scores.npy", np.array(list(scores), dtype=float)), y los nombres como np.array(names, dtype=str)
array_structured = no es un array simple de números. Guárdalo con pd.DataFrame(array).to_csv("scores.csv")
array_not_real = no contiene números reales. Guárdalo con np.save("scores.npy", scores.astype(float))
array_damaged = está dañado o incompleto ({ $cause })
array_empty = está vacío
array_too_large = es demasiado grande: { $limit }
array_shape = tiene la forma { $shape }, pero debe ser de filas por etiquetas
limit_bytes = los archivos ocupan más de 100 MB, que es el límite
limit_unpacked_bytes = una vez descomprimido, los archivos ocupan más de 100 MB, que es el límite
limit_table_bytes = escrito como tabla ocupa más de 100 MB, que es el límite
limit_score_file_bytes = ocupa más de 200 MB, que es el límite
limit_scores = hay más de 20 millones de puntuaciones, que es el límite
limit_rows = hay más de 200 000 filas, que es el límite
limit_columns = hay demasiadas columnas: los límites son 20 000 características y 1000 etiquetas
limit_features = hay más de 20 000 características, que es el límite
limit_labels = hay más de 1000 etiquetas, que es el límite
limit_tags = { $column } contiene más de 1000 etiquetas distintas, que es el límite
limit_values = hay más de 50 millones de valores almacenados, que es el límite
scores_array = { $problem }
scores_named_array = su array { $name } { $problem }
scores_py_torch = es un archivo de PyTorch; guárdalo con np.save("scores.npy", scores.detach().float().cpu().numpy())
scores_too_many_arrays = contiene más de { $count } arrays; guarda solo las puntuaciones y las etiquetas verdaderas
scores_no_table = no tiene ningún array de filas por etiquetas; uno de una sola dimensión no es multietiqueta
scores_several_arrays = cualquiera de { $names } podría contener las { $side }; guarda solo uno
scores_not_a_mark = en su array { $array }, el valor de la { $place } es { $value }, pero una etiqueta verdadera debe ser 0, 1, o NaN si se desconoce
scores_not_a_label = el valor de la { $place } es { $value }, pero una etiqueta verdadera debe ser 0 o 1
scores_no_scores = no tiene puntuaciones: una columna de números por etiqueta, o una lista o un diccionario de ellos en cada fila
scores_no_item_column = cada línea tiene la puntuación de una etiqueta, pero no se indica qué columna nombra el elemento
scores_many_answers = contiene muchas respuestas por elemento, y no puntuaciones
scores_no_answers = no tiene respuestas: una lista de listas en cada fila, una columna por respuesta o una línea por respuesta
scores_not_an_answer = { $name } no es una lista de etiquetas
scores_no_poll = ninguna columna contiene lo marcado en una pregunta de 2 a { $count } opciones
scores_no_labels = ninguna columna parece una etiqueta (0 y 1, yes y no) ni una lista de etiquetas
scores_scored_twice = { $name } ya tiene una puntuación para esta fila
scores_nothing = { $column } no tiene nada donde deberían ir las puntuaciones
scores_not_scores = { $column } tiene { $cell } en lugar de puntuaciones
scores_score_count = hay { $found } { $found ->
        [one] puntuación
       *[other] puntuaciones
    }, y la primera fila tiene { $expected }
scores_unnamed_scores = a algunas puntuaciones les falta el nombre de su etiqueta
scores_not_a_number = { $place }: la puntuación es NaN, es infinita, falta o no es un número
scores_unlisted = { $place }: la fila no tiene puntuación para esta etiqueta
scores_only_top_score = tiene una sola puntuación por fila; guarda la de cada etiqueta, como hace un pipeline con top_k=None
scores_no_shared_label = ninguna de sus etiquetas ({ $own }) está en { $truth } ({ $theirs })
scores_repeated_label = dos etiquetas se llaman { $name }
scores_unscored = { $scores } no tiene puntuaciones para { $labels }
scores_unknown_labels = tiene puntuaciones para { $labels }, y en { $truth } no hay ninguna etiqueta así
scores_unordered = sus filas enumeran las etiquetas en órdenes distintos, y { $truth } no da nombre a sus columnas
scores_label_count = tiene { $rows } filas de { $scores } puntuaciones, y { $truth } tiene { $labels } etiquetas{ $are_tags ->
        [true] ; pon a las puntuaciones los nombres de sus etiquetas
       *[false] { "" }
    }
scores_row_count = tiene { $found } filas de { $scores } puntuaciones, { $truth } tiene { $rows } filas, y ningún identificador indica cómo emparejarlas
scores_gap = { $problem }; puede que la línea { $line } de { $file } esté vacía o solo tenga NaN
scores_repeated_identifier = { $again }: el identificador { $identifier } ya está en la { $first }
scores_no_shared_identifier = ninguno de sus valores de { $column }, como { $example }, está en { $truth }
scores_no_fit_by_position = no comparte ningún identificador con { $truth }, y por posición sus puntuaciones no encajan con ninguna etiqueta mejor que el azar; si las filas están en distinto orden, pon un mismo identificador en ambos archivos
scores_too_few_rows = para evaluar una regla hacen falta { $needed } filas con etiquetas verdaderas y puntuaciones, y hay { $found }
