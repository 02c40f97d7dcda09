### What the app says about each method, by its id. `short_name` stands on charts, `cost` is for m labels, and `limits`
### may be left out. `story` says why the method wins or loses in its showcase, which is in src/words/methods.rs.

br =
    .name = Relevancia binaria
    .short_name = BR
    .idea = Entrena un clasificador por etiqueta.
    .cost = m modelos binarios.
    .source = §6.1 del artículo.
    .story = Aquí los errores son independientes y hay pocas fotos, así que es mejor aprender cada etiqueta por separado.

sbr =
    .name = Apilamiento
    .short_name = SBR
    .idea = Estima todas las etiquetas y luego corrige cada estimación con las demás.
    .cost = 2m modelos binarios.
    .source = Godbole y Sarawagi, 2004; §6.2.
    .story = Las diez etiquetas son copias ruidosas de una sola, así que cada estimación ayuda a corregir las demás.

cc =
    .name = Cadena de clasificadores
    .short_name = CC
    .idea = Decide una etiqueta tras otra, y cada decisión ve las anteriores.
    .cost = m modelos binarios.
    .limits = Con más de 12 etiquetas, sus probabilidades se obtienen por muestreo; sus predicciones, no.
    .source = Read et al., 2009; §6.3.
    .story = Ambos mapas usan la misma cadena. Al tomar la opción más probable en cada eslabón, se escapa la respuesta completa más probable.

pcc =
    .name = Cadena probabilística
    .short_name = PCC
    .idea = Busca la mejor respuesta completa por todos los caminos de una cadena.
    .cost = m modelos binarios, y una búsqueda entre los conjuntos de etiquetas por cada predicción.
    .limits = Con más de 12 etiquetas, o de 7 para Jaccard, aproxima y así lo indica.
    .source = Dembczyński, Cheng y Hüllermeier, 2010; §6.3.
    .story = Ambos mapas usan la misma cadena. Una vez multiplicadas sus probabilidades, puede apuntar a cualquier pérdida.

ecc =
    .name = Ensamble de cadenas
    .short_name = ECC
    .idea = Varias cadenas en órdenes aleatorios votan cada etiqueta.
    .cost = m modelos binarios por cadena.
    .source = Read et al., 2009; §6.3.
    .story = La votación lleva las cadenas de vuelta hacia el valor más probable de cada etiqueta.

rakel =
    .name = RAKEL
    .short_name = RAKEL
    .idea = Aprende respuestas completas para grupos pequeños de etiquetas, y los grupos votan.
    .cost = Un conjunto potencia por grupo.
    .limits = Como máximo 1000 conjuntos de etiquetas distintos por grupo.
    .source = Tsoumakas y Vlahavas, 2007; §6.3.
    .story = Un grupo grande puede ver que siempre hay una etiqueta mal. Con grupos más pequeños, RAKEL se acerca a la relevancia binaria.

lp =
    .name = Conjunto potencia
    .short_name = LP
    .idea = Trata cada respuesta completa como una clase, y elige una clase.
    .cost = Una regresión logística por cada par de conjuntos de etiquetas vistos, o un solo modelo de otro clasificador base.
    .limits = Como máximo 1000 conjuntos de etiquetas distintos en el entrenamiento.
    .source = Tsoumakas y Katakis, 2007; §6.3.
    .story = Cada etiquetador falla en exactamente una etiqueta, y eso solo lo capta un método que aprenda respuestas completas.

lp-softmax =
    .name = Conjunto potencia (softmax)
    .short_name = LP softmax
    .idea = Da a cada respuesta completa su propia probabilidad.
    .cost = Un modelo con una clase por cada conjunto de etiquetas visto.
    .limits = Como máximo 1000 conjuntos de etiquetas distintos en el entrenamiento.
    .source = §6.3 del artículo.
    .story = Como tiene probabilidades, este conjunto potencia también puede apuntar a la pérdida de Hamming.

cw =
    .name = Curds and whey
    .short_name = C&W
    .idea = Contrae las mezclas de etiquetas que las características predicen mal.
    .cost = Mínimos cuadrados y dos problemas de valores propios de m × m.
    .limits = Como máximo 1000 etiquetas. Las filas y las características no pueden pasar ambas de 3000.
    .source = Breiman y Friedman, 1997; §6.2.
    .story = Con solo diez fotos, la contracción supera a los mínimos cuadrados ordinarios, que son RRR con rango completo.

rrr =
    .name = Regresión de rango reducido
    .short_name = RRR
    .idea = Conserva solo las mezclas de etiquetas que las características predicen mejor.
    .cost = Mínimos cuadrados y dos problemas de valores propios de m × m.
    .limits = Como máximo 1000 etiquetas. Las filas y las características no pueden pasar ambas de 3000.
    .source = Izenman, 1975; §6.2.
    .story = Con rango uno, todas las etiquetas deben compartir una dirección, y aquí de verdad la comparten. Aquí FICYREG se reduce a mínimos cuadrados ordinarios.

ficyreg =
    .name = FICYREG
    .short_name = FICYREG
    .idea = Contrae igual que curds and whey, pero solo si hay muchas características.
    .cost = Mínimos cuadrados y dos problemas de valores propios de m × m.
    .limits = Con m + 1 características o menos, como en el simulador, se reduce a mínimos cuadrados ordinarios. Tiene los mismos límites de tamaño que curds and whey.
    .source = van der Merwe y Zidek, 1980; §6.2.
    .story = Con menos características que etiquetas no contrae nada, mientras que curds and whey sí.

kde =
    .name = Estimación de dependencia kernel
    .short_name = KDE
    .idea = Convierte las respuestas completas en puntos, y aprende a predecirlos.
    .cost = Un problema de valores propios sobre los conjuntos de etiquetas vistos, y una regresión por componente.
    .limits = Como máximo 1000 conjuntos de etiquetas distintos, y los tamaños de curds and whey.
    .source = Weston et al., 2002; §6.2.
    .story = Su kernel premia acertar la respuesta completa, lo que lo acerca a la respuesta más común.

plst =
    .name = Espacio principal de etiquetas
    .short_name = PLST
    .idea = Aprende solo las direcciones principales en las que varían las respuestas.
    .cost = Un problema de valores propios de m × m, y una regresión por componente.
    .limits = Como máximo 1000 etiquetas. Las filas y las características no pueden pasar ambas de 3000.
    .source = Tai y Lin, 2010; §6.2.
    .story = Una sola dirección no puede describir etiquetas cuyas fronteras tienen orientaciones distintas.

cs =
    .name = Muestreo compresivo
    .short_name = CS
    .idea = Aprende unas pocas mezclas aleatorias de las etiquetas, y con ellas recupera las etiquetas.
    .cost = Una regresión por proyección, y una búsqueda voraz por predicción.
    .limits = Como máximo 1000 etiquetas. Las filas y las características no pueden pasar ambas de 3000.
    .source = Hsu et al., 2009; §6.2.
    .story = Aquí se aplica la mitad de las etiquetas, y solo se pueden recuperar las respuestas que tienen pocas.

copula =
    .name = Cópula gaussiana
    .short_name = Cópula
    .idea = Aprende cada etiqueta por separado, y luego las enlaza por sus correlaciones.
    .cost = m modelos binarios, una correlación por cada par de etiquetas y una integral por predicción.
    .limits = Como máximo 14 etiquetas. Con más de 3, su tabla es aproximada, y así lo indica.
    .source = Se propone en §4.3, pero allí no se prueba.
    .story = Da a cada etiqueta la misma probabilidad que la relevancia binaria, así que son solo las correlaciones las que encuentran las respuestas más probables.

crf =
    .name = Campo aleatorio condicional
    .short_name = CRF
    .idea = Puntúa una respuesta completa por sus etiquetas y por cada par de ellas.
    .cost = Un modelo. El entrenamiento y la predicción recorren todos los conjuntos de etiquetas en cada fila.
    .limits = Como máximo 14 etiquetas, y 32 millones de filas × conjuntos de etiquetas posibles.
    .source = Ghamrawi y McCallum, 2005; §6.4.
    .story = Basta un peso por cada par de etiquetas para aprender que los errores llegan de uno en uno.

ssvm =
    .name = SVM estructurada
    .short_name = SSVM
    .idea = Hace que la respuesta verdadera puntúe más que cada respuesta errónea, con la pérdida de esta como margen.
    .cost = Un modelo. El entrenamiento y la predicción recorren todos los conjuntos de etiquetas en cada fila.
    .limits = Como máximo 14 etiquetas, y 32 millones de filas × conjuntos de etiquetas posibles.
    .source = Tsochantaridis et al., 2005; §6.4.
    .story = Apunta a la pérdida 0/1 de subconjunto sin usar probabilidades. Si le pones como objetivo la pérdida de Hamming, apunta a esa.

clr =
    .name = Ranking calibrado
    .short_name = CLR
    .idea = Compara las etiquetas por pares, y aprende dónde cortar su orden.
    .cost = Un modelo binario por etiqueta y por cada par de etiquetas.
    .limits = Como máximo 1000 etiquetas, y 20 millones de pares × características.
    .source = Fürnkranz et al., 2008; §6.4.
    .story = Comparar las etiquetas por pares da un orden completo, mientras que una respuesta solo las divide en dos grupos.

rank-svm =
    .name = Rank-SVM
    .short_name = Rank-SVM
    .idea = Puntúa las etiquetas verdaderas por encima de las demás, con un margen.
    .cost = Un modelo lineal, con una restricción por cada par de etiqueta relevante e irrelevante de cada fila.
    .limits = De 2 a 1000 etiquetas, y 20 millones de restricciones. No aprende nada de las filas en las que todas las etiquetas valen lo mismo. Convierte en densas las características dispersas, hasta 50 millones de valores.
    .source = Elisseeff y Weston, 2002; §6.4.
    .story = Con etiquetas idénticas no hay nada que ordenar, así que aprende su punto de corte del ruido.

boostexter =
    .name = BoosTexter
    .short_name = BoosTexter
    .idea = Suma muchas reglas de una sola pregunta, que todas las etiquetas comparten.
    .cost = Una pasada por todas las características y etiquetas en cada ronda.
    .limits = Como máximo 10 millones de filas × etiquetas.
    .source = Schapire y Singer, 2000; §6.4.
    .story = Las reglas de una sola pregunta no pueden trazar XOR. La relevancia binaria sí puede, con reglas que hacen varias preguntas.

net-sigmoid =
    .name = Red sigmoide
    .short_name = Red sigmoide
    .idea = Una sola red da a cada etiqueta su propia probabilidad.
    .cost = Una red, que ve todas las filas en cada época.
    .limits = Como máximo 10 millones de pesos.
    .source = Entropía cruzada binaria; el razonamiento de §6.2.
    .story = Las dos redes solo difieren en la cabeza. Las sigmoides aprenden la probabilidad de cada etiqueta, así que buscan fallar en el menor número de etiquetas.

net-softmax =
    .name = Red softmax
    .short_name = Red softmax
    .idea = Una sola red hace que las etiquetas compitan por una única probabilidad.
    .cost = Una red, que ve todas las filas en cada época.
    .limits = Como máximo 10 millones de pesos.
    .source = La cabeza habitual cuando hay una clase por fila.
    .story = Sus probabilidades suman 1, así que como mucho una etiqueta supera ½, y a menudo ninguna.

net-sets =
    .name = Red de conjuntos
    .short_name = Red conj.
    .idea = Una sola red da a cada respuesta completa su propia probabilidad.
    .cost = Una red, que ve todas las filas en cada época.
    .limits = Como máximo 1000 conjuntos de etiquetas distintos, y 10 millones de pesos.
    .source = El conjunto potencia de etiquetas de §6.3, como cabeza.
    .story = Las dos redes solo difieren en la cabeza. Solo esta cabeza puede aprender que los errores llegan de uno en uno.

mlknn =
    .name = ML-kNN
    .short_name = ML-kNN
    .idea = Cuenta cada etiqueta entre las fotos más cercanas, y luego aplica la regla de Bayes.
    .cost = La distancia a todas las filas de entrenamiento, por cada fila y cada predicción.
    .limits = Como máximo 30 000 filas de entrenamiento.
    .source = Zhang y Zhou, 2007.
    .story = Los vecinos pueden seguir cualquier forma, incluso XOR, y las rectas de la relevancia binaria no.

adaboost-lc =
    .name = AdaBoost.LC
    .short_name = AdaBoost.LC
    .idea = Suma reglas de una sola pregunta para acertar grupos enteros de etiquetas.
    .cost = Una pasada por todas las características, etiquetas y grupos en cada ronda.
    .limits = Como máximo 200 etiquetas, y 10 millones de filas × etiquetas.
    .source = Amit, Dekel y Singer, 2007; §6.4.
    .story = Con un solo grupo de todas las etiquetas, apunta a la pérdida 0/1 de subconjunto. Pero se entrena con una cota suave de esa pérdida, a la que aquí se le escapan las respuestas más comunes.

m3l =
    .name = M3L
    .short_name = M3L
    .idea = Entrena una SVM por etiqueta, y da pesos parecidos a las etiquetas parecidas.
    .cost = Un modelo lineal, con una restricción por cada fila y etiqueta.
    .limits = Como máximo 200 etiquetas, y 20 millones de etiquetas × (filas + características).
    .source = Hariharan et al., 2010; §6.4.
    .story = Las diez etiquetas son copias ruidosas de una sola, así que conviene acercar sus pesos.

morp =
    .name = Proyección multisalida
    .short_name = MORP
    .idea = Reduce las características a las pocas direcciones que todas las etiquetas necesitan.
    .cost = Dos problemas de valores propios sobre las características, y una regresión por proyección.
    .limits = Como máximo 1000 etiquetas. Las filas y las características no pueden pasar ambas de 1000.
    .source = Yu et al., 2006; §6.2.
    .story = Todas las etiquetas dependen de una sola dirección, y juntas la encuentran.

log-linear-ranking =
    .name = Ranking log-lineal
    .short_name = Log-lineal
    .idea = Hace probable que cada etiqueta verdadera quede por encima de las demás.
    .cost = Un modelo lineal, con un término por cada par de etiqueta relevante e irrelevante de cada fila.
    .limits = De 2 a 1000 etiquetas, y 20 millones de esos términos. No aprende ningún orden de las filas en las que todas las etiquetas valen lo mismo.
    .source = Dekel, Manning y Singer, 2004; §6.4.
    .story = Con pocas fotos, sus puntuaciones suaves ordenan las etiquetas mejor que los escalones de BoosTexter.

blend =
    .name = Híbrido CRF–SVM
    .short_name = Híbrido
    .idea = Está a medio camino entre el campo aleatorio y la SVM estructurada.
    .cost = Un modelo. El entrenamiento y la predicción recorren todos los conjuntos de etiquetas en cada fila.
    .limits = Como máximo 14 etiquetas, y 32 millones de filas × conjuntos de etiquetas posibles.
    .source = Pletscher, Ong y Buhmann, 2010; §6.4.
    .story = Su margen atrae su respuesta hacia la mejor para la pérdida de Hamming. Con el margen en 0, esa atracción desaparece.
