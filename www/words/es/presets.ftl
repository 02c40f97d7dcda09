### The distributions that the Losses page offers. `$tag1` stands for the first label's name.

greedy-miss =
    .name = La cadena voraz falla
    .note = La mayoría de los etiquetadores dice { $tag1 }, pero la respuesta completa más probable no incluye esa etiqueta.

rakel-ties =
    .name = RAKEL con empates
    .note = En dos pares de etiquetas empatan las combinaciones más comunes, y la votación depende de cuál se tome.

marginals-a =
    .name = Marginales iguales A
    .note = Cada etiqueta tiene la misma proporción que en la tabla B, pero la pérdida de ranking normalizada prefiere otros órdenes.

marginals-b =
    .name = Marginales iguales B
    .note = Cada etiqueta tiene la misma proporción que en la tabla A, pero la pérdida de ranking normalizada prefiere otros órdenes.

mode =
    .name = Moda contra marginales
    .note = La respuesta más probable es solo { $tag2 }, pero la mayoría de los etiquetadores omite { $tag2 } y dice { $tag1 }.

four-losses =
    .name = Las cuatro pérdidas difieren
    .note = Las pérdidas de Hamming, 0/1 de subconjunto, F1 y de Jaccard eligen cada una una respuesta distinta.

independent =
    .name = Etiquetas independientes
    .note = Ninguna respuesta reúne a más de la mitad de los etiquetadores, pero las etiquetas son independientes, así que ambos recuentos coinciden.

proposition-1 =
    .name = Contra la proposición 1
    .note = P(111) es el producto de las marginales, como en la fórmula del artículo, aunque { $tag2 } siempre va con { $tag1 }.

half =
    .name = Una moda de justo ½
    .note = La mitad no basta para la proposición 2, porque responder solo { $tag1 } también es óptimo en etiquetas, aunque nadie lo dice.

nobody =
    .name = Una respuesta que nadie da
    .note = Etiqueta por etiqueta, la mejor respuesta es solo { $tag1 }, y ningún etiquetador la da.

input-a =
    .name = Entrada A
    .note = Las etiquetas son iguales.

input-b =
    .name = Entrada B
    .note = Las etiquetas son opuestas.
