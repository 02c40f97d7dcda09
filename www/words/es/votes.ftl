### The ways to one answer from many, by their ids. `phrase` stands in a sentence. The last two are the
### recorded language model's rivals.

first-answer =
    .name = Primera respuesta
    .phrase = la primera respuesta
    .means = Esta línea base toma la primera respuesta de cada elemento e ignora las demás.

vote-by-tag =
    .short_name = por etiqueta
    .name = Votación por etiqueta
    .phrase = la votación por etiqueta
    .means = Toma cada etiqueta que figura en más de la mitad de las respuestas. Es lo que falla en menos etiquetas.

vote-by-set =
    .short_name = por respuesta
    .name = Votación por respuesta
    .phrase = la votación por respuesta completa
    .means = Toma la respuesta completa más común. Es lo que falla en menos respuestas.

vote-for-f1 =
    .short_name = para F1
    .name = Votación para F1
    .phrase = la votación para F1
    .means = Toma el conjunto de etiquetas con el mayor F1 medio frente a las respuestas.

vote-for-jaccard =
    .short_name = para Jaccard
    .name = Votación para Jaccard
    .phrase = la votación para Jaccard
    .means = Toma el conjunto de etiquetas con la menor pérdida de Jaccard media frente a las respuestas.

greedy =
    .name = Decodificación voraz
    .phrase = la decodificación voraz
    .means = El modelo de lenguaje escribe cada vez la siguiente etiqueta más probable, como hace una cadena de clasificadores.

sigmoids =
    .name = Cabeza sigmoide
    .phrase = la cabeza sigmoide
    .means = El mismo codificador preentrenado se afina con una sigmoide por etiqueta, y toma las etiquetas que superan ½.
