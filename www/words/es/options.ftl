### The label and the help of each option of a method, by its key, and the help of the settings that pages share.

target_help = Los métodos que estiman la probabilidad de cada conjunto de etiquetas predicen lo mejor para esta pérdida, y la SVM estructurada se entrena para ella. Los demás la ignoran.
protocol_help = «Automático» adapta los valores predeterminados a los datos: las palabras no se estandarizan, el ridge sigue su escala y las etiquetas raras siguen al alcance. El protocolo del artículo trata todos los datos por igual.
base_help = Es el modelo que un método entrena para cada uno de sus problemas más simples. Los métodos con modelo propio lo ignoran.
ridge_help = Es la penalización de los pesos grandes en la regresión logística, las SVM y los demás modelos lineales. Cuanto mayor es, más planas son las probabilidades. «Automático» es 1, o menos con palabras. Al optimizarla se elige un valor para cada modelo, como en el artículo. C&W, RRR y FICYREG solo la usan con palabras, o con tantas características como puntos.
names_help = Escribe tus propios nombres para las etiquetas, separados por comas. Se guardan en el enlace y no cambian ningún resultado. Las cosas que sabemos dibujar, como gato, casa o auto, reciben su dibujo.

kernel =
    .label = Kernel
    .help = Una SVM lineal traza rectas. Con el kernel radial (RBF) traza curvas suaves.

class_weight =
    .label = Pesos de las clases
    .help = «Equilibrados» hace que las pocas filas que tienen una etiqueta cuenten tanto como todas las que no la tienen, así que la etiqueta se predice más a menudo. «Automático» solo lo hace con fragmentos de palabras, donde, de lo contrario, los modelos son demasiado tímidos.

trees =
    .label = Árboles
    .help = Indica cuántos árboles votan en cada bosque. Con más árboles es más estable, y más lento.

rules =
    .label = Reglas
    .help = Indica cuántas cajas suma cada ensamble de reglas. Al optimizarlo se elige un número para cada ensamble, como en el artículo; un número fijo es mucho más rápido.

neighbours =
    .label = Vecinos
    .help = Indica cuántos de los puntos de entrenamiento más cercanos votan. Con uno se sigue cada etiqueta ruidosa; con más, el ruido se suaviza.

margin =
    .label = De CRF a SVM
    .help = En 0, el híbrido es el campo aleatorio y predice su conjunto más probable. En 1 es la SVM estructurada.

rounds =
    .label = Rondas de boosting
    .help = Indica cuántos tocones suman BoosTexter y AdaBoost.LC. Un tocón pregunta si una característica supera un umbral.

order =
    .label = Orden de la cadena
    .help = Es el orden en que una sola cadena recorre las etiquetas.

beam =
    .label = Ancho de búsqueda
    .help = Con más de 12 etiquetas, indica cuántos conjuntos parciales de cada longitud sigue explorando la cadena probabilística. Un resultado se marca con ≈ si eso acortó la búsqueda.

chains =
    .label = Cadenas del ensamble
    .help = Indica cuántas cadenas votan en el ensamble.

components =
    .label = Componentes
    .help = Indica cuántas combinaciones aprenden RRR, PLST, KDE y MORP. «Automático» conserva las mínimas que recogen el 90 % de lo que hay que explicar, que con pocas etiquetas pueden ser todas.

projections =
    .label = Proyecciones aleatorias
    .help = Indica cuántas mezclas aleatorias de las etiquetas aprende el muestreo compresivo, como máximo una por etiqueta. «Automático» toma más cuantas más etiquetas son relevantes a la vez, así que aquí no comprime nada.

cover =
    .label = Etiquetas por grupo
    .help = AdaBoost.LC paga por cada grupo de etiquetas con algún error. Los grupos de una dan la pérdida de Hamming, y un grupo de todas da la pérdida 0/1 de subconjunto.

label_weight =
    .label = Peso de las etiquetas
    .help = Indica si las proyecciones de MORP deben conservar lo que hay en las características (0) o lo que predice las etiquetas (1).

label_pairs =
    .label = Pares de etiquetas
    .help = Indica si el campo aleatorio y la SVM estructurada puntúan pares de etiquetas. Sin eso, el campo aleatorio es la relevancia binaria.

bundles =
    .label = El ranking paga por
    .help = Indica qué cuenta como un error para el ranking log-lineal.

neighbourhood =
    .label = Vecinos de ML-kNN
    .help = Indica entre cuántos de los puntos de entrenamiento más cercanos cuenta ML-kNN cada etiqueta.

width =
    .label = Ancho
    .help = Indica cuántas unidades tiene cada capa oculta de una red.

depth =
    .label = Profundidad
    .help = Indica cuántas capas ocultas tiene una red.

epochs =
    .label = Épocas
    .help = Indica cuántas veces recorre todas las filas el entrenamiento de una red. Con demasiadas, la red aprende su ruido.

decay =
    .label = Decaimiento de pesos
    .help = Indica con qué rapidez se reducen los pesos de una red si los datos no los sostienen. Cuanto mayor es, más suaves son los mapas.

prior =
    .label = Confianza en correlaciones
    .help = Indica hasta qué punto espera M3L que las etiquetas que van juntas tengan pesos parecidos. En 0 es una SVM por etiqueta.

k =
    .label = Tamaño de grupo de RAKEL
    .help = Indica cuántas etiquetas, k, hay en cada grupo. Los grupos de una, si hay uno por etiqueta, dan la relevancia binaria, y un solo grupo de todas da el conjunto potencia. «Automático» es 3, o el número de etiquetas menos uno si eso es menor.

subsets =
    .label = Grupos de RAKEL
    .help = Es el máximo de grupos que votan. Hay menos si las etiquetas no permiten tantos distintos. «Automático» es 10, o el doble del número de etiquetas si 10 no bastan para cubrirlas.

stack_by =
    .label = 2.ª ronda del apilamiento
    .help = Indica qué corrige las estimaciones de la primera ronda. El artículo usa regresión logística. La tabla recoge, para cada conjunto de etiquetas estimado, qué etiquetas solían ser las correctas.

stack_features =
    .label = El apilamiento ve
    .help = Indica si la segunda ronda de clasificadores ve el punto x además de las estimaciones de la primera.

stack_hard =
    .label = Estimaciones apiladas
    .help = Indica si la primera ronda transmite sus probabilidades o solo sus decisiones.
